#include "editor/playtest/match.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/movement/move_validation.hpp>

#include <fmt/core.h>
#include <set>

namespace rangelab::editor {
namespace {

std::vector<TeamId> teams_with_units(const Occupancy& occupancy) {
    std::set<TeamId> fielded;
    for (const Unit& unit : occupancy.units) {
        fielded.insert(unit.team);
    }
    std::vector<TeamId> teams = occupancy.team_ids();
    std::erase_if(teams, [&](const TeamId& team) { return !fielded.contains(team); });
    return teams;
}

bool is_reservation_for(const Object& object, const UnitId& unit) {
    return object.kind == ObjectKind::reservation && object.reserved_for == unit;
}

} // namespace

Match::Match(Tab& tab) : tab_{tab} {
    const std::vector<TeamId> teams = teams_with_units(tab.authored().scenario().occupancy);
    if (teams.empty()) {
        throw Error{"A playtest needs at least one unit on the map."};
    }
    tab.begin_sandbox();
    const Unit* selected = tab.selected_unit();
    states_.push_back({selected == nullptr ? teams.front() : selected->team});
}

const Match::TurnState& Match::turn() const {
    return states_.at(static_cast<std::size_t>(tab_.document().history().mark()));
}

void Match::play(const std::string& label, TurnState next, const MapChange& change) {
    tab_.document().edit(label, static_cast<Mark>(states_.size()), change);
    states_.push_back(std::move(next));
}

std::vector<const Unit*> Match::units_to_move() const {
    const TeamId& team = team_to_move();
    std::vector<const Unit*> units;
    for (const Unit& unit : tab_.document().scenario().occupancy.units) {
        if (unit.team == team) {
            units.push_back(&unit);
        }
    }
    return units;
}

Mover Match::mover(const UnitId& unit) const {
    Mover mover = tab_.document().snapshot().mover(unit);
    if (has_moved(unit)) {
        mover.parity = turn().moved.at(unit);
    }
    return mover;
}

Match::Played Match::move(const UnitId& unit, const Route& route) {
    const Mover before = mover(unit);
    if (find_by_id(tab_.document().scenario().occupancy.units, unit)->team != team_to_move()) {
        throw Error{fmt::format("It is the turn of {}.", team_to_move().text())};
    }
    const MoveVerdict verdict = validate_move(before, route.cells());
    if (!verdict.allowed()) {
        throw Error{fmt::format("{} cannot end its move on {}.", unit.text(),
                                to_string(route.destination()))};
    }
    const MoveOutcome outcome = play_move(before, verdict.route);
    Played played{outcome.route};
    for (const UnitIndex index : outcome.revealed) {
        played.revealed.push_back(before.step_rules.snapshot().unit(index).id);
    }
    Mover after = advanced(before, outcome.route);
    if (outcome.halted) {
        after.spent += after.budget();
    }
    TurnState next = turn();
    next.moved[unit] = after.parity;
    play("Move " + unit.text(), std::move(next), [&](io::Map& map) {
        Occupancy& occupancy = map.scenario.occupancy;
        Unit& moved = *find_by_id(occupancy.units, unit);
        moved.at = after.start;
        moved.spent = std::min(after.spent, limits::cost);
        std::erase_if(occupancy.objects, [&](const Object& object) {
            return is_reservation_for(object, unit) && object.at == after.start;
        });
        for (const UnitId& found : played.revealed) {
            find_by_id(occupancy.units, found)->hidden = false;
        }
    });
    return played;
}

void Match::reserve(const UnitId& unit, Cell cell) {
    tab_.document().edit("Reserve for " + unit.text(), [&](io::Map& map) {
        std::vector<Object>& objects = map.scenario.occupancy.objects;
        const auto is_own = [&](const Object& object) { return is_reservation_for(object, unit); };
        const bool releasing = std::ranges::any_of(
            objects, [&](const Object& object) { return is_own(object) && object.at == cell; });
        std::erase_if(objects, is_own);
        if (!releasing) {
            objects.push_back({.kind = ObjectKind::reservation, .at = cell, .reserved_for = unit});
        }
    });
}

void Match::end_turn() {
    const TeamId ending = team_to_move();
    const std::vector<TeamId> teams = teams_with_units(tab_.document().scenario().occupancy);
    TurnState next{ending, round()};
    if (!teams.empty()) {
        const auto current = std::ranges::find(teams, ending);
        next.team = teams.end() - current <= 1 ? teams.front() : *std::next(current);
    }
    const TeamId opener = states_.front().team;
    const bool opener_is_gone = std::ranges::find(teams, opener) == teams.end();
    if (next.team == (opener_is_gone && !teams.empty() ? teams.front() : opener)) {
        ++next.round;
    }
    play("End the turn of " + ending.text(), std::move(next), [&](io::Map& map) {
        for (Unit& unit : map.scenario.occupancy.units) {
            if (unit.team == ending) {
                unit.spent = {};
                unit.points.reset();
            }
        }
    });
}

} // namespace rangelab::editor
