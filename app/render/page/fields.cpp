#include "render/page/fields.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/comparison.hpp>
#include <rangelab/analysis/explanation.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/json_codec.hpp>

#include <numeric>
#include <tuple>
#include <utility>

namespace rangelab::render {
namespace {

using io::Json;
using io::JsonObject;

/// Every route of every range of one mover, as a tree whose nodes are numbered from 1. A cell can
/// have several nodes: a route does not always go on from the best route to the cell before.
class RouteTree {
public:
    explicit RouteTree(CellRect board) : board_{board}, ends_(board.area()) {}

    /// The nodes that end a route in this range and did not in the last one added, as differences.
    /// A larger move never loses a cell, so there is nothing to take away.
    Json add_range(const RangeField& range) {
        std::vector<std::int64_t> fresh;
        range.for_each([&](Cell cell, Reach /*reach*/) {
            const std::size_t end = add_route(*range.route_to(cell));
            if (std::exchange(ends_[board_.index_of(cell)], end) != end) {
                fresh.push_back(static_cast<std::int64_t>(end));
            }
        });
        std::ranges::sort(fresh);
        std::adjacent_difference(fresh.begin(), fresh.end(), fresh.begin());
        return io::to_json(fresh);
    }

    /// Each node as it differs from its parent.
    Json nodes() const {
        std::array<std::vector<std::int64_t>, 4> columns;
        for (std::size_t index = 1; index < nodes_.size(); ++index) {
            const Node& node = nodes_[index];
            const Node& parent = nodes_[node.parent];
            columns[0].push_back(static_cast<std::int64_t>(index - node.parent));
            columns[1].push_back(node.cell - parent.cell);
            columns[2].push_back(node.ticks - parent.ticks);
            columns[3].push_back(node.turn - parent.turn);
        }
        return JsonObject{}
            .add("parent", columns[0])
            .add("cell", columns[1])
            .add("cost", columns[2])
            .add("turn", columns[3])
            .line();
    }

private:
    struct Node {
        std::size_t parent = 0;
        std::int64_t cell = 0;
        std::int64_t ticks = 0;
        std::int64_t turn = 0;
        std::size_t first_child = 0;
        std::size_t next_sibling = 0;
    };

    std::size_t add_route(const Route& route) {
        std::size_t parent = 0;
        for (const RouteStep& step : route.steps) {
            const Node wanted{parent,
                              static_cast<std::int64_t>(board_.index_of(step.cell)),
                              step.cost.ticks(),
                              step.turn.number,
                              0,
                              nodes_[parent].first_child};
            const auto arrival = [](const Node& node) {
                return std::tie(node.cell, node.ticks, node.turn);
            };
            std::size_t child = wanted.next_sibling;
            while (child != 0 && arrival(nodes_[child]) != arrival(wanted)) {
                child = nodes_[child].next_sibling;
            }
            if (child == 0) {
                child = nodes_[parent].first_child = nodes_.size();
                nodes_.push_back(wanted);
            }
            parent = child;
        }
        return parent;
    }

