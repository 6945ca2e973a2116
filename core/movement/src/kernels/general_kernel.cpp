#include "kernels/general_kernel.hpp"

#include "fields/label_field.hpp"
#include "rules/budget.hpp"
#include "rules/judge.hpp"

#include <rangelab/board/error.hpp>

#include <limits>

namespace rangelab::detail {

/// One query, run in the kernel's scratch memory.
class GeneralKernel::Search {
public:
    struct Options {
        std::stop_token cancel{};
        const DistanceBound* goal = nullptr;
        std::size_t max_labels = std::numeric_limits<std::size_t>::max();
        std::vector<SearchEvent>* events = nullptr;
    };

    Search(GeneralKernel& scratch, const Mover& mover, Options options)
        : scratch_{scratch}, mover_{mover}, rules_{mover.step_rules}, judge_{rules_},
          budgets_{mover, rules_.rules().last_step}, options_{std::move(options)} {
        const CellRect board = judge_.index().setting().tiles.bounds();
        if (!board.contains(mover.start)) {
            throw Error{"the start " + to_string(mover.start) + " is off the board"};
        }
        scratch_.pages_.reset(board);
        scratch_.labels_.clear();
        scratch_.states_.clear();
        scratch_.frontier_.clear();
        scratch_.reached_.clear();
    }

    void run(Turn last_turn) {
        offer({.cell = mover_.start, .parity = mover_.parity}, LabelIndex::none, 0);
        drain_frontier();

        // A stop that has had its full turn can find nothing new, so each starts only one.
        std::size_t next_source = 0;
        while (turn_ < last_turn && next_source < scratch_.reached_.size()) {
            ++turn_.number;
            for (; next_source < scratch_.reached_.size(); ++next_source) {
                const LabelIndex source = scratch_.pages_[scratch_.reached_[next_source]].best;
                if (label(source).may_stop) {
                    expand(source, Cost{}, DiagonalParity::even);
                }
            }
            drain_frontier();
        }
    }

private:
    Label& label(LabelIndex index) { return scratch_.labels_[static_cast<std::size_t>(index)]; }
    LabelState& state(LabelIndex index) {
        return scratch_.states_[static_cast<std::size_t>(index)];
    }

    void drain_frontier() {
        std::vector<Candidate>& frontier = scratch_.frontier_;
        // A* goes on through every tie with the target's cost, to pick the route the field would.
        while (!frontier.empty() && frontier.front().priority <= goal_cost_ &&
               scratch_.labels_.size() <= options_.max_labels) {
            if (options_.cancel.stop_requested()) {
                throw Cancelled{};
            }
            std::ranges::pop_heap(frontier, std::greater{});
            const LabelIndex index = frontier.back().label;
            frontier.pop_back();
            if (!state(index).settled) {
                settle(index);
            }
        }
    }

    void settle(LabelIndex index) {
        state(index).settled = true;
        record(SearchEvent::Kind::settled, index);
        const RouteStep arrival = label(index).arrival;
        CellLabels& labels = scratch_.pages_[arrival.cell];
        if (labels.best == LabelIndex::none) {
            scratch_.reached_.push_back(arrival.cell);
            labels.best = index;
        }
        if (const RouteStep& best = label(labels.best).arrival; best.turn == turn_) {
            if (best.cost == arrival.cost && state_of(best) > state_of(arrival)) {
                labels.best = index;
            }
            if (!arrival.ended && labels.best_going_on == LabelIndex::none) {
                labels.best_going_on = index;
            }
        }
        if (options_.goal != nullptr && arrival.cell == options_.goal->target()) {
            goal_cost_ = std::min(goal_cost_, arrival.cost);
        }
        if (!arrival.ended) {
            expand(index, arrival.cost, arrival.parity);
        }
    }

    void expand(LabelIndex index, Cost spent, DiagonalParity parity) {
        rules_.for_each_step_from(label(index).arrival.cell, [&](Step step) {
            step.parity = parity;
            if (!is_finished(step.to)) {
                relax(index, spent, step);
            }
        });
    }

    void relax(LabelIndex previous, Cost spent, const Step& step) {
        const StepVerdict verdict = judge_.step(step);
        if (!verdict.allowed()) {
            return;
        }
        const Cost total = spent + verdict.bill.total();
        if (budgets_.of(turn_).affords(spent, total)) {
            offer({step.to, total, turn_, step.link, verdict.parity, verdict.ends_move()}, previous,
                  rank_of(step) * 2 + static_cast<std::uint32_t>(step.parity));
        }
    }

