#pragma once

#include <rangelab/edits/symmetry.hpp>

#include <rangelab/board/board.hpp>

#include <span>

/// Finding and painting areas of ground. Void counts as a terrain like any other.
namespace rangelab::edits {

/// The cells of `seed`'s terrain that can be reached from it across sides; none if it is off the
/// board. O(cells in the rows that the region touches).
CellSet flood_region(const Board& board, Cell seed);

/// Every cell of one terrain. O(cells).
CellSet cells_of_terrain(const Tiles& tiles, TerrainIndex terrain);

/// Cells off the board are passed over.
void paint_cells(Tiles& tiles, const CellSet& cells, TerrainIndex terrain);

/// Gives each cell the index that `new_indices` has at its old one. O(cells).
void renumber_terrains(Tiles& tiles, std::span<const TerrainIndex> new_indices);

/// Well-mixed bits that depend on the cell and the seed alone, the same on every platform.
std::uint32_t cell_noise(Cell cell, std::uint32_t seed);

/// About `percent` in a hundred of the cells, alike on each side of the symmetry. With one seed a
/// cell is always in or always out, so going over the same ground again does not thicken it.
CellSet scattered(const CellSet& cells, std::int32_t percent, std::uint32_t seed,
                  const Symmetry& symmetry);

} // namespace rangelab::edits
