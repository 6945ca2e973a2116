#include "obstacles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace rangelab::analysis {
namespace {

template <class Holds> const Object* find_object(const StepRules& rules, Cell cell, Holds holds) {
    for (const std::uint32_t position : rules.detail_index()->objects_at(cell)) {
        const Object& object = rules.scenario().occupancy.objects[position];
        if (holds(object)) {
            return &object;
        }
    }
    return nullptr;
}

std::string_view name_blocker(const StepRules& rules, Cell cell) {
    const Object* fixed = find_object(
        rules, cell, [](const Object& object) { return object.kind == ObjectKind::blocker; });
    return fixed == nullptr ? "door" : "blocker";
}

/// An enemy whose zone holds the cell.
const Unit* zone_holder(const StepRules& rules, Cell cell) {
    const Scenario& scenario = rules.scenario();
    for (const Cell next : neighbours(scenario.board.grid, cell)) {
        for (const std::uint32_t unit : rules.detail_index()->units_at(next)) {
            if (scenario.occupancy.units[unit].zoc && relation_to(rules, unit) == Relation::enemy) {
                return &scenario.occupancy.units[unit];
            }
        }
    }
    return nullptr;
}

Objection occupant_objection(std::string_view occupant, Passage passage) {
    return {Reason::occupied,
            fmt::format("{} stands here: {}", occupant,
                        passage == Passage::block ? "no entry" : "cross but not stop")};
}

Objection reservation_objection(const StepRules& rules, Cell cell) {
    const Unit* self = unit_of(rules);
    const Object* claim = find_object(rules, cell, [&](const Object& object) {
        return object.kind == ObjectKind::reservation && !object.reserved_for.empty() &&
               (self == nullptr || object.reserved_for != self->id);
    });
    return {Reason::occupied,
            fmt::format("this cell is reserved{}: cross but not stop",
                        claim == nullptr ? "" : " for " + claim->reserved_for.text())};
}

} // namespace

std::string name_obstacle(const StepRules& rules, const Obstacle& obstacle) {
    const Step& step = obstacle.step;
    const std::string from = to_string(step.from);
    const std::string to = to_string(step.to);
    switch (obstacle.refusal) {
    case Refusal::void_cell:
        return "the void at " + to;
    case Refusal::terrain:
        return fmt::format("the {} at {}", rules.scenario().board.terrain_at(step.to)->id.text(),
                           to);
    case Refusal::ally:
        return fmt::format("{} at {}", name_units(rules, step.to, Relation::ally), to);
    case Refusal::enemy:
        return fmt::format("{} at {}", name_units(rules, step.to, Relation::enemy), to);
    case Refusal::blocker:
        return fmt::format("the {} at {}", name_blocker(rules, step.to), to);
    case Refusal::hazard:
        return "the impassable hazard at " + to;
    case Refusal::edge:
        return fmt::format("the {} between {} and {}", edge_crossed(rules, step).type.text(), from,
                           to);
    case Refusal::link:
        return fmt::format("the blocked link from {} to {}", from, to);
    case Refusal::corner:
        return fmt::format("the tight corner between {} and {}", from, to);
    case Refusal::climb:
        return fmt::format("the climb of {} to {}", name_levels(rules, step), to);
    case Refusal::drop:
        return fmt::format("the drop of {} to {}", name_levels(rules, step), to);
    case Refusal::zone:
        return fmt::format("{}'s zone of control at {}", zone_holder(rules, step.from)->id.text(),
                           from);
    default:
        return fmt::format("the step from {} to {}", from, to);
    }
}

Culprit culprit_of(const StepRules& rules, const Obstacle& obstacle) {
    switch (obstacle.refusal) {
    case Refusal::edge:
    case Refusal::corner:
    case Refusal::climb:
    case Refusal::drop:
        return {obstacle.step.to, obstacle.step.from};
    case Refusal::zone:
        return {zone_holder(rules, obstacle.step.from)->at};
    default:
        return {obstacle.step.to};
    }
}

std::optional<Objection> objection_to(const StepRules& rules, Cell cell) {
    const Board& board = rules.scenario().board;
    if (!board.bounds().contains(cell)) {
        return Objection{Reason::void_cell, "this cell is off the board"};
    }
    const Terrain* terrain = board.terrain_at(cell);
    if (!ground_cost(rules, cell).is_finite()) {
        if (terrain == nullptr) {
            return Objection{Reason::void_cell, "there is no tile here"};
        }
        return Objection{Reason::terrain, fmt::format("{} is blocked, by {}", terrain->id.text(),
                                                      ground_source(rules, cell))};
    }
    switch (rules.judge_stop(cell)) {
    case Refusal::ally:
        return occupant_objection("an ally", rules.rules().ally);
    case Refusal::enemy:
        return occupant_objection("an enemy", rules.rules().enemy);
    case Refusal::blocker:
        return occupant_objection(name_blocker(rules, cell) == "door" ? "a closed door"
                                                                      : "a blocker",
                                  rules.rules().blocker);
    case Refusal::reservation:
        return reservation_objection(rules, cell);
    case Refusal::no_stop:
        return Objection{Reason::no_stop,
                         fmt::format("{} may cross {} but not stop on it",
                                     profile_of(rules).id.text(), terrain->id.text())};
    default:
        return std::nullopt;
    }
}

std::string ground_source(const StepRules& rules, Cell cell) {
    const Terrain* terrain = rules.scenario().board.terrain_at(cell);
    if (terrain == nullptr) {
        return rule_source(rules, "void");
    }
    const detail::CostSource source =
        detail::cost_source(detail::lineage_of(rules.scenario(), profile_of(rules)), *terrain);
    if (source.profile == nullptr) {
        return "the terrain's own cost";
    }
    return fmt::format("{}'s cost for {}", source.profile->id.text(),
                       source.tag == nullptr ? terrain->id.text() : "tag " + source.tag->text());
}

std::string rule_source(const StepRules& rules, std::string_view key) {
    const Profile* owner = rule_owner(rules, key);
    return fmt::format("{}'s rule {} = {}", owner == nullptr ? "the map" : owner->id.text(), key,
                       rule_value(rules, key));
}

std::string name_units(const StepRules& rules, Cell cell, Relation relation) {
    const auto here = rules.detail_index()->units_at(cell);
    const auto related = [&](std::uint32_t unit) { return relation_to(rules, unit) == relation; };
    const auto count = std::ranges::count_if(here, related);
    const std::string& first =
        rules.scenario().occupancy.units[*std::ranges::find_if(here, related)].id.text();
    const bool allied = relation == Relation::ally;
    return count == 1
               ? fmt::format("{} (an {})", first, allied ? "ally" : "enemy")
               : fmt::format("{} (one of {} {})", first, count, allied ? "allies" : "enemies");
}

std::string name_levels(const StepRules& rules, const Step& step) {
    const Tiles& tiles = rules.scenario().board.tiles;
    const int levels = std::abs(tiles.height(step.to).level - tiles.height(step.from).level);
    return fmt::format("{} level{}", levels, levels == 1 ? "" : "s");
}

std::string name_points(Cost cost) {
    return to_string(cost) + (cost == Cost::points(1) ? " point" : " points");
}

const Edge& edge_crossed(const StepRules& rules, const Step& step) {
    return rules.scenario()
        .board.edges[rules.detail_index()->edge_between(step.from, step.to)->edge];
}

} // namespace rangelab::analysis
