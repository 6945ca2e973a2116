#include <rangelab/analysis/threat.hpp>

#include "viewpoint.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <algorithm>
#include <unordered_map>

namespace rangelab::analysis {

struct ThreatMap::Storage {
    std::vector<UnitId> units;
    CellMap<std::vector<std::uint32_t>> strikers; ///< Positions in `units`.
    CellRect bounds;
    std::size_t peak = 0;
};

namespace {

ThreatMap threat_of_units(const Snapshot& snapshot, std::vector<UnitId> units,
                          const std::stop_token& cancel) {
    ThreatMap::Storage storage;
    std::unordered_map<Cell, std::vector<std::uint32_t>> strikers;
    RangeSolver solver;
    for (std::uint32_t position = 0; position < units.size(); ++position) {
        Mover mover = snapshot.mover(units[position]);
        mover.spent = {};
        const RangeField range = solver.solve(mover, {.cancel = cancel});
        for (const Cell cell : attack_field(mover, range, cancel).cells) {
            strikers[cell].push_back(position);
        }
    }
    for (const auto& [cell, list] : strikers) {
        storage.bounds = storage.bounds.united({cell, 1, 1});
        storage.peak = std::max(storage.peak, list.size());
    }
    storage.units = std::move(units);
    storage.strikers = CellMap<std::vector<std::uint32_t>>{{strikers.begin(), strikers.end()}};
    return ThreatMap{std::make_shared<const ThreatMap::Storage>(std::move(storage))};
}

} // namespace

ThreatMap::ThreatMap() : storage_{std::make_shared<const Storage>()} {}

ThreatMap::ThreatMap(std::shared_ptr<const Storage> storage) : storage_{std::move(storage)} {}

CellRect ThreatMap::bounds() const {
    return storage_->bounds;
}

std::size_t ThreatMap::peak() const {
    return storage_->peak;
}

std::size_t ThreatMap::count(Cell cell) const {
    const auto* strikers = storage_->strikers.find(cell);
    return strikers == nullptr ? 0 : strikers->size();
}

std::vector<UnitId> ThreatMap::units(Cell cell) const {
    std::vector<UnitId> units;
    if (const auto* strikers = storage_->strikers.find(cell)) {
        for (const std::uint32_t position : *strikers) {
            units.push_back(storage_->units[position]);
        }
    }
    return units;
}

void ThreatMap::for_each_in(CellRect region,
                            const std::function<void(Cell, std::size_t)>& visit) const {
    storage_->strikers.for_each_in(
        region.intersection(bounds()),
        [&](Cell cell, const auto& strikers) { visit(cell, strikers.size()); });
}

ThreatMap threat_from(const Snapshot& snapshot, const TeamId& team, const std::stop_token& cancel) {
    std::vector<UnitId> members;
    for (const Unit& unit : snapshot.scenario().occupancy.units) {
        if (unit.team == team) {
            members.push_back(unit.id);
        }
    }
    return threat_of_units(snapshot, std::move(members), cancel);
}

ThreatMap threat_to(const Mover& mover, const std::stop_token& cancel) {
    const Scenario& scenario = mover.step_rules.scenario();
    std::vector<UnitId> enemies;
    for (std::uint32_t unit = 0; unit < scenario.occupancy.units.size(); ++unit) {
        if (relation_to(mover.step_rules, unit) == Relation::enemy) {
            enemies.push_back(scenario.occupancy.units[unit].id);
        }
    }
    return threat_of_units(Snapshot{scenario}, std::move(enemies), cancel);
}

CellSet safe_stops(const RangeField& range, const ThreatMap& threat) {
    std::vector<Cell> safe;
    for (const Cell cell : stopping_cells(range)) {
        if (threat.count(cell) == 0) {
            safe.push_back(cell);
        }
    }
    return CellSet{std::move(safe)};
}

} // namespace rangelab::analysis
