#include "render/export/page_fields.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/closed_way.hpp>
#include <rangelab/analysis/comparison.hpp>
#include <rangelab/analysis/explanation.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/json_codec.hpp>

#include <algorithm>
#include <numeric>
#include <span>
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

/// Later turns keep their move where the first has points of its own.
Mover with_slider_at(Mover mover, Cost move) {
    (mover.points ? *mover.points : mover.move) = move;
    return mover;
}

/// For each place to stop in `farthest`, the least move that gets there within the turns, in ticks.
/// Cells share a bisection for as long as they share its answers.
base::Task<CellCodes> least_moves(Mover mover, RangeField farthest, RangeOptions options) {
    struct Bracket {
        std::int64_t too_little = -1;
        std::int64_t enough = 0;
        std::vector<Cell> cells{};
        bool tries_top =
            true; ///< `enough` is often the answer, so every other probe is just below.
    };
    const auto suffices_for = [spent = mover.spent](const RangeField& range) {
        return (range.summary().dearest + spent).ticks();
    };
    const CellRect board = mover.step_rules.scenario().board.bounds();
    std::vector<Bracket> open(1);
    open[0].enough = suffices_for(farthest);
    for (const Cell cell : board) {
        if (farthest.at(cell).value_or(Reach{}).may_stop) {
            open[0].cells.push_back(cell);
        }
    }
    RangeSolver solver;
    CellCodes least(board.area());
    for (std::size_t done = 0; !open.empty();) {
        const Bracket bracket = std::move(open.back());
        open.pop_back();
        if (bracket.cells.empty() || bracket.enough <= bracket.too_little + 1) {
            for (const Cell cell : bracket.cells) {
                least[board.index_of(cell)] = bracket.too_little + 1;
            }
            done += bracket.cells.size();
            continue;
        }
        const std::int64_t probe = bracket.tries_top
                                       ? bracket.enough - 1
                                       : std::midpoint(bracket.too_little, bracket.enough);
        const RangeField range =
            solver.solve(with_slider_at(mover, Cost::from_ticks(probe)), options);
        Bracket reached{
            bracket.too_little, std::min(probe, suffices_for(range)), {}, !bracket.tries_top};
        Bracket missed{probe, bracket.enough, {}, !bracket.tries_top};
        for (const Cell cell : bracket.cells) {
            (range.at(cell) ? reached : missed).cells.push_back(cell);
        }
        open.push_back(std::move(reached));
        open.push_back(std::move(missed));
        co_yield base::share(done, farthest.size());
    }
    co_return std::move(least);
}

/// This turn's rulings blame what only ends a move, which is no obstacle with turns to spare. Cells
/// behind the same obstacles share one new explanation.
base::Task<std::vector<analysis::Ruling>> reworded_for_turns(std::vector<analysis::Ruling> rulings,
                                                             Mover mover, RangeField farthest,
                                                             RangeOptions options) {
    const CellRect board = mover.step_rules.scenario().board.bounds();
    RangeSolver solver;
    std::map<std::string, analysis::Explanation> known;
    for (const Cell cell : board) {
        analysis::Ruling& ruling = rulings[board.index_of(cell)];
        if (ruling.reason != analysis::Reason::no_route || farthest.at(cell)) {
            continue;
        }
        std::string obstacles = ruling.sentence;
        for (const analysis::Culprit& culprit : ruling.culprits) {
            obstacles += ' ' + to_string(culprit.at);
        }
        const auto [entry, is_new] = known.try_emplace(std::move(obstacles));
        if (is_new) {
            entry->second =
                analysis::explain(mover, farthest, cell, solver, options.cancel, options.last_turn);
        }
        ruling.sentence = entry->second.sentence;
        ruling.culprits = entry->second.culprits;
        co_yield base::share(board.index_of(cell), board.area());
    }
    co_return std::move(rulings);
}

