#include "kernels/bucket_kernel.hpp"

#include "index/snapshot_index.hpp"

#include <rangelab/board/detail/hex.hpp>
#include <rangelab/board/error.hpp>

#include <bit>
#include <numeric>
#include <utility>

namespace rangelab::detail {
namespace {

/// A frontier of this many nodes touches more memory than the processor keeps at hand.
constexpr std::size_t long_frontier = 2048;

void prefetch([[maybe_unused]] const Quanta* points, [[maybe_unused]] const CellCode* code) {
#ifdef __GNUC__
    __builtin_prefetch(points);
    __builtin_prefetch(code);
    __asm__ volatile(""); // GCC drops a call to a function that does nothing but prefetch.
#endif
}

/// A level spans the highest power of two that no step is cheaper than.
std::int32_t level_shift_of(const Plane& plane) {
    return std::countr_zero(std::bit_floor(static_cast<std::uint32_t>(plane.tariff().cheapest)));
}

} // namespace

/// One query. `Shape` is the grid, with `hex_odd_r` and `hex_odd_q` standing for both parities.
///
/// Whether a step improves a cell is a coin toss that the processor cannot predict, so steps are
/// tried without branches, and the cells that did improve are queued afterwards.
template <Grid Shape> class BucketKernel::Search {
public:
    Search(BucketKernel& scratch, const Mover& mover, Plane& plane)
        : scratch_{scratch}, mover_{mover}, plane_{plane}, tariff_{plane.tariff()},
          sheet_{scratch.sheet_}, codes_{plane.codes()}, points_left_{sheet_.points_left()},
          stride_{plane.layout().stride()}, slots_{static_cast<Slot>(plane.layout().slot_count())},
          start_{plane.layout().slot_of(mover.start)}, ended_{tariff_.parities() * slots_},
          straight_{tariff_.straight}, diagonal_{tariff_.diagonal},
          level_shift_{level_shift_of(plane)}, flanks_needed_{tariff_.flanks_needed},
          may_halt_{tariff_.zoc == ZoneOfControl::stop} {
        const std::size_t links =
            plane.rules().detail_index()->setting().fixtures->origin().board.links.size();
        scratch.improved_.resize(std::max(scratch.improved_.size(), batch_size + 8 + 2 * links));
        scratch.queue_.reset();
        scratch.stops_.assign(1, start_);
        sheet_.touch(start_);
        points_left_[plane.node_of(start_, mover.parity, false)] = all_points;
    }

    std::shared_ptr<const FieldStore> run(const RangeOptions& options) {
        const Budgets budgets{mover_, tariff_.last_step};
        bool is_exact = true;
        for (Turn turn; is_exact && !scratch_.stops_.empty(); ++turn.number) {
            const bool is_last = turn >= options.last_turn;
            is_exact = take_turn(turn, budgets.of(turn), is_last, options.cancel);
            scratch_.stops_.clear();
            if (!is_last) {
                find_stops(turn);
            }
        }
        restore_first_crossings();
        std::shared_ptr<const FieldStore> field = sheet_.finish(mover_, std::move(states_));
        return is_exact ? field : nullptr;
    }

private:
    static constexpr std::size_t batch_size = 512;
    static constexpr Quanta all_points = max_quanta + 1;

    /// Less than any node holds so far.
    std::int64_t below_all() const {
        return all_points - ((std::int64_t{scratch_.queue_.level()} + 1) << level_shift_);
    }

    Quanta points_of_next_turn() const {
        return static_cast<Quanta>(std::max<std::int64_t>(below_all(), 0));
    }

    /// False if the points ran out, and the budget did not.
    bool take_turn(Turn turn, const Budget& budget, bool is_last, const std::stop_token& cancel) {
        if (turn != Turn{}) {
            points_ = states_.later_turns.emplace_back(points_of_next_turn());
        }
        const bool may_overdraw = budget.last_step == LastStep::any;
        const Cost limit = may_overdraw ? budget.points - Cost::from_ticks(1) : budget.points;
        exhausted_ = std::max(points_ - tariff_.quanta_of(limit) - 1, 0);
        floor_ = budget.last_step == LastStep::afford ? exhausted_ : 0;
        leave_stops(turn == Turn{} ? mover_.parity : DiagonalParity::even);
        floor_ = may_overdraw ? 0 : exhausted_;
        scratch_.reached_.clear();
        while (scratch_.queue_.take_lowest(scratch_.current_)) {
            if (cancel.stop_requested()) {
                throw Cancelled{};
            }
            expand_all(in_bands(scratch_.current_));
            if (!is_last) {
                scratch_.reached_.insert(scratch_.reached_.end(), scratch_.current_.begin(),
                                         scratch_.current_.end());
            }
        }
        const bool was_bounded = budget.last_step == LastStep::afford && exhausted_ > 0;
        return was_bounded || std::min<std::int64_t>(below_all(), points_) > plane_.dearest_step();
    }

    void leave_stops(DiagonalParity parity) {
        Node* const first = scratch_.improved_.data();
        for (std::size_t position = 0; const Slot cell : scratch_.stops_) {
            look_ahead(scratch_.stops_, position++);
            const Node node = plane_.node_of(cell, parity, false);
            const bool is_special = cell == start_ && (codes_[cell] & code::irregular) != 0;
            enqueue(is_special
                        ? try_exits(plane_.exits_for(mover_.step_rules, node), points_, first)
                        : expand(node, cell, points_, first));
        }
    }

    /// A stop that has had its full turn can find nothing new, so each starts only one. The other
    /// cells are cleared, for later turns to cross again.
    void find_stops(Turn turn) {
        if (turn == Turn{}) {
            scratch_.stops_.push_back(start_);
        }
        for (const Node node : scratch_.reached_) {
            const Slot cell = cell_of(node);
            const Quanta left = points_left_[node];
            if ((codes_[cell] & code::no_stop) == 0 || cell == start_) {
                bool is_best = true;
                for (Node other = cell; other < tariff_.layers() * slots_; other += slots_) {
                    is_best = is_best && points_left_[other] <= left;
                }
                if (is_best) {
                    scratch_.stops_.push_back(cell);
                    close(cell);
                }
            } else if (left != 0) {
                states_.crossings.push_back({node, std::exchange(points_left_[node], 0)});
            }
        }
    }

    /// A stop starts the next turn, so no later arrival is worth queueing, whatever its parity.
    void close(Slot stop) {
        for (Node node = stop; node < ended_; node += slots_) {
            points_left_[node] = std::max(points_left_[node], points_of_next_turn());
        }
    }

    void restore_first_crossings() {
        std::vector<SearchStates::Crossing>& crossings = states_.crossings;
        for (std::size_t position = 0, earlier = crossings.size(); position < earlier; ++position) {
            const Node node = crossings[position].node;
            if (points_left_[node] != 0) { // The last turn crossed it too.
                crossings.push_back({node, std::exchange(points_left_[node], 0)});
            }
        }
        std::ranges::sort(crossings);
        for (const auto [node, left] : crossings) {
            points_left_[node] = left;
        }
    }

    Slot cell_of(Node node) const {
        return node - (node >= slots_ ? slots_ : 0) - (node >= 2 * slots_ ? slots_ : 0);
    }

    /// A long frontier is taken from top to bottom. A counting sort into bands of a few rows is
    /// order enough.
    std::span<const Node> in_bands(std::span<const Node> nodes) {
        constexpr int band_shift = 14;
        if (nodes.size() < long_frontier) {
            return nodes;
        }
        std::vector<std::uint32_t> starts((slots_ >> band_shift) + 2);
        for (const Node node : nodes) {
            ++starts[(cell_of(node) >> band_shift) + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        scratch_.banded_.resize(nodes.size());
        for (const Node node : nodes) {
            scratch_.banded_[starts[cell_of(node) >> band_shift]++] = node;
        }
        return scratch_.banded_;
    }

    /// In a long frontier, asks for the memory around a node whose turn will come soon.
    void look_ahead(std::span<const Node> nodes, std::size_t position) const {
        constexpr std::size_t lead = 8;
        if (nodes.size() < long_frontier || position + lead >= nodes.size()) {
            return;
        }
        const Slot cell = cell_of(nodes[position + lead]);
        for (Node layer = 0; layer < ended_; layer += slots_) {
            for (const Slot row : {cell - stride_, cell, cell + stride_}) {
                prefetch(points_left_ + layer + row, codes_ + row);
            }
        }
    }

    /// Whether it was queued again for less, or the other parity does better by every route.
    bool is_outdone(Node node, Slot cell, Quanta left) const {
        if constexpr (Shape == Grid::square8) {
            const bool is_even = node == cell;
            return level_of(left) != scratch_.queue_.level() ||
                   (tariff_.alternates && points_left_[is_even ? cell + slots_ : cell] >
                                              left + (is_even ? tariff_.one_point : 0));
        }
        return false;
    }

    BucketQueue::Level level_of(Quanta left) const {
        return static_cast<BucketQueue::Level>(all_points - left) >> level_shift_;
    }

    void expand_all(std::span<const Node> nodes) {
        Node* const first = scratch_.improved_.data();
        Node* improved = first;
        for (std::size_t position = 0; const Node node : nodes) {
            look_ahead(nodes, position++);
            const Slot cell = cell_of(node);
            sheet_.touch(cell);
            const Quanta left = points_left_[node];
            if (left <= exhausted_ || node >= ended_ || is_outdone(node, cell, left)) {
                continue;
            }
            improved = expand(node, cell, left, improved);
            if (improved >= first + batch_size) {
                enqueue(std::exchange(improved, first));
            }
        }
        enqueue(improved);
    }

    /// This and each `try_` function append the nodes that they improve to a list, and return its
    /// new end.
    Node* expand(Node node, Slot cell, Quanta left, Node* improved) {
        if ((codes_[cell] & code::irregular) != 0) {
            return try_exits(plane_.exits_from(node), left, improved);
        }
        return may_halt_ ? try_neighbours<true>(cell, node - cell, left, improved)
                         : try_neighbours<false>(cell, node - cell, left, improved);
    }

    Node* try_step(Node to, Quanta left, Quanta floor, Node* improved) const {
        const Quanta known = points_left_[to];
        const Quanta offered = left & -static_cast<Quanta>(left > floor);
        // Given `std::max`, GCC branches round the store.
        const auto gains = static_cast<Quanta>(offered > known);
        points_left_[to] = known + ((offered - known) & -gains);
        *improved = to;
        return improved + gains;
    }

    Node* try_exits(std::span<const Exit> exits, Quanta left, Node* improved) const {
        const Quanta floor = floor_;
        for (const Exit exit : exits) {
            improved = try_step(exit.to, left - exit.price, floor, improved);
        }
        return improved;
    }

    /// `layer` is the first node of the unit's parity.
    template <bool MayHalt>
    Node* try_neighbours(Slot cell, Node layer, Quanta left, Node* improved) const {
        const Slot stride = stride_;
        const Quanta floor = floor_;
        const auto arrival = [&, ended = ended_](Node going_on, Slot to) {
            return to + (MayHalt && (codes_[to] & code::halts) != 0 ? ended : going_on);
        };
        const auto step = [&](Slot to) {
            improved = try_step(arrival(layer, to),
                                left - straight_[codes_[to] & code::price_class], floor, improved);
        };
        step(cell - 1);
        step(cell + 1);
        step(cell - stride);
        step(cell + stride);
        if constexpr (Shape == Grid::square8) {
            const Node next_layer = tariff_.alternates ? slots_ - layer : 0;
            const Quanta rest = left - (layer == 0 ? 0 : tariff_.one_point);
            const auto cut = [&](Slot beside, Slot above_or_below) {
                const Slot to = beside + above_or_below - cell;
                const std::int32_t flanks =
                    (codes_[beside] & code::open) + (codes_[above_or_below] & code::open);
                const CellCode usable = flanks >= flanks_needed_ ? code::price_class : 0;
                improved = try_step(arrival(next_layer, to), rest - diagonal_[codes_[to] & usable],
                                    floor, improved);
            };
            cut(cell - 1, cell - stride);
            cut(cell + 1, cell - stride);
            cut(cell - 1, cell + stride);
            cut(cell + 1, cell + stride);
        } else if constexpr (is_hex(Shape)) {
            const Slot along = Shape == Grid::hex_odd_r ? 1 : stride;
            const Slot across = Shape == Grid::hex_odd_r ? stride : 1;
            const Slot shifted = codes_[cell] / code::shifted % 2U;
            const Slot middle = cell - along + 2 * along * shifted;
            step(middle - across);
            step(middle + across);
        }
        return improved;
    }

    void enqueue(const Node* improved_end) {
        for (const Node* node = scratch_.improved_.data(); node != improved_end; ++node) {
            scratch_.queue_.push(*node, level_of(points_left_[*node]));
        }
    }

    BucketKernel& scratch_;
    const Mover& mover_;
    Plane& plane_;
    const Tariff& tariff_;
    Sheet& sheet_;
    const CellCode* codes_;
    Quanta* points_left_;
    Slot stride_;
    Slot slots_;
    Slot start_;
    Node ended_; ///< The first node in which the move has.
    PriceTable<Quanta> straight_;
    PriceTable<Quanta> diagonal_;
    std::int32_t level_shift_;
    std::int32_t flanks_needed_; ///< As a sum of `code::open` flags.
    bool may_halt_;
    SearchStates states_{all_points};
    Quanta points_ = all_points; ///< What this turn starts with.
    Quanta exhausted_ = 0;       ///< A unit with no more than this takes no further step.
    Quanta floor_ = 0;           ///< A step must leave more than this.
};

std::shared_ptr<const FieldStore> BucketKernel::solve(const Mover& mover, Plane& plane,
                                                      const RangeOptions& options) {
    sheet_.begin(plane);
    if (plane.grid() == Grid::square4) {
        return Search<Grid::square4>{*this, mover, plane}.run(options);
    }
    if (plane.grid() == Grid::square8) {
        return Search<Grid::square8>{*this, mover, plane}.run(options);
    }
    return shifts_rows(plane.grid()) ? Search<Grid::hex_odd_r>{*this, mover, plane}.run(options)
                                     : Search<Grid::hex_odd_q>{*this, mover, plane}.run(options);
}

} // namespace rangelab::detail
