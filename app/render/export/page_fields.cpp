#include "render/export/page_fields.hpp"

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

CellCodes marked_where(const RangeField& range, CellRect board, bool Reach::* flag, bool value) {
    CellCodes codes(board.area());
    range.for_each([&](Cell cell, Reach reach) {
        codes[board.index_of(cell)] = reach.*flag == value ? 1 : 0;
    });
    return codes;
}

Json pass_only_cells(const RangeField& range, CellRect board) {
    return code_changes({}, marked_where(range, board, &Reach::may_stop, false));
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
void add_reasons(JsonObject& fields, std::span<const analysis::Ruling> rulings, CellRect board,
                 const RangeField& farthest, JsonPool& pool) {
    CellCodes why(board.area());
    CellCodes extra(board.area());
    for (const Cell cell : board) {
        const std::size_t index = board.index_of(cell);
        if (const analysis::Ruling& found = rulings[index]; found.short_by) {
            extra[index] =
                found.short_by->ticks() - farthest.at(cell).value_or(Reach{}).cost.ticks();
        } else if (!found.reachable()) {
            why[index] = static_cast<std::int64_t>(pool.add(io::to_json(found.sentence))) + 1;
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

base::Task<Json> mover_fields(Mover mover, Turn last_turn, RangeField before, JsonPool& pool,
                              std::stop_token cancel) {
    const CellRect board = mover.step_rules.scenario().board.bounds();
    RangeSolver solver;
    RouteTree routes{board};
    std::vector<Json> stops;
    CellCodes struck;
    CellCodes shifts;
    CellCodes ended;
    std::optional<RangeField> range;
    const Cost usual_move = mover.points.value_or(mover.move);
    const std::vector<Cost> moves = slider_moves(usual_move);
    for (const Cost move : moves) {
        Mover trial = mover;
        // Later turns keep their move where the first has points of its own.
        (trial.points ? *trial.points : trial.move) = move;
        range = solver.solve(trial, {last_turn, cancel});
        CellCodes now_struck = marked(board, analysis::attack_field(trial, *range, cancel).cells);
        CellCodes now_shifts = shift_codes(before, *range, board);
        CellCodes now_ended = marked_where(*range, board, &Reach::ended, true);
        stops.push_back(JsonObject{}
                            .add("move", move_json(move))
                            .add("ends", routes.add_range(*range))
                            .add("attack", code_changes(struck, now_struck))
                            .add("ended", code_changes(ended, now_ended))
                            .add("shift", code_changes(shifts, now_shifts))
                            .line());
        struck = std::move(now_struck);
        shifts = std::move(now_shifts);
        ended = std::move(now_ended);
        co_yield base::share(stops.size(), 2 * moves.size());
    }
    JsonObject fields;
    fields.add("stops", io::json_list(stops))
        .add("usual", std::ranges::find(moves, usual_move) - moves.begin())
        .add("nodes", routes.nodes())
        .add("passOnly", pass_only_cells(*range, board))
        .add("firing", code_changes({}, marked(board, analysis::firing_range(mover, cancel).cells)))
        .add("zone",
             pool.add(code_changes({}, marked(board, analysis::zone_cells(mover.step_rules)))));
    mover.set_move(Cost{});
    auto explaining = analysis::explain_board(mover, cancel);
    const std::vector<analysis::Ruling> rulings = co_await explaining.as_share(0.5, 1);
    add_reasons(fields, rulings, board, *range, pool);
    co_return fields.line();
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
