#include "surroundings.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <cstdlib>

namespace rangelab::analysis {

Surroundings::Surroundings(const StepRules& rules, const RangeField& range) {
    const Snapshot snapshot = rules.snapshot();
    const Scenario& scenario = snapshot.scenario();
    const Tiles& tiles = scenario.board.tiles;
    std::vector<CellRun> reached;
    range.for_each([&](Cell cell, Reach /*reach*/) { append_cell(reached, cell); });
    const CellSet covered = covered_cells(rules, CellSet{std::move(reached)});

    std::vector<Cell> rim;
    for (const Cell cell : covered) {
        rules.for_each_step_from(cell, [&](const Step& step) {
            terrains.insert(tiles.terrain(step.to));
            levels.insert(std::abs(tiles.height(step.to).level - tiles.height(cell).level));
            if (step.link) {
                links.insert(*step.link);
            }
            if (!covered.contains(step.to)) {
                rim.push_back(step.to);
            }
        });
    }
    const CellSet touched = covered.united(CellSet{rim});
    const auto is_touched = [&](Cell cell) { return touched.contains(cell); };

    for (const Cell cell : touched) {
        const std::span<const ObjectIndex> here = snapshot.objects_at(cell);
        objects.insert(here.begin(), here.end());
        for (const EdgeIndex index : snapshot.edges_at(cell)) {
            const Edge& edge = snapshot.edge(index);
            if (!edge.open && is_touched(edge.from) && is_touched(edge.to)) {
                edges.insert(index);
            }
        }
    }
    const std::int32_t zone_width = rules.rules().zoc == ZoneOfControl::none ? 0 : 1;
    for (std::uint32_t position = 0; position < scenario.occupancy.units.size(); ++position) {
        const UnitIndex unit{position};
        const Body body = snapshot.body(unit);
        for (const Cell cell : body.bounds().grown(zone_width)) {
            if (unit != rules.unit_index() && body.distance_to(cell) <= zone_width &&
                is_touched(cell)) {
                units.insert(unit);
            }
        }
    }
}

} // namespace rangelab::analysis
