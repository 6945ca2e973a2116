#include <rangelab/analysis/mobility.hpp>

#include "reaching.hpp"

#include <rangelab/movement/snapshot.hpp>

#include <algorithm>

namespace rangelab::analysis {
namespace {

/// Anywhere on the board; none if its body does not fit there.
std::optional<Mover> probe_on_bare_ground(Scenario scenario, const ProfileId& profile) {
    scenario.occupancy.units.clear();
    std::erase_if(scenario.occupancy.objects,
                  [](const Object& object) { return object.kind == ObjectKind::reservation; });
    const CellRect board = scenario.board.bounds();
    const Body body = body_of(scenario, {.at = board.origin, .profile = profile});
    const Cell corner = body.bounds().origin;
    const Body inside = body.moved_to({2 * body.at.x - corner.x, 2 * body.at.y - corner.y});
    if (!inside.lies_within(board)) {
        return std::nullopt;
    }
    return Snapshot{std::move(scenario)}.probe(inside.at, profile);
}

} // namespace

base::Task<MobilityMap> mobility_map(Scenario scenario, ProfileId profile, CellRect region,
                                     std::stop_token cancel) {
    MobilityMap map;
    map.bounds = region.intersection(scenario.board.bounds());
    map.counts.reserve(map.bounds.area());
    std::optional<Mover> mover = probe_on_bare_ground(std::move(scenario), profile);
    const RangeOptions options{.cancel = cancel};
    RangeSolver solver;
    for (const Cell cell : map.bounds) {
        std::uint32_t count = 0;
        if (mover && can_stand(mover->step_rules, cell)) {
            mover->start = cell;
            count = static_cast<std::uint32_t>(solver.solve(*mover, options).summary().stops);
            map.peak = std::max(map.peak, count);
            map.least = map.least == 0 ? count : std::min(map.least, count);
        }
        map.counts.push_back(count);
        co_yield base::share(map.counts.size(), map.bounds.area());
    }
    co_return std::move(map);
}

} // namespace rangelab::analysis
