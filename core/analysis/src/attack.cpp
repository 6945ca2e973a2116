#include <rangelab/analysis/attack.hpp>

#include "bisect.hpp"
#include "sight_field.hpp"

#include <rangelab/analysis/sight.hpp>
#include <rangelab/base/progress.hpp>
#include <rangelab/movement/snapshot.hpp>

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

    CellSet cells() const {
        std::vector<CellRun> runs;
        for (const auto& [y, row] : rows_) {
            for (const Run& run : row) {
                runs.push_back({{run.first, y}, run.last - run.first + 1});
            }
        }
        return CellSet{std::move(runs)};
    }

private:
    struct Run {
        std::int32_t first;
        std::int32_t last;
    };

    std::map<std::int32_t, std::vector<Run>> rows_;
};

/// Adds what a body can strike from each of `length` cells in a row, the first being where it is.
/// The grid looks the same from all, and distance never falls as a row leads away from its column.
void add_attack_rings(RowRuns& runs, const Body& body, std::int32_t length, AttackRange attack,
                      CellRect board) {
    CellRect swept = body.bounds();
    swept.width += length - 1;
    const CellRect window = swept.grown(attack.max).intersection(board);
    for (std::int32_t y = window.origin.y; y <= window.last().y; ++y) {
        for (const std::int32_t direction : {-1, 1}) {
            const auto columns_nearer_than = [&](std::int32_t distance) {
                return first_where(0, distance + body.size - 1, [&](std::int32_t columns) {
                    return body.distance_to(Cell{body.at.x + direction * columns, y}) >= distance;
                });
            };
            const std::int32_t nearest = columns_nearer_than(attack.min);
            const std::int32_t farthest = columns_nearer_than(attack.max + 1) - 1;
            if (nearest <= farthest) {
                const std::int32_t first = body.at.x + (direction < 0 ? -farthest : nearest);
                const std::int32_t last =
                    body.at.x + length - 1 + (direction < 0 ? -nearest : farthest);
                runs.add(y, std::max(first, window.origin.x), std::min(last, window.last().x));
            }
        }
    }
}

CellSet rings_by_row(const Body& body, AttackRange attack, const CellSet& stops, CellRect board,
                     const std::stop_token& cancel) {
    RowRuns runs;
    for (const CellRun run : stops.runs()) {
        base::throw_if_cancelled(cancel);
        add_attack_rings(runs, body.moved_to(run.first), run.length, attack, board);
    }
    return runs.cells();
}

CellSet with_axes_swapped(const CellSet& cells) {
    const CellRect bounds = cells.bounds();
    std::vector<std::vector<CellRun>> columns(static_cast<std::size_t>(bounds.width));
    for (const Cell cell : cells) {
        append_cell(columns[static_cast<std::size_t>(cell.x - bounds.origin.x)], {cell.y, cell.x});
    }
    std::vector<CellRun> runs;
    for (const std::vector<CellRun>& column : columns) {
        runs.insert(runs.end(), column.begin(), column.end());
    }
    return CellSet{std::move(runs)};
}

/// The cells at that distance from the mover's body on any of `stops`, whatever is in the way.
CellSet cells_at_distance(const StepRules& rules, AttackRange attack, const CellSet& stops,
                          const std::stop_token& cancel = {}) {
    Body body = rules.body_at({});
    const CellRect board = rules.scenario().board.bounds();
    if (body.grid != Grid::hex_odd_q && body.grid != Grid::hex_even_q) {
        return rings_by_row(body, attack, stops, board, cancel);
    }
    // Along a row of these grids every other cell is shifted, so their columns serve as rows.
    body.grid = body.grid == Grid::hex_odd_q ? Grid::hex_odd_r : Grid::hex_even_r;
    return with_axes_swapped(
        rings_by_row(body, attack, with_axes_swapped(stops),
                     {{board.origin.y, board.origin.x}, board.height, board.width}, cancel));
}

std::vector<Target> targets_on(const StepRules& rules, const CellSet& cells) {
    const Snapshot snapshot = rules.snapshot();
    std::vector<Target> targets;
    for (std::uint32_t position = 0; const Unit& unit : rules.scenario().occupancy.units) {
        const UnitIndex index{position++};
        if (rules.relation_to(index) != Relation::enemy || !rules.sees(index)) {
            continue;
        }
        const std::vector<Cell> parts = snapshot.body(index).cells();
        const auto struck =
            std::ranges::find_if(parts, [&](Cell part) { return cells.contains(part); });
        if (struck != parts.end()) {
            targets.push_back({unit.id, *struck});
        }
    }
    std::ranges::stable_sort(targets, {}, &Target::at);
    return targets;
}