    /// Ascends in the order of `StepRules::for_each_step_into`.
    std::uint32_t rank_of(const Step& step) const {
        const Neighbours around = neighbours(judge_.index().setting().grid, step.to);
        const auto position =
            step.link
                ? around.size() + position_of(*step.link)
                : static_cast<std::size_t>(std::ranges::find(around, step.from) - around.begin());
        return static_cast<std::uint32_t>(position);
    }

    /// Whether no step into `cell` can change the result any more.
    bool is_finished(Cell cell) {
        const LabelIndex best = scratch_.pages_[cell].best;
        if (best == LabelIndex::none) {
            return false;
        }
        if (label(best).arrival.turn < turn_) {
            return label(best).may_stop; // A turn can start there, which beats passing through.
        }
        // Under A*, a settled cell can still gain a predecessor that wins the tie.
        return options_.goal == nullptr && !label(best).arrival.ended &&
               !rules_.rules().diagonal.alternates();
    }

    void offer(const RouteStep& arrival, LabelIndex previous, std::uint32_t tie_rank) {
        LabelIndex& index = scratch_.pages_[arrival.cell].latest[state_of(arrival)];
        const bool is_new = index == LabelIndex::none || label(index).arrival.turn != turn_;
        if (is_new) {
            index = static_cast<LabelIndex>(scratch_.labels_.size());
            scratch_.labels_.push_back(
                {.arrival = {.cost = Cost::blocked()},
                 .may_stop = arrival.cell == mover_.start || judge_.stop(arrival.cell).allowed()});
            scratch_.states_.emplace_back();
        }
        const Cost known = label(index).arrival.cost;
        if (arrival.cost > known || (arrival.cost == known && tie_rank >= state(index).tie_rank)) {
            return;
        }
        label(index).arrival = arrival;
        label(index).previous = previous;
        state(index).tie_rank = tie_rank;
        record(is_new ? SearchEvent::Kind::discovered : SearchEvent::Kind::improved, index);
        if (arrival.cost < known) {
            const Cost ahead =
                options_.goal != nullptr ? options_.goal->from(arrival.cell) : Cost{};
            scratch_.frontier_.push_back({arrival.cost + ahead, index});
            std::ranges::push_heap(scratch_.frontier_, std::greater{});
        }
    }

    void record(SearchEvent::Kind kind, LabelIndex index) {
        if (options_.events != nullptr) {
            const Label& own = label(index);
            const Label& before = own.previous == LabelIndex::none ? own : label(own.previous);
            options_.events->push_back(
                {kind, own.arrival.cell, before.arrival.cell, own.arrival.cost, own.arrival.ended});
        }
    }

    GeneralKernel& scratch_;
    const Mover& mover_;
    const StepRules& rules_;
    Judge judge_;
    Budgets budgets_;
    Options options_;
    Turn turn_;
    Cost goal_cost_ = Cost::unlimited();
};

RangeField GeneralKernel::solve(const Mover& mover, const RangeOptions& options) {
    Search{*this, mover, {.cancel = options.cancel}}.run(options.last_turn);
    std::ranges::sort(reached_);
    const Budgets budgets{mover, LastStep::afford};
    std::vector<LabelField::Entry> cells;
    cells.reserve(reached_.size());
    for (const Cell cell : reached_) {
        LabelField::Entry& entry = cells.emplace_back(LabelField::Entry{pages_[cell].best});
        if (const LabelIndex going_on = pages_[cell].best_going_on; going_on != LabelIndex::none) {
            const RouteStep& arrival = labels_[static_cast<std::size_t>(going_on)].arrival;
            entry.points_left = budgets.of(arrival.turn).points - arrival.cost;
        }
    }
    return RangeField{std::make_shared<LabelField>(mover, labels_, std::move(cells))};
}

GeneralKernel::RouteSearch GeneralKernel::find_route(const Mover& mover, Cell target,
                                                     std::size_t max_labels,
                                                     const std::stop_token& cancel) {
    const DistanceBound goal{mover.step_rules, target};
    Search{*this, mover, {.cancel = cancel, .goal = &goal, .max_labels = max_labels}}.run(Turn{});
    const LabelIndex best = pages_[target].best;
    if (labels_.size() > max_labels || best == LabelIndex::none) {
        return {.gave_up = labels_.size() > max_labels};
    }
    return {.route = route_along(labels_, labels_[static_cast<std::size_t>(best)])};
}

std::vector<SearchEvent> GeneralKernel::trace(const Mover& mover) {
    std::vector<SearchEvent> events;
    Search{*this, mover, {.events = &events}}.run(Turn{});
    return events;
}

std::vector<SearchEvent> trace_search(const Mover& mover) {
    return GeneralKernel{}.trace(mover);
}

} // namespace rangelab::detail
