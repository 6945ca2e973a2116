#include "sealed_regions.hpp"

#include "step_graph.hpp"
#include "viewpoint.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <span>

namespace rangelab::analysis {
namespace {

Snapshot with_ways_cleared(Scenario scenario) {
    scenario.occupancy.units.clear();
    std::erase_if(scenario.occupancy.objects, [](const Object& object) {
        return object.kind == ObjectKind::door || object.kind == ObjectKind::reservation;
    });
    for (Edge& edge : scenario.board.edges) {
        edge.open = edge.open || is_door(edge.type);
    }
    return Snapshot{std::move(scenario)};
}

/// Marks what any of the walkers can get to from the seeds, and counts the cells newly marked.
std::size_t flood_marks(std::vector<bool>& marks, std::span<const StepRules> walkers,
                        const std::vector<Cell>& seeds, const std::stop_token& cancel) {
    const CellRect bounds = walkers.front().scenario().board.bounds();
    std::deque<Cell> frontier;
    const auto mark = [&](Cell cell) {
        if (!marks[bounds.index_of(cell)]) {
            marks[bounds.index_of(cell)] = true;
            frontier.push_back(cell);
        }
    };
    std::ranges::for_each(seeds, mark);
    std::size_t count = 0;
    for (; !frontier.empty(); frontier.pop_front(), ++count) {
        base::throw_if_cancelled(cancel);
        for_each_step_from(walkers.front(), frontier.front(), [&](const Step& step) {
            if (!marks[bounds.index_of(step.to)] &&
                std::ranges::any_of(walkers, [&](const StepRules& walker) {
                    return walker.judge_step(step).allowed();
                })) {
                mark(step.to);
            }
        });
    }
    return count;
}

} // namespace

std::vector<SealedRegion> sealed_regions(const Scenario& scenario, const std::stop_token& cancel) {
    const Snapshot cleared = with_ways_cleared(scenario);
    const CellRect bounds = scenario.board.bounds();
    std::map<ProfileId, std::vector<Cell>> starts;
    for (const Unit& unit : scenario.occupancy.units) {
        starts[unit.profile].push_back(unit.at);
    }
    if (starts.empty()) {
        starts.try_emplace(scenario.profiles.front().id);
    }

    std::vector<StepRules> walkers;
    std::vector<bool> accounted(bounds.area());
    for (const auto& [profile, cells] : starts) {
        walkers.push_back(cleared.probe(bounds.origin, profile).step_rules);
        std::vector<bool> reached(bounds.area());
        flood_marks(reached, {&walkers.back(), 1}, cells, cancel);
        std::transform(reached.begin(), reached.end(), accounted.begin(), accounted.begin(),
                       std::logical_or<>{});
    }

    std::vector<SealedRegion> regions;
    for (const Cell cell : bounds) {
        if (!accounted[bounds.index_of(cell)] && scenario.board.terrain_at(cell) != nullptr &&
            std::ranges::any_of(walkers,
                                [&](const StepRules& walker) { return can_stand(walker, cell); })) {
            regions.push_back({cell, flood_marks(accounted, walkers, {cell}, cancel)});
        }
    }
    std::ranges::stable_sort(regions, std::greater<>{}, &SealedRegion::cells);
    if (scenario.occupancy.units.empty() && !regions.empty()) {
        regions.erase(regions.begin());
    }
    return regions;
}

} // namespace rangelab::analysis
