#pragma once

#include <rangelab/movement/step_rules.hpp>

#include <vector>

namespace rangelab::detail {

/// Where two views of a board differ. The rectangles may overlap.
struct Changes {
    std::vector<CellRect> ground;    ///< Tiles, objects, edges and links.
    std::vector<CellRect> units;     ///< Bodies that went, or meant something else.
    std::vector<UnitIndex> arrivals; ///< Units of the later view that came, or mean something else.
};

/// Replaces `changes`. The two views have the same bounds, rules and `meets`. O(changes) if one
/// snapshot was derived from the other or both from a third, else O(table entries + chunks).
void find_changes(const StepRules& before, const StepRules& after, Changes& changes);

} // namespace rangelab::detail