bool may_attack_from(const RangeField& range, Cell cell, const Reach& reach, Cost needs) {
    if (needs == Attack::all_points) {
        return cell == range.start();
    }
    return reach.may_stop && reach.turn == Turn{} &&
           (needs == Cost{} || range.points_left(cell) >= needs);
}

bool can_strike(const StepRules& rules, const Body& body, AttackRange attack, Cell target) {
    const std::int32_t distance = body.distance_to(target);
    return distance >= attack.min && distance <= attack.max &&
           (!rules.rules().line_of_sight || std::ranges::any_of(body.cells(), [&](Cell part) {
               return in_sight(rules, part, target);
           }));
}

} // namespace

CellSet stopping_cells(const RangeField& range, Cost needs) {
    std::vector<CellRun> runs;
    range.for_each([&](Cell cell, Reach reach) {
        if (may_attack_from(range, cell, reach, needs)) {
            append_cell(runs, cell);
        }
    });
    return CellSet{std::move(runs)};
}

CellSet covered_cells(const StepRules& rules, const CellSet& anchors) {
    return rules.body_at({}).size == 1 ? anchors : cells_at_distance(rules, {0, 0}, anchors);
}

CellSet struck_cells(const StepRules& rules, AttackRange attack, const CellSet& stops,
                     const std::stop_token& cancel) {
    CellSet cells = cells_at_distance(rules, attack, stops, cancel);
    return rules.rules().line_of_sight && !cells.empty()
               ? targets_in_sight(rules, stops, cells, attack, cancel)
               : std::move(cells);
}

AttackField attack_field(const Mover& mover, const RangeField& range,
                         const std::stop_token& cancel) {
    AttackField field;
    for (const Attack& attack : mover.all_attacks()) {
        field.cells = field.cells.united(struck_cells(mover.step_rules, attack.range,
                                                      stopping_cells(range, attack.needs), cancel));
    }
    field.targets = targets_on(mover.step_rules, field.cells);
    return field;
}

AttackField firing_range(const Mover& mover, const std::stop_token& cancel) {
    const CellSet start{CellRect{mover.start, 1, 1}};
    AttackField field;
    for (const Attack& attack : mover.all_attacks()) {
        if (attack.needs == Attack::all_points || attack.needs <= mover.budget()) {
            field.cells =
                field.cells.united(struck_cells(mover.step_rules, attack.range, start, cancel));
        }
    }
    field.targets = targets_on(mover.step_rules, field.cells);
    return field;
}

CellSet firing_positions(const Mover& mover, const RangeField& range, const Body& target) {
    const StepRules& rules = mover.step_rules;
    const std::vector<Attack> attacks = mover.all_attacks();
    std::vector<Cell> parts = target.cells();
    std::erase_if(parts,
                  [&](Cell part) { return !rules.scenario().board.bounds().contains(part); });
    const CellRect window = target.bounds().grown(mover.attack.max + mover.body().size - 1);
    return cells_where(window.intersection(range.bounds()), [&](Cell cell) {
        const std::optional<Reach> reach = range.at(cell);
        return reach && std::ranges::any_of(attacks, [&](const Attack& attack) {
                   return may_attack_from(range, cell, *reach, attack.needs) &&
                          std::ranges::any_of(parts, [&](Cell part) {
                              return can_strike(rules, rules.body_at(cell), attack.range, part);
                          });
               });
    });
}

CellSet firing_positions(const Mover& mover, const RangeField& range, Cell target) {
    return firing_positions(mover, range, Body{mover.body().grid, target});
}

CellSet zone_cells(const StepRules& rules) {
    const StepRules one_cell = rules.as_size(1);
    const Snapshot snapshot = rules.snapshot();
    const Scenario& scenario = snapshot.scenario();
    std::vector<Cell> zone;
    for (std::uint32_t unit = 0; unit < scenario.occupancy.units.size(); ++unit) {
        const CellRect around = snapshot.body(UnitIndex{unit}).bounds().grown(1);
        for (const Cell cell : around.intersection(scenario.board.bounds())) {
            if (one_cell.in_zone(cell)) {
                zone.push_back(cell);
            }
        }
    }
    return CellSet{zone};
}

} // namespace rangelab::analysis
