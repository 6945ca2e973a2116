#pragma once

#include <rangelab/edits/symmetry.hpp>

#include <span>

/// The edges between cells, and the links that join distant ones. A side is the same whichever of
/// its cells it is seen from, except to a one-way edge.
namespace rangelab::edits {

/// Adds the type to the board's unless one of its id is there, and returns the board's.
EdgeType& ensure_edge_type(Board& board, const EdgeType& type);

struct EdgeStyle {
    bool open = false;
    bool one_way = false; ///< Applies only when leaving each side's `from`.
};

/// Replaces the edges that are on those sides, and adds the type if it is new. Of a side that is
/// listed twice, the first counts. Like the next two, O((edges + sides) log sides).
void draw_edges(Board& board, std::span<const CellSide> sides, const EdgeType& type,
                EdgeStyle style);
void erase_edges(Board& board, std::span<const CellSide> sides);
/// Opens those that are closed, and closes those that are open.
void toggle_edges(Board& board, std::span<const CellSide> sides);

/// Replaces a link that already joins its ends. Two one-way links may run against each other, each
/// at its own cost. O(links).
void add_link(Board& board, const Link& link);
/// Removes every link that has an end on one of the cells.
void remove_links_at(Board& board, const CellSet& cells);

} // namespace rangelab::edits
