#include <rangelab/analysis/mobility.hpp>

#include "viewpoint.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace rangelab::analysis {

MobilityMap mobility_map(const Scenario& scenario, const ProfileId& profile, CellRect region,
                         const base::Progress& progress) {
    Scenario ground = scenario;
    ground.occupancy.units.clear();
    std::erase_if(ground.occupancy.objects,
                  [](const Object& object) { return object.kind == ObjectKind::reservation; });
    const CellRect board = scenario.board.bounds();
    const Mover probe = Snapshot{std::move(ground)}.probe(board.origin, profile);

    MobilityMap map;
    map.bounds = region.intersection(board);
    map.counts.resize(map.bounds.area());
    std::atomic<std::int32_t> rows_taken = 0;
    const auto work = [&](const base::Progress& own) {
        RangeSolver solver;
        Mover mover = probe;
        for (std::int32_t row = rows_taken++; row < map.bounds.height; row = rows_taken++) {
            own.reached(static_cast<double>(row) / map.bounds.height);
            const Cell first{map.bounds.origin.x, map.bounds.origin.y + row};
            for (const Cell cell : CellRect{first, map.bounds.width, 1}) {
                base::throw_if_cancelled(own.cancel);
                if (can_stand(mover.step_rules, cell)) {
                    mover.start = cell;
                    map.counts[map.bounds.index_of(cell)] = static_cast<std::uint32_t>(
                        count_stops(solver.solve(mover, {.cancel = own.cancel})));
                }
            }
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned helper = 1; helper < std::thread::hardware_concurrency(); ++helper) {
        helpers.push_back(std::async(std::launch::async, work, base::Progress{progress.cancel}));
    }
    work(progress);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }

    for (const std::uint32_t count : map.counts) {
        map.peak = std::max(map.peak, count);
        if (count != 0 && (map.least == 0 || count < map.least)) {
            map.least = count;
        }
    }
    progress.reached(1);
    return map;
}

} // namespace rangelab::analysis
