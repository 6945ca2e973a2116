#pragma once

#include "viewpoint.hpp"

#include <rangelab/analysis/explanation.hpp>

#include <optional>
#include <string>

/// Puts the rules' verdicts into words.
namespace rangelab::analysis {

/// A step that the rules refuse.
struct Obstacle {
    Step step;
    Refusal refusal = Refusal::none;
};

/// "the door at 7,4".
std::string name_obstacle(const StepRules& rules, const Obstacle& obstacle);
Culprit culprit_of(const StepRules& rules, const Obstacle& obstacle);

/// What is wrong with a cell as a place to end a move, wherever the move began.
struct Objection {
    Reason reason = Reason::ok;
    std::string sentence;
};

std::optional<Objection> objection_to(const StepRules& rules, Cell cell);

/// "cavalry's cost for swamp".
std::string ground_source(const StepRules& rules, Cell cell);
/// "the map's rule ally_cost = 1".
std::string rule_source(const StepRules& rules, std::string_view key);
/// "archer (an ally)", or "archer (one of 3 allies)". The cell holds at least one.
std::string name_units(const StepRules& rules, Cell cell, Relation relation);
/// "2 levels", up or down.
std::string name_levels(const StepRules& rules, const Step& step);
/// "1 point", "2.5 points".
std::string name_points(Cost cost);
/// The step must cross one.
const Edge& edge_crossed(const StepRules& rules, const Step& step);

} // namespace rangelab::analysis
