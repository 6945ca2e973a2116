#pragma once

#include <rangelab/edits/symmetry.hpp>

#include <rangelab/io/map.hpp>

#include <string>
#include <string_view>

/// Copying, moving and clearing parts of a map: ground, heights, units, objects, edges and links.
/// An edge or link belongs to a set of cells if both of its ends do, and a unit if all of it does.
namespace rangelab::edits {

/// A piece of a map that can be put down in any map. It is a small scenario with the table
/// entries that it needs; its void cells are transparent.
struct Stamp {
    Scenario piece{};
    CellSet cells{}; ///< Those that are not void.
};

/// Throws `Error` if none of the cells is on the board.
Stamp copy_stamp(const Scenario& scenario, const CellSet& cells);

/// For the clipboard: a map file.
std::string stamp_text(const Stamp& stamp);
/// Any map file will do. Throws `Error` for other text.
Stamp read_stamp(std::string_view text);

/// The stamp on another grid. Between hex grids of one orientation it keeps its shape.
Stamp for_grid(Stamp stamp, Grid grid);

/// Puts down a stamp of the scenario's grid, and returns the cells that it covers.
///
/// Terrains, edge types, profiles and teams go by id, and are added where missing. Units whose ids
/// are taken get new ones. What lands on another of its kind replaces it; what lands off the board
/// is left out. The result may pass a limit, which `find_error` will say.
CellSet paste_stamp(io::Map& map, const Stamp& stamp, const Isometry& placement);

/// Also puts down its images, whose units change teams. Where they would overlap, one side wins and
/// the others repeat it.
void paste_stamp(io::Map& map, const Stamp& stamp, const Isometry& placement,
                 const Symmetry& symmetry);

/// Levels the cells, makes them `fill`, and removes all that is on them.
void clear_cells(io::Map& map, const CellSet& cells, TerrainIndex fill);

/// Like cut and paste, but units stay the same units, and link ends, expectations and scenes'
/// notes, probes and targets come along.
CellSet move_cells(io::Map& map, const CellSet& cells, const Isometry& placement,
                   TerrainIndex fill);

} // namespace rangelab::edits
