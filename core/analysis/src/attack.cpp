#include <rangelab/analysis/attack.hpp>

#include "bisect.hpp"
#include "viewpoint.hpp"

#include <rangelab/analysis/progress.hpp>
#include <rangelab/analysis/sight.hpp>

#include <algorithm>
#include <map>

namespace rangelab::analysis {
namespace {

/// A union of horizontal runs of cells.
class RowRuns {
public:
    void add(std::int32_t y, std::int32_t first, std::int32_t last) {
        if (first > last) {
            return;
        }
        // Neighbouring cells add overlapping runs, two at a time if the attack has a minimum.
        std::vector<Run>& row = rows_[y];
        for (std::size_t back = 1; back <= std::min<std::size_t>(2, row.size()); ++back) {
            Run& recent = row[row.size() - back];
            if (first <= recent.last + 1 && last >= recent.first - 1) {
                recent = {std::min(first, recent.first), std::max(last, recent.last)};
                return;
            }
        }
        row.push_back({first, last});
    }

    /// Row by row, each once.
    std::vector<Cell> cells() && {
        std::vector<Cell> cells;
        for (auto& [y, row] : rows_) {
            std::ranges::sort(row, {}, &Run::first);
            std::int32_t x = row.front().first;
            for (const Run& run : row) {
                for (x = std::max(x, run.first); x <= run.last; ++x) {
                    cells.push_back({x, y});
                }
            }
        }
        return cells;
    }

private:
    struct Run {
        std::int32_t first;
        std::int32_t last;
    };

    std::map<std::int32_t, std::vector<Run>> rows_;
};

/// The part of the board that holds every cell within the mover's attack of `cell`.
CellRect attack_window(const Mover& mover, Cell cell) {
    return CellRect{cell, 1, 1}
        .grown(mover.attack.max)
        .intersection(mover.step_rules.scenario().board.bounds());
}

/// On every grid, distance never falls as a row leads away from the centre's column.
void add_attack_ring(RowRuns& runs, const Mover& mover, Cell centre) {
    const Grid grid = mover.step_rules.scenario().board.grid;
    const CellRect window = attack_window(mover, centre);
    for (std::int32_t y = window.origin.y; y <= window.last().y; ++y) {
        const auto columns_nearer_than = [&](std::int32_t distance, std::int32_t direction) {
            return first_where(0, distance, [&](std::int32_t columns) {
                return grid_distance(grid, centre, {centre.x + direction * columns, y}) >= distance;
            });
        };
        runs.add(
            y,
            std::max(window.origin.x, centre.x + 1 - columns_nearer_than(mover.attack.max + 1, -1)),
            centre.x - columns_nearer_than(mover.attack.min, -1));
        runs.add(
            y, centre.x + columns_nearer_than(mover.attack.min, 1),
            std::min(window.last().x, centre.x - 1 + columns_nearer_than(mover.attack.max + 1, 1)));
    }
}

AttackField attack_from(const Mover& mover, const CellSet& stops, const std::stop_token& cancel) {
    const StepRules& rules = mover.step_rules;
    RowRuns runs;
    for (const Cell stop : stops) {
        throw_if_cancelled(cancel);
        add_attack_ring(runs, mover, stop);
    }
    std::vector<Cell> cells = std::move(runs).cells();
    if (rules.rules().line_of_sight) {
        std::erase_if(cells, [&](Cell cell) {
            throw_if_cancelled(cancel);
            return !stops.any_in(attack_window(mover, cell),
                                 [&](Cell stop) { return can_strike(mover, stop, cell); });
        });
    }
    std::vector<Target> targets;
    for (const Cell cell : cells) {
        for (const std::uint32_t unit : rules.detail_index()->units_at(cell)) {
            if (relation_to(rules, unit) == Relation::enemy) {
                targets.push_back({rules.scenario().occupancy.units[unit].id, cell});
            }
        }
    }
    return {CellSet{std::move(cells)}, std::move(targets)};
}

} // namespace

CellSet stopping_cells(const RangeField& range) {
    std::vector<Cell> cells;
    range.for_each([&](Cell cell, Reach reach) {
        if (reach.may_stop && reach.turn == Turn{}) {
            cells.push_back(cell);
        }
    });
    return CellSet{std::move(cells)};
}

bool can_strike(const Mover& mover, Cell from, Cell target) {
    const StepRules& rules = mover.step_rules;
    const Board& board = rules.scenario().board;
    if (!board.bounds().contains(target)) {
        return false;
    }
    const std::int32_t distance = grid_distance(board.grid, from, target);
    return distance >= mover.attack.min && distance <= mover.attack.max &&
           (!rules.rules().line_of_sight || in_sight(rules, from, target));
}

AttackField attack_field(const Mover& mover, const RangeField& range,
                         const std::stop_token& cancel) {
    return attack_from(mover, stopping_cells(range), cancel);
}

AttackField firing_range(const Mover& mover, const std::stop_token& cancel) {
    return attack_from(mover, CellSet{std::vector{mover.start}}, cancel);
}

CellSet firing_positions(const Mover& mover, const RangeField& range, Cell target) {
    std::vector<Cell> positions;
    for (const Cell cell : attack_window(mover, target).intersection(range.bounds())) {
        const std::optional<Reach> reach = range.at(cell);
        if (reach && reach->may_stop && reach->turn == Turn{} && can_strike(mover, cell, target)) {
            positions.push_back(cell);
        }
    }
    return CellSet{std::move(positions)};
}

CellSet zone_cells(const StepRules& rules) {
    const Scenario& scenario = rules.scenario();
    std::vector<Cell> zone;
    for (const Unit& unit : scenario.occupancy.units) {
        for (const Cell cell : neighbours(scenario.board.grid, unit.at)) {
            if (scenario.board.bounds().contains(cell) && rules.in_zone(cell)) {
                zone.push_back(cell);
            }
        }
    }
    return CellSet{std::move(zone)};
}

} // namespace rangelab::analysis
