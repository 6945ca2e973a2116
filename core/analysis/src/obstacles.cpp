#include "obstacles.hpp"

#include "sources.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <fmt/core.h>

#include <cstdlib>

namespace rangelab::analysis {
namespace {

bool blames_door(const StepRules& rules, const StepCulprit& culprit) {
    return culprit.object && rules.snapshot().object(*culprit.object).kind == ObjectKind::door;
}

std::string name_edge(const StepRules& rules, const StepCulprit& culprit) {
    return fmt::format("the {} between {} and {}",
                       culprit.edge ? rules.snapshot().edge(*culprit.edge).type.text() : "edge",
                       to_string(culprit.from), to_string(culprit.cell));
}

std::string name_zone(const StepRules& rules, const StepCulprit& culprit) {
    return fmt::format("{}'s zone of control at {}",
                       culprit.unit ? rules.snapshot().unit(*culprit.unit).id.text() : "an enemy",
                       to_string(culprit.cell));
}

std::string name_crossing(const StepRules& rules, const StepCulprit& culprit) {
    return fmt::format("the step from {} onto {} at {}", name_ground(rules, culprit.from),
                       name_ground(rules, culprit.cell), to_string(culprit.cell));
}

std::string name_ending(const StepRules& rules, const Obstacle& obstacle) {
    const StepCulprit& culprit = obstacle.culprit;
    switch (obstacle.ending) {
    case Ending::transition:
        return name_crossing(rules, culprit) + " (it ends the move)";
    case Ending::edge:
        return name_edge(rules, culprit) + " (it ends the move)";
    case Ending::hazard:
        return fmt::format("the hazard at {} (it ends the move)", to_string(culprit.cell));
    default:
        return name_zone(rules, culprit);
    }
}

/// The first cell under the body that `is_bad`.
template <class Test> std::optional<Cell> part_where(const Body& body, Test is_bad) {
    for (const Cell part : body.bounds()) {
        if (body.covers(part) && is_bad(part)) {
            return part;
        }
    }
    return std::nullopt;
}

std::optional<Objection> ground_objection(const StepRules& rules, const Body& body) {
    const Board& board = rules.scenario().board;
    if (!body.lies_within(board.bounds())) {
        return Objection{Reason::void_cell,
                         board.bounds().contains(body.at) ? "its body would reach off the board"
                                                          : "this cell is off the board",
                         body.at};
    }
    const auto is_blocked = [&](Cell part) { return !rules.ground_cost(part).is_finite(); };
    if (const auto hole = part_where(body, [&](Cell part) {
            return is_blocked(part) && board.terrain_at(part) == nullptr;
        })) {
        return Objection{Reason::void_cell, "there is no tile here", *hole};
    }
    if (const auto wall = part_where(body, is_blocked)) {
        return Objection{Reason::terrain,
                         fmt::format("{} is blocked, by {}", name_ground(rules, *wall),
                                     ground_source(rules, *wall, Vocabulary::plain)),
                         *wall};
    }
    return std::nullopt;
}

std::string occupant_sentence(std::string_view occupant, Passage passage) {
    return fmt::format("{} stands here: {}", occupant,
                       passage == Passage::block ? "no entry" : "cross but not stop");
}

std::string unit_sentence(const StepRules& rules, const PlaceVerdict& verdict) {
    const bool ally = verdict.refusal == Refusal::ally;
    const std::string_view occupant = ally ? "an ally" : "an enemy";
    const std::optional<UnitIndex> unit = verdict.culprit.unit;
    if (const Meeting* meeting = unit ? rules.meeting_with(*unit) : nullptr;
        meeting != nullptr && meeting->passage) {
        return fmt::format("{}, by {}", occupant_sentence(occupant, *meeting->passage),
                           meeting_source(rules, *meeting, Vocabulary::plain));
    }
    return occupant_sentence(occupant, ally ? rules.rules().ally : rules.rules().enemy);
}

std::optional<Objection> stop_objection(const StepRules& rules, Cell cell) {
    const PlaceVerdict verdict = rules.stop_verdict(cell);
    const StepCulprit& culprit = verdict.culprit;
    const auto occupied = [&](std::string sentence) {
        return Objection{Reason::occupied, std::move(sentence), culprit.cell};
    };
    switch (verdict.refusal) {
    case Refusal::ally:
    case Refusal::enemy:
        return occupied(unit_sentence(rules, verdict));
    case Refusal::blocker:
        return occupied(occupant_sentence(
            blames_door(rules, culprit) ? "a closed door" : "a blocker", rules.rules().blocker));
    case Refusal::reservation: {
        const UnitId holder =
            culprit.object ? rules.snapshot().object(*culprit.object).reserved_for : UnitId{};
        return occupied(fmt::format("this cell is reserved{}: cross but not stop",
                                    holder.empty() ? "" : " for " + holder.text()));
    }
    case Refusal::no_stop:
        return Objection{Reason::no_stop,
                         fmt::format("{} may cross {} but not stop on it",
                                     rules.profile().id.text(), name_ground(rules, culprit.cell)),
                         culprit.cell};
    default:
        return std::nullopt;
    }
}

} // namespace

std::string name_obstacle(const StepRules& rules, const Obstacle& obstacle) {
    const StepCulprit& culprit = obstacle.culprit;
    const std::string from = to_string(culprit.from);
    const std::string to = to_string(culprit.cell);
    switch (obstacle.refusal) {
    case Refusal::none:
        return name_ending(rules, obstacle);
    case Refusal::void_cell:
    case Refusal::terrain:
        return fmt::format("the {} at {}", name_ground(rules, culprit.cell), to);
    case Refusal::ally:
    case Refusal::enemy:
        return fmt::format("{} at {}", culprit.unit ? name_unit(rules, *culprit.unit) : "a unit",
                           to);
    case Refusal::blocker:
        return fmt::format("the {} at {}", blames_door(rules, culprit) ? "door" : "blocker", to);
    case Refusal::hazard:
        return "the impassable hazard at " + to;
    case Refusal::edge:
    case Refusal::edge_inside:
        return name_edge(rules, culprit);
    case Refusal::link:
        return fmt::format("the blocked link from {} to {}", from, to);
    case Refusal::link_barred:
        return fmt::format("the link from {} to {} (it is for other units)", from, to);
    case Refusal::transition:
        return name_crossing(rules, culprit) + " (it is blocked)";
    case Refusal::corner:
        return fmt::format("the tight corner between {} and {}", from, to);
    case Refusal::climb:
    case Refusal::drop:
        return fmt::format("the {} of {} to {}",
                           obstacle.refusal == Refusal::climb ? "climb" : "drop",
                           name_levels(rules, culprit.from, culprit.cell), to);
    case Refusal::zone:
        return name_zone(rules, culprit);
    default:
        return fmt::format("the step from {} to {}", from, to);
    }
}

Culprit culprit_of(const StepRules& rules, const Obstacle& obstacle) {
    const StepCulprit& culprit = obstacle.culprit;
    if (culprit.unit && (obstacle.refusal == Refusal::zone || obstacle.ending == Ending::zone)) {
        return {rules.snapshot().unit(*culprit.unit).at};
    }
    const bool on_the_way_in = culprit.edge || obstacle.refusal == Refusal::corner ||
                               obstacle.refusal == Refusal::climb ||
                               obstacle.refusal == Refusal::drop;
    return {culprit.cell, on_the_way_in ? std::optional{culprit.from} : std::nullopt};
}

std::optional<Objection> objection_to(const StepRules& rules, Cell cell) {
    std::optional<Objection> objection = ground_objection(rules, rules.body_at(cell));
    if (!objection) {
        objection = stop_objection(rules, cell);
    }
    if (objection && objection->at != cell) {
        objection->sentence = fmt::format("its body would cover {}, and {}",
                                          to_string(objection->at), objection->sentence);
    }
    return objection;
}

std::string name_ground(const StepRules& rules, Cell cell) {
    const Terrain* terrain = rules.scenario().board.terrain_at(cell);
    return terrain == nullptr ? "void" : terrain->id.text();
}

std::string name_unit(const StepRules& rules, UnitIndex unit, std::size_t count) {
    const std::string id = rules.snapshot().unit(unit).id.text();
    const bool allied = rules.relation_to(unit) == Relation::ally;
    return count == 1 ? fmt::format("{} (an {})", id, allied ? "ally" : "enemy")
                      : fmt::format("{} (one of {} {})", id, count, allied ? "allies" : "enemies");
}

std::string name_levels(const StepRules& rules, Cell from, Cell to) {
    const Tiles& tiles = rules.scenario().board.tiles;
    const int levels = std::abs(tiles.height(to).level - tiles.height(from).level);
    return base::counted(static_cast<std::size_t>(levels), "level");
}

std::string name_points(Cost cost) {
    return to_string(cost) + (cost == Cost::points(1) ? " point" : " points");
}

} // namespace rangelab::analysis
