#include "live_map.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <utility>

namespace rangelab::c {

LiveMap::LiveMap(LoadedScenario loaded)
    : name_{std::move(loaded.name)}, snapshot_{std::move(loaded.scenario)} {
    for (const std::string& warning : loaded.warnings) {
        warnings_ += warning + '\n';
    }
    for (const TeamId& team : snapshot_.scenario().occupancy.team_ids()) {
        teams_.insert(team);
    }
}

void LiveMap::change_to(Snapshot next) {
    snapshot_ = std::move(next);
    range_.reset();
    threat_.reset();
}

void LiveMap::add_unit(const Unit& unit) {
    if (snapshot_.find_unit(unit.id)) {
        throw Error{"there is already a unit " + detail::in_quotes(unit.id.text())};
    }
    Snapshot next = snapshot_.with_unit(unit);
    teams_.insert(unit.team);
    change_to(std::move(next));
}

const RangeField& LiveMap::range(const UnitId& unit, Turn last_turn) {
    if (!range_ || range_->unit != unit || range_->last_turn != last_turn) {
        RangeField field = solver_.solve(snapshot_.mover(unit), {.last_turn = last_turn});
        range_ = LastRange{unit, last_turn, std::move(field)};
    }
    return range_->field;
}

const analysis::ThreatMap& LiveMap::threat(const TeamId& team) {
    if (!teams_.contains(team)) {
        throw Error{"there is no team " + detail::in_quotes(team.text())};
    }
    if (!threat_ || threat_->team != team) {
        analysis::ThreatMap map = analysis::threat_from(solver_, snapshot_, team).run();
        threat_ = LastThreat{team, std::move(map)};
    }
    return threat_->map;
}

} // namespace rangelab::c
