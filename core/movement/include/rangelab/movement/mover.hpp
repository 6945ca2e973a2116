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
    AttackRange attack{};                         ///< With `attacks`, it spans them all.
    std::optional<Cost> points{};                 ///< Replaces `move` in the current turn only.
    std::optional<std::vector<Attack>> attacks{}; ///< Replaces `attack`.

    /// Points left this turn.
    Cost budget() const { return points.value_or(move) - spent; }
    /// Gives it this many points in every turn, the current one included.
    void set_move(Cost each_turn) {
        move = each_turn;
        points.reset();
    }
    /// `attacks`, or else `attack` as a list of one.
    std::vector<Attack> all_attacks() const {
        return attacks.value_or(std::vector<Attack>{{attack}});
    }
    Body body() const { return step_rules.body_at(start); }

    /// The same unit in the same place, with the costs, rules, move and attack of another profile.
    /// Throws `Error` if there is none of that id. O(profiles).
    Mover as_profile(const ProfileId& profile) const;
    /// This mover as it is, but judged in another snapshot, where its unit and profile are found by
    /// id. Throws `Error` if either is gone. O(profiles).
    Mover carried_to(const Snapshot& snapshot) const;
};

} // namespace rangelab
