#pragma once

#include <rangelab/movement/range_field.hpp>

#include <set>

namespace rangelab::analysis {

/// What a mover's body, or a step of it, runs into anywhere in its range.
struct Surroundings {
    /// O(cells covered).
    Surroundings(const StepRules& rules, const RangeField& range);

    std::set<TerrainIndex> terrains;
    std::set<std::int32_t> levels; ///< The differences in height that steps span.
    std::set<UnitIndex> units;     ///< By body or by zone, hidden or not, but never the mover.
    std::set<ObjectIndex> objects;
    std::set<EdgeIndex> edges; ///< Closed ones.
    std::set<LinkIndex> links;
};

} // namespace rangelab::analysis
