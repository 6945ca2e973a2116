#pragma once

#include <rangelab/io/map.hpp>

#include <string>
#include <vector>

/// Changes to a whole board, and what they cost.
namespace rangelab::edits {

enum class Alignment : std::uint8_t { start, middle, end };

/// The part of a board that stays where it is when the board changes size.
struct ResizeAnchor {
    Alignment across = Alignment::start;
    Alignment down = Alignment::start;

    friend bool operator==(ResizeAnchor, ResizeAnchor) = default;
};

CellRect resized_bounds(CellRect bounds, std::int32_t width, std::int32_t height,
                        ResizeAnchor anchor);

/// Grows or crops the board. Cells keep their coordinates, new ones are `fill`, and whatever ends
/// up off the board goes. Throws `Error` for bounds that are empty or past the limits. O(cells).
void set_bounds(io::Map& map, CellRect bounds, TerrainIndex fill);

/// The hex grid that is offset the other way; a square one is its own.
Grid with_other_parity(Grid grid);

/// Gives the top-left cell new coordinates, and everything else with it. A hex grid swaps odd for
/// even where it must, so the board keeps its shape. O(cells).
void set_origin(io::Map& map, Cell origin);

/// Cells keep their coordinates. Edges go if their two cells no longer share a side; the result
/// is how many did. A large unit at the rim moves in if its new shape needs that.
std::size_t set_grid(Scenario& scenario, Grid grid);

/// Removes the units, objects, edges, links, expectations and notes that are off the board.
void drop_what_is_off_board(io::Map& map);

/// Tiles within `bounds` that hold what `source` has there. Cells that it lacks are `fill`.
Tiles tiles_within(const Tiles& source, CellRect bounds, TerrainIndex fill);

/// What `before` has and `after` lacks, as phrases such as "2 units (knight, archer)" and "1 link".
/// Cells are counted only if they lie outside the later bounds, so compare before `set_origin`.
std::vector<std::string> losses_between(const io::Map& before, const io::Map& after);

} // namespace rangelab::edits