    CellRect board_;
    std::vector<Node> nodes_{Node{}};
    std::vector<std::size_t> ends_;
};

template <class Cells> CellCodes marked(CellRect board, const Cells& cells) {
    CellCodes codes(board.area());
    for (const Cell cell : cells) {
        codes[board.index_of(cell)] = 1;
    }
    return codes;
}

Json pass_only_cells(const RangeField& range, CellRect board) {
    CellCodes codes(board.area());
    range.for_each(
        [&](Cell cell, Reach reach) { codes[board.index_of(cell)] = reach.may_stop ? 0 : 1; });
    return code_changes({}, codes);
}

CellCodes shift_codes(const RangeField& before, const RangeField& after, CellRect board) {
    CellCodes codes(board.area());
    for (const auto& [cell, change] : analysis::compare_ranges(before, after).cells) {
        if (board.contains(cell)) {
            codes[board.index_of(cell)] = static_cast<std::int64_t>(change.shift) + 1;
        }
    }
    return codes;
}

Json move_json(Cost move) {
    return move.is_finite() ? io::to_json(move.ticks()) : Json{};
}

/// For a cell that no move lets the mover stop on, `why` is the sentence's place in the pool,
/// plus 1. For the others, `extra` is the least move that is enough, less the cell's cost in
/// `farthest`.
void add_reasons(JsonObject& fields, Mover mover, const RangeField& farthest, JsonPool& pool,
                 const base::Progress& progress) {
    const Board& board = mover.step_rules.scenario().board;
    const CellRect bounds = board.bounds();
    RangeSolver solver;
    mover.move = Cost{};
    const RangeField standing = solver.solve(mover);
    CellCodes why(bounds.area());
    CellCodes extra(bounds.area());
    std::map<TerrainIndex, std::int64_t> terrain_sentences;
    for (const Cell cell : bounds) {
        const std::size_t index = bounds.index_of(cell);
        progress.reached(static_cast<double>(index) / static_cast<double>(why.size()));
        const auto known = terrain_sentences.find(board.tiles.terrain(cell));
        if (known != terrain_sentences.end() && cell != mover.start) {
            why[index] = known->second;
            continue;
        }
        const analysis::Explanation found =
            analysis::explain(mover, standing, cell, solver, progress.cancel);
        if (found.short_by) {
            extra[index] =
                found.short_by->ticks() - farthest.at(cell).value_or(Reach{}).cost.ticks();
        } else if (!found.reachable()) {
            why[index] = static_cast<std::int64_t>(pool.add(io::to_json(found.sentence))) + 1;
        }
        if (found.reason == analysis::Reason::terrain ||
            found.reason == analysis::Reason::void_cell) {
            terrain_sentences.emplace(board.tiles.terrain(cell), why[index]);
        }
    }
    fields.add("why", pool.add(io::to_json(why))).add("extra", pool.add(io::to_json(extra)));
}

} // namespace

std::size_t JsonPool::add(Json value) {
    const auto [entry, added] = positions_.try_emplace(value.text, values_.size());
    if (added) {
        values_.push_back(std::move(value));
    }
    return entry->second;
}

Json code_changes(const CellCodes& before, const CellCodes& after) {
    std::vector<std::int64_t> changes;
    std::size_t last = 0;
    for (std::size_t cell = 0; cell < after.size(); ++cell) {
        if (after[cell] != (before.empty() ? 0 : before[cell])) {
            changes.push_back(static_cast<std::int64_t>(cell - std::exchange(last, cell)));
            changes.push_back(after[cell]);
        }
    }
    return io::to_json(changes);
}

std::vector<Cost> slider_moves(Cost move) {
    constexpr std::int64_t point = Cost::ticks_per_point;
    constexpr std::int64_t most_steps = 24;
    const std::int64_t top = std::max(move.is_finite() ? 2 * move.ticks() : 0, 12 * point);
    const std::int64_t step = (top + most_steps * point - 1) / (most_steps * point) * point;
    std::vector<Cost> moves{move, Cost::unlimited()};
    for (std::int64_t ticks = 0; ticks <= std::min(top, limits::cost.ticks()); ticks += step) {
        moves.push_back(Cost::from_ticks(ticks));
    }
    std::ranges::sort(moves);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    return moves;
}

Json mover_fields(const Mover& mover, Turn last_turn, const RangeField& before, JsonPool& pool,
                  const base::Progress& progress) {
    const CellRect board = mover.step_rules.scenario().board.bounds();
    RangeSolver solver;
    RouteTree routes{board};
    std::vector<Json> stops;
    CellCodes struck;
    CellCodes shifts;
    std::optional<RangeField> range;
    const std::vector<Cost> moves = slider_moves(mover.move);
    for (const Cost move : moves) {
        Mover trial = mover;
        trial.move = move;
        range = solver.solve(trial, {last_turn, progress.cancel});
        CellCodes now_struck =
            marked(board, analysis::attack_field(trial, *range, progress.cancel).cells);
        CellCodes now_shifts = shift_codes(before, *range, board);
        stops.push_back(JsonObject{}
                            .add("move", move_json(move))
                            .add("ends", routes.add_range(*range))
                            .add("attack", code_changes(struck, now_struck))
                            .add("shift", code_changes(shifts, now_shifts))
                            .line());
        struck = std::move(now_struck);
        shifts = std::move(now_shifts);
    }
    JsonObject fields;
    fields.add("stops", io::json_list(stops))
        .add("usual", std::ranges::find(moves, mover.move) - moves.begin())
        .add("nodes", routes.nodes())
        .add("passOnly", pass_only_cells(*range, board))
        .add("firing",
             code_changes({}, marked(board, analysis::firing_range(mover, progress.cancel).cells)))
        .add("zone",
             pool.add(code_changes({}, marked(board, analysis::zone_cells(mover.step_rules)))));
    add_reasons(fields, mover, *range, pool, progress);
    return fields.line();
}

Json fixed_fields(const RangeField& range, CellRect board, Cost move) {
    RouteTree routes{board};
    const Json stop =
        JsonObject{}.add("move", move_json(move)).add("ends", routes.add_range(range)).line();
    return JsonObject{}
        .add("stops", io::json_list({stop}))
        .add("nodes", routes.nodes())
        .add("passOnly", pass_only_cells(range, board))
        .line();
}

} // namespace rangelab::render
