#include <rangelab/analysis/influence.hpp>

#include "reaching.hpp"

#include <rangelab/movement/range_solver.hpp>

#include <unordered_map>

namespace rangelab::analysis {
namespace {

struct InfluenceClaim {
    std::pair<Turn, double> time; ///< The turn, and the share of its move spent.
    UnitIndex unit{};             ///< The first to get there at that time.
    bool contested = false;
};

using InfluenceClaims = std::unordered_map<Cell, InfluenceClaim>;

void stake_claims(InfluenceClaims& claims, const Snapshot& snapshot, UnitIndex unit,
                  const RangeField& range) {
    // Dividing whole numbers of ticks gives equal doubles for equal shares.
    const auto move = static_cast<double>(std::max<std::int64_t>(range.budget().ticks(), 1));
    const auto stake = [&](Cell cell, const InfluenceClaim& claim) {
        InfluenceClaim& held = claims.try_emplace(cell, claim).first->second;
        if (claim.time < held.time) {
            held = claim;
        } else if (claim.time == held.time && !snapshot.are_allies(unit, held.unit)) {
            held.contested = true;
        }
    };
    const Body shape = snapshot.body(unit);
    range.for_each([&](Cell cell, Reach reach) {
        const Body body = shape.moved_to(cell);
        for (const Cell part : body.bounds()) {
            if (body.covers(part)) {
                stake(part, {{reach.turn, static_cast<double>(reach.cost.ticks()) / move}, unit});
            }
        }
    });
}

bool front_between(const Snapshot& snapshot, const InfluenceClaim& a, const InfluenceClaim& b) {
    if (a.contested || b.contested) {
        return a.contested != b.contested;
    }
    return !snapshot.are_allies(a.unit, b.unit);
}

InfluenceMap map_of_claims(const Snapshot& snapshot, const InfluenceClaims& claims) {
    const Scenario& scenario = snapshot.scenario();
    InfluenceMap map;
    map.teams = scenario.occupancy.team_ids();
    std::unordered_map<TeamId, std::size_t> team_positions;
    for (const TeamId& team : map.teams) {
        team_positions.emplace(team, team_positions.size());
    }
    std::vector<CellMap<Influence>::Entry> cells;
    cells.reserve(claims.size());
    for (const auto& [cell, claim] : claims) {
        const TeamId& team = snapshot.unit(claim.unit).team;
        cells.emplace_back(cell,
                           Influence{team_positions.at(team), claim.contested, claim.time.first});
    }
    map.cells = CellMap<Influence>{std::move(cells)};

    for (const auto& [cell, influence] : map.cells) {
        for (const Cell next : neighbours(scenario.board.grid, cell)) {
            const auto other = cell < next ? claims.find(next) : claims.end();
            if (other != claims.end() && share_side(scenario.board.grid, cell, next) &&
                front_between(snapshot, claims.at(cell), other->second)) {
                map.front.push_back({cell, next});
            }
        }
    }
    return map;
}

} // namespace

base::Task<InfluenceMap> influence_map(Snapshot snapshot, Turn horizon, std::stop_token cancel) {
    const std::size_t units = snapshot.scenario().occupancy.units.size();
    const RangeOptions options{horizon, cancel};
    InfluenceClaims claims;
    RangeSolver solver;
    for (std::uint32_t unit = 0; unit < units; ++unit) {
        Mover mover = snapshot.mover_of(UnitIndex{unit});
        start_fresh_turn(mover);
        stake_claims(claims, snapshot, UnitIndex{unit}, solver.solve(mover, options));
        co_yield base::share(unit + 1, units);
    }
    co_return map_of_claims(snapshot, claims);
}

} // namespace rangelab::analysis
