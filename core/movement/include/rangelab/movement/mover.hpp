#pragma once

#include <rangelab/movement/step_rules.hpp>

namespace rangelab {

/// A unit or probe about to move: the subject of every query. Get one from a `Snapshot`, then
/// change its members freely to ask "what if".
struct Mover {
    StepRules step_rules;
    Cell start{};
    Cost move{};  ///< Points a turn; `Cost::unlimited()` asks for the whole field.
    Cost spent{}; ///< Points already used this turn.
    DiagonalParity parity = DiagonalParity::even;
    AttackRange attack{};

    /// Points left this turn.
    Cost budget() const { return move - spent; }
};

} // namespace rangelab
