#include <rangelab/analysis/influence.hpp>

#include <rangelab/base/progress.hpp>
#include <rangelab/movement/detail/snapshot_index.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <unordered_map>

namespace rangelab::analysis {
namespace {

struct InfluenceClaim {
    std::pair<Turn, double> time; ///< The turn, and the share of its move spent.
    std::uint32_t unit = 0;       ///< The first to get there at that time.
    bool contested = false;
};

using InfluenceClaims = std::unordered_map<Cell, InfluenceClaim>;

bool units_allied(const Snapshot& snapshot, std::uint32_t a, std::uint32_t b) {
    const detail::SnapshotIndex& index = *snapshot.detail_index();
    return index.are_allies(index.identity_of(a), index.identity_of(b));
}

InfluenceClaims stake_claims(const Snapshot& snapshot, Turn horizon,
                             const std::stop_token& cancel) {
    const std::vector<Unit>& units = snapshot.scenario().occupancy.units;
    InfluenceClaims claims;
    RangeSolver solver;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        base::throw_if_cancelled(cancel);
        Mover mover = snapshot.mover(units[unit].id);
        mover.spent = {};
        // Dividing whole numbers of ticks gives equal doubles for equal shares.
        const auto move = static_cast<double>(std::max<std::int64_t>(mover.move.ticks(), 1));
        solver.solve(mover, {horizon, cancel}).for_each([&](Cell cell, Reach reach) {
            const InfluenceClaim claim{{reach.turn, static_cast<double>(reach.cost.ticks()) / move},
                                       unit};
            InfluenceClaim& held = claims.try_emplace(cell, claim).first->second;
            if (claim.time < held.time) {
                held = claim;
            } else if (claim.time == held.time && !units_allied(snapshot, unit, held.unit)) {
                held.contested = true;
            }
        });
    }
    return claims;
}

bool front_between(const Snapshot& snapshot, const InfluenceClaim& a, const InfluenceClaim& b) {
    if (a.contested || b.contested) {
        return a.contested != b.contested;
    }
    return !units_allied(snapshot, a.unit, b.unit);
}

} // namespace

InfluenceMap influence_map(const Snapshot& snapshot, Turn horizon, const std::stop_token& cancel) {
    const Scenario& scenario = snapshot.scenario();
    const InfluenceClaims claims = stake_claims(snapshot, horizon, cancel);

    InfluenceMap map;
    map.teams = scenario.occupancy.team_ids();
    std::unordered_map<TeamId, std::size_t> team_positions;
    for (const TeamId& team : map.teams) {
        team_positions.emplace(team, team_positions.size());
    }
    std::vector<CellMap<Influence>::Entry> cells;
    cells.reserve(claims.size());
    for (const auto& [cell, claim] : claims) {
        const TeamId& team = scenario.occupancy.units[claim.unit].team;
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

} // namespace rangelab::analysis