/// A sentence and its marks: each a cell, and for a side or corner the cell before it too. A cell
/// that is its own culprit has none, so that all walls share one entry.
JsonObject blame_json(const std::string& sentence, std::span<const analysis::Culprit> culprits,
                      Cell target) {
    std::vector<std::vector<Cell>> marks;
    for (const analysis::Culprit& culprit : culprits) {
        if (culprit.from) {
            marks.push_back({culprit.at, *culprit.from});
        } else if (culprit.at != target || culprits.size() > 1) {
            marks.push_back({culprit.at});
        }
    }
    JsonObject blame;
    blame.add("text", sentence).add("marks", marks);
    return blame;
}

std::int64_t pool_code(JsonPool& pool, const JsonObject& entry) {
    return static_cast<std::int64_t>(pool.add(entry.line())) + 1;
}

/// For a cell that no move lets the mover stop on, `why` is the blame's place in the pool, plus 1.
/// For the others, `extra` is the least move that is enough, less the cell's cost in `farthest`.
/// That move is in `least` or, if that is empty, in this turn's rulings for a move of 0.
void add_reasons(JsonObject& fields, std::span<const analysis::Ruling> rulings,
                 const CellCodes& least, CellRect board, const RangeField& farthest,
                 JsonPool& pool) {
    CellCodes why(board.area());
    CellCodes extra(board.area());
    for (const Cell cell : board) {
        const std::size_t index = board.index_of(cell);
        const analysis::Ruling& ruling = rulings[index];
        if (const Reach far = farthest.at(cell).value_or(Reach{}); far.may_stop) {
            extra[index] =
                (least.empty() ? ruling.short_by.value_or(Cost{}).ticks() : least[index]) -
                far.cost.ticks();
        } else {
            why[index] = pool_code(pool, blame_json(ruling.sentence, ruling.culprits, cell));
        }
    }
    fields.add("why", pool.add(io::to_json(why))).add("extra", pool.add(io::to_json(extra)));
}

/// As `why`, for the cells to which something closes a cheaper way. Each has the move that the way
/// `needs`, which is at most `most`.
Json closed_ways(const Mover& mover, Cost most, const RangeField& farthest, JsonPool& pool,
                 const std::stop_token& cancel) {
    const CellRect board = mover.step_rules.scenario().board.bounds();
    const RangeField open =
        RangeSolver{}.solve(with_slider_at(analysis::unhindered(mover), most), {.cancel = cancel});
    CellCodes codes(board.area());
    open.for_each([&](Cell cell, Reach reach) {
        const Reach far = farthest.at(cell).value_or(Reach{});
        if (!far.may_stop || (far.turn == Turn{} && far.cost <= reach.cost)) {
            return;
        }
        if (const auto way = analysis::what_closes(mover.step_rules, *open.route_to(cell))) {
            codes[board.index_of(cell)] =
                pool_code(pool, blame_json(way->sentence, way->culprits, cell)
                                    .add("needs", (reach.cost + mover.spent).ticks()));
        }
    });
    return code_changes({}, codes);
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
        const Mover trial = with_slider_at(mover, move);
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
        .add("turns", last_turn.number)
        .add("nodes", routes.nodes())
        .add("closed", closed_ways(mover, moves[moves.size() - 2], *range, pool, cancel))
        .add("passOnly", pass_only_cells(*range, board))
        .add("firing", code_changes({}, marked(board, analysis::firing_range(mover, cancel).cells)))
        .add("zone",
             pool.add(code_changes({}, marked(board, analysis::zone_cells(mover.step_rules)))));
    Mover stranded = mover;
    stranded.set_move(Cost{});
    auto explaining = analysis::explain_board(stranded, cancel);
    std::vector<analysis::Ruling> rulings = co_await explaining.as_share(0.5, 0.8);
    CellCodes least;
    if (last_turn > Turn{}) {
        const RangeOptions options{last_turn, cancel};
        auto bisecting = least_moves(mover, *range, options);
        least = co_await bisecting.as_share(0.8, 0.9);
        auto rewording = reworded_for_turns(
            std::move(rulings), with_slider_at(mover, Cost::unlimited()), *range, options);
        rulings = co_await rewording.as_share(0.9, 1);
    }
    add_reasons(fields, rulings, least, board, *range, pool);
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
