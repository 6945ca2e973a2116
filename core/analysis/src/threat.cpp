#include <rangelab/analysis/threat.hpp>

#include "cell_tally.hpp"
#include "strike_pattern.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/movement/detail/snapshot_index.hpp>

#include <algorithm>
#include <map>

namespace rangelab::analysis {

struct ThreatMap::Storage {
    std::shared_ptr<const detail::SnapshotIndex> index;
    CellTally strikes; ///< Its owners are positions in `Occupancy::units`.
};

namespace {

/// The units that `threatens(Identity)`, with those that share a plane of the solver's together.
template <class Filter>
std::vector<detail::Identity> threatening_units(const detail::SnapshotIndex& index,
                                                Filter threatens) {
    std::vector<detail::Identity> units;
    units.reserve(index.scenario().occupancy.units.size());
    for (std::uint32_t unit = 0; unit < index.scenario().occupancy.units.size(); ++unit) {
        if (threatens(index.identity_of(unit))) {
            units.push_back(index.identity_of(unit));
        }
    }
    const auto plane_of = [](detail::Identity who) { return std::pair{who.profile, who.team}; };
    if (!std::ranges::is_sorted(units, {}, plane_of)) {
        std::ranges::sort(units, {}, plane_of);
    }
    return units;
}

template <class Filter>
ThreatMap threat_of_units(RangeSolver& solver,
                          const std::shared_ptr<const detail::SnapshotIndex>& index,
                          Filter threatens, const std::stop_token& cancel) {
    const Board& board = index->scenario().board;
    const RangeOptions options{.cancel = cancel};
    const std::vector<detail::Identity> units = threatening_units(*index, threatens);
    CellTally strikes{board.bounds(), units.size()};
    std::map<std::pair<std::int32_t, std::int32_t>, StrikePattern> patterns;
    for (const detail::Identity who : units) {
        Mover mover = detail::mover_of(index, who.unit);
        mover.spent = {};
        const RangeField range = solver.solve(mover, options);
        const AttackRange attack = mover.attack;
        if (attack.max <= StrikePattern::max_distance && !index->profile(who).rules.line_of_sight) {
            patterns.try_emplace({attack.min, attack.max}, board.grid, attack)
                .first->second.strike(range, who.unit, strikes, cancel);
        } else {
            for (const Cell cell : attack_field(mover, range, cancel).cells) {
                strikes.add(who.unit, cell, {1});
            }
        }
    }
    strikes.finish();
    return ThreatMap{
        std::make_shared<const ThreatMap::Storage>(ThreatMap::Storage{index, std::move(strikes)})};
}

} // namespace

ThreatMap::ThreatMap() : storage_{std::make_shared<const Storage>()} {}

ThreatMap::ThreatMap(std::shared_ptr<const Storage> storage) : storage_{std::move(storage)} {}

CellRect ThreatMap::bounds() const {
    return storage_->strikes.bounds();
}

std::size_t ThreatMap::peak() const {
    return storage_->strikes.peak();
}

std::size_t ThreatMap::count(Cell cell) const {
    return storage_->strikes.count(cell);
}

std::vector<UnitId> ThreatMap::units(Cell cell) const {
    std::vector<UnitId> units;
    for (const CellTally::Owner unit : storage_->strikes.owners(cell)) {
        units.push_back(storage_->index->scenario().occupancy.units[unit].id);
    }
    return units;
}

void ThreatMap::for_each_in(CellRect region,
                            const std::function<void(Cell, std::size_t)>& visit) const {
    storage_->strikes.for_each_in(region, visit);
}

ThreatMap threat_from(RangeSolver& solver, const Snapshot& snapshot, const TeamId& team,
                      const std::stop_token& cancel) {
    const std::vector<Unit>& units = snapshot.scenario().occupancy.units;
    const auto is_member = [&](detail::Identity who) { return units[who.unit].team == team; };
    return threat_of_units(solver, snapshot.detail_index(), is_member, cancel);
}

ThreatMap threat_from(const Snapshot& snapshot, const TeamId& team, const std::stop_token& cancel) {
    RangeSolver solver;
    return threat_from(solver, snapshot, team, cancel);
}

ThreatMap threat_to(RangeSolver& solver, const Mover& mover, const std::stop_token& cancel) {
    const auto& index = mover.step_rules.detail_index();
    const auto is_enemy = [&](detail::Identity who) {
        return !index->are_allies(mover.step_rules.detail_identity(), who);
    };
    return threat_of_units(solver, index, is_enemy, cancel);
}

ThreatMap threat_to(const Mover& mover, const std::stop_token& cancel) {
    RangeSolver solver;
    return threat_to(solver, mover, cancel);
}

} // namespace rangelab::analysis
