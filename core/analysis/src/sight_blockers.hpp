#pragma once

#include <rangelab/movement/snapshot.hpp>

#include <algorithm>

namespace rangelab::analysis {

inline bool cell_blocks_sight(const Snapshot& snapshot, const Board& board, Cell cell) {
    const Terrain* terrain = board.terrain_at(cell);
    // A line along a hex board's rim must not slip round a wall by leaving the board.
    return !board.bounds().contains(cell) || (terrain != nullptr && terrain->blocks_sight) ||
           std::ranges::any_of(snapshot.objects_at(cell), [&](ObjectIndex object) {
               return snapshot.object(object).is_blocker();
           });
}

inline bool edge_blocks_sight(const Snapshot& snapshot, EdgeIndex edge) {
    return snapshot.edge_type(edge).blocks_sight && !snapshot.edge(edge).open;
}

inline bool side_blocks_sight(const Snapshot& snapshot, Cell from, Cell to) {
    const std::optional<EdgeIndex> edge = snapshot.edge_between(from, to);
    return edge && edge_blocks_sight(snapshot, *edge);
}

} // namespace rangelab::analysis
