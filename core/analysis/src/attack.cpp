#include <rangelab/analysis/attack.hpp>

#include "bisect.hpp"
#include "viewpoint.hpp"

#include <rangelab/analysis/sight.hpp>
#include <rangelab/base/progress.hpp>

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

/// Adds what the mover can strike from `stops`, a run of cells in one row of `grid`. The grid looks
/// the same from each of them, and distance never falls as a row leads away from a cell's column.
void add_attack_rings(RowRuns& runs, Grid grid, AttackRange attack, CellRect stops,
                      CellRect board) {
    const Cell centre = stops.origin;
    const CellRect window = stops.grown(attack.max).intersection(board);
    for (std::int32_t y = window.origin.y; y <= window.last().y; ++y) {
        for (const std::int32_t direction : {-1, 1}) {
            const auto columns_nearer_than = [&](std::int32_t distance) {
                return first_where(0, distance, [&](std::int32_t columns) {
                    const Cell cell{centre.x + direction * columns, y};
                    return grid_distance(grid, centre, cell) >= distance;
                });
            };
            const std::int32_t nearest = columns_nearer_than(attack.min);
            const std::int32_t farthest = columns_nearer_than(attack.max + 1) - 1;
            if (nearest <= farthest) {
                const std::int32_t first = centre.x + (direction < 0 ? -farthest : nearest);
                const std::int32_t last = stops.last().x + (direction < 0 ? -nearest : farthest);
                runs.add(y, std::max(first, window.origin.x), std::min(last, window.last().x));
            }
        }
    }
}

/// The cells at the right distance from any of `stops`, which come row by row.
std::vector<Cell> cells_at_distance(Grid grid, AttackRange attack, const CellSet& stops,
                                    CellRect board, const std::stop_token& cancel) {
    RowRuns runs;
    for (auto next = stops.begin(); next != stops.end();) {
        base::throw_if_cancelled(cancel);
        CellRect run{*next++, 1, 1};
        for (; next != stops.end() && *next == Cell{run.last().x + 1, run.origin.y}; ++next) {
            ++run.width;
        }
        add_attack_rings(runs, grid, attack, run, board);
    }
    return std::move(runs).cells();
}

std::vector<Cell> with_axes_swapped(std::vector<Cell> cells) {
    for (Cell& cell : cells) {
        std::swap(cell.x, cell.y);
    }
    std::ranges::sort(cells);
    return cells;
}

/// Row by row, whatever is in the way.
std::vector<Cell> cells_in_attack_range(const Mover& mover, const CellSet& stops,
                                        const std::stop_token& cancel) {
    const Board& board = mover.step_rules.scenario().board;
    const CellRect bounds = board.bounds();
    if (board.grid != Grid::hex_odd_q && board.grid != Grid::hex_even_q) {
        return cells_at_distance(board.grid, mover.attack, stops, bounds, cancel);
    }
    // Along a row of these grids every other cell is shifted, so their columns serve as rows.
    return with_axes_swapped(cells_at_distance(
        board.grid == Grid::hex_odd_q ? Grid::hex_odd_r : Grid::hex_even_r, mover.attack,
        CellSet{with_axes_swapped({stops.begin(), stops.end()})},
        {{bounds.origin.y, bounds.origin.x}, bounds.height, bounds.width}, cancel));
}

AttackField attack_from(const Mover& mover, const CellSet& stops, const std::stop_token& cancel) {
    const StepRules& rules = mover.step_rules;
    std::vector<Cell> cells = cells_in_attack_range(mover, stops, cancel);
    if (rules.rules().line_of_sight) {
        std::erase_if(cells, [&](Cell cell) {
            base::throw_if_cancelled(cancel);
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
