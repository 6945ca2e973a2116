#pragma once

#include <rangelab/analysis/explanation.hpp>

#include <optional>
#include <string>

/// Puts the rules' verdicts into words.
namespace rangelab::analysis {

/// A step that the rules refuse, or that ends the move too soon.
struct Obstacle {
    Refusal refusal = Refusal::none; ///< None if it ends the move.
    Ending ending = Ending::none;
    StepCulprit culprit{};
    std::optional<Cell> gap{}; ///< Where a part of a large unit could have stepped on its own.
};

/// "the door at 7,4".
std::string name_obstacle(const StepRules& rules, const Obstacle& obstacle);
Culprit culprit_of(const StepRules& rules, const Obstacle& obstacle);

/// What is wrong with a cell as a place to end a move, wherever the move began.
struct Objection {
    Reason reason = Reason::ok;
    std::string sentence;
    Cell at{}; ///< The cell itself, or another that a large unit would cover there.
};

std::optional<Objection> objection_to(const StepRules& rules, Cell cell);

/// "swamp", or "void".
std::string name_ground(const StepRules& rules, Cell cell);
/// "archer (an ally)", or "archer (one of 3 allies)" where it stands for `count` of them.
std::string name_unit(const StepRules& rules, UnitIndex unit, std::size_t count = 1);
/// "2 levels", up or down.
std::string name_levels(const StepRules& rules, Cell from, Cell to);
/// "1 point", "2.5 points".
std::string name_points(Cost cost);

} // namespace rangelab::analysis
