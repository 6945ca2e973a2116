#include <rangelab/analysis/threat.hpp>

#include "cell_tally.hpp"
#include "reaching.hpp"
#include "solving_order.hpp"
#include "strike_pattern.hpp"

#include <rangelab/analysis/attack.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace rangelab::analysis {

struct ThreatMap::Storage {
    std::optional<Snapshot> snapshot;
    CellTally strikes; ///< Its owners are positions in `Occupancy::units`.
};

namespace {

class StrikeCounter {
public:
    StrikeCounter(CellRect board, std::size_t units, std::stop_token cancel)
        : strikes_{board, units}, cancel_{std::move(cancel)} {}

    void add(const Mover& mover, const RangeField& range, CellTally::Owner owner) {
        if (!mover.attacks) {
            add(mover, mover.attack, Cost{}, range, owner);
            return;
        }
        for (const Attack& attack : *mover.attacks) {
            add(mover, attack.range, attack.needs, range, owner);
        }
    }

    CellTally finish() {
        strikes_.finish();
        return std::move(strikes_);
    }

private:
    using Shape = std::tuple<std::int32_t, std::int32_t, std::int32_t>;

    void add(const Mover& mover, AttackRange attack, Cost needs, const RangeField& range,
             CellTally::Owner owner) {
        const StepRules& rules = mover.step_rules;
        if (needs > Cost{} || attack.max > StrikePattern::max_distance ||
            rules.rules().line_of_sight) {
            strikes_.add(owner, struck_cells(rules, attack, stopping_cells(range, needs), cancel_));
            return;
        }
        pattern_for(mover.body(), attack).strike(range, owner, strikes_, cancel_);
    }

    /// Units come in order of profile, so it is usually the last one.
    const StrikePattern& pattern_for(const Body& body, AttackRange attack) {
        const Shape shape{body.size, attack.min, attack.max};
        if (latest_ == nullptr || latest_->first != shape) {
            latest_ = &*patterns_.try_emplace(shape, body, attack).first;
        }
        return latest_->second;
    }

    CellTally strikes_;
    std::stop_token cancel_;
    std::map<Shape, StrikePattern> patterns_;
    const std::pair<const Shape, StrikePattern>* latest_ = nullptr;
};

base::Task<ThreatMap> threat_of_units(RangeSolver* solver, Snapshot snapshot,
                                      std::vector<UnitIndex> units, std::stop_token cancel) {
    const RangeOptions options{.cancel = cancel};
    StrikeCounter counter{snapshot.scenario().board.bounds(), units.size(), cancel};
    for (std::size_t done = 0; done < units.size(); ++done) {
        Mover mover = snapshot.mover_of(units[done]);
        start_fresh_turn(mover);
        counter.add(mover, solver->solve(mover, options),
                    static_cast<CellTally::Owner>(units[done]));
        co_yield base::share(done + 1, units.size());
    }
    auto storage = std::make_shared<ThreatMap::Storage>();
    storage->snapshot = std::move(snapshot);
    storage->strikes = counter.finish();
    co_return ThreatMap{std::move(storage)};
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

std::size_t ThreatMap::count_on(const Body& body) const {
    if (body.size == 1) {
        return count(body.at);
    }
    std::set<CellTally::Owner> units;
    for (const Cell part : body.cells()) {
        const std::vector<CellTally::Owner> owners = storage_->strikes.owners(part);
        units.insert(owners.begin(), owners.end());
    }
    return units.size();
}

std::vector<UnitId> ThreatMap::units(Cell cell) const {
    std::vector<UnitId> units;
    for (const CellTally::Owner unit : storage_->strikes.owners(cell)) {
        units.push_back(storage_->snapshot->unit(UnitIndex{unit}).id);
    }
    return units;
}

void ThreatMap::for_each_in(CellRect region,
                            const std::function<void(Cell, std::size_t)>& visit) const {
    storage_->strikes.for_each_in(region, visit);
}

base::Task<ThreatMap> threat_from(RangeSolver& solver, const Snapshot& snapshot, const TeamId& team,
                                  const std::stop_token& cancel) {
    const auto is_member = [&](const Unit& unit, UnitIndex /*index*/) { return unit.team == team; };
    return threat_of_units(&solver, snapshot, solving_order(snapshot, is_member), cancel);
}

base::Task<ThreatMap> threat_to(RangeSolver& solver, const Mover& mover,
                                const std::stop_token& cancel) {
    const StepRules& rules = mover.step_rules;
    const Snapshot snapshot = rules.snapshot();
    const std::vector<UnitIndex> enemies =
        solving_order(snapshot, [&](const Unit& /*unit*/, UnitIndex index) {
            return rules.relation_to(index) == Relation::enemy;
        });
    if (std::ranges::all_of(enemies, [&](UnitIndex enemy) { return rules.sees(enemy); })) {
        return threat_of_units(&solver, snapshot, enemies, cancel);
    }
    // Left in, a hidden unit would show in how its allies have to go round it.
    Scenario known = as_seen_by(snapshot.scenario(), rules.unit() ? rules.unit()->team : TeamId{});
    return threat_to(solver, mover.carried_to(Snapshot{std::move(known)}), cancel);
}

} // namespace rangelab::analysis
