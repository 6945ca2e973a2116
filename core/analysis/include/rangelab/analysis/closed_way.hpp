#pragma once

#include <rangelab/analysis/explanation.hpp>

#include <optional>
#include <string>
#include <vector>

/// Short ways that something movable closes, so that only a detour is left.
namespace rangelab::analysis {

/// The mover in a world where no unit, blocker, door or zone of control stands in its way. Walls,
/// heights and prices are as they were. O(profiles × terrains).
Mover unhindered(const Mover& mover);

struct ClosedWay {
    std::string sentence; ///< "the door at 2,0 closes the 4-point way".
    std::vector<Culprit> culprits;
};

/// What keeps a mover with these rules off a route that it has when `unhindered`, if anything does.
/// O(route).
std::optional<ClosedWay> what_closes(const StepRules& rules, const Route& route);

} // namespace rangelab::analysis
