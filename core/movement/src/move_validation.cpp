#include <rangelab/movement/move_validation.hpp>

#include "budget.hpp"
#include "label.hpp"

#include <rangelab/movement/detail/snapshot_index.hpp>

namespace rangelab {
namespace {

/// Prices a given list of cells. A link may parallel a diagonal and leave the other parity, so the
/// cheapest way to the latest cell is kept for each parity.
class MoveWalk {
public:
    explicit MoveWalk(const Mover& mover)
        : mover_{mover}, labels_{{.arrival = {.cell = mover.start, .parity = mover.parity}}} {}

    Refusal extend_to(Cell to) {
        const Cell from = labels_.back().arrival.cell;
        if (latest_ != 0 && mover_.step_rules.halts_at(from)) {
            return Refusal::zone;
        }
        arrivals_ = {};
        refusal_ = Refusal::not_a_step;
        for (std::size_t label = latest_; label < labels_.size(); ++label) {
            const DiagonalParity parity = labels_[label].arrival.parity;
            try_step(label, {from, to, std::nullopt, parity});
            for (const detail::LinkExit exit : mover_.step_rules.detail_index()->links_from(from)) {
                try_step(label, {from, to, exit.link, parity});
            }
        }
        if (!arrivals_[0] && !arrivals_[1]) {
            return refusal_;
        }
        latest_ = labels_.size();
        for (const std::optional<detail::Label>& arrival : arrivals_) {
            if (arrival) {
                labels_.push_back(*arrival);
            }
        }
        return Refusal::none;
    }

    Route cheapest_route() const {
        const auto cost_of = [](const detail::Label& label) { return label.arrival.cost; };
        const auto latest = std::span{labels_}.subspan(latest_);
        return detail::route_along(labels_, *std::ranges::min_element(latest, {}, cost_of));
    }

private:
    void try_step(std::size_t label, const Step& step) {
        const StepVerdict verdict = mover_.step_rules.judge_step(step);
        if (!verdict.allowed()) {
            refusal_ = refusal_ == Refusal::not_a_step ? verdict.refusal : refusal_;
            return;
        }
        const Cost before = labels_[label].arrival.cost;
        const Cost after = before + verdict.bill.total();
        if (!detail::affords(mover_.step_rules.rules().last_step, mover_.budget(), before, after)) {
            refusal_ = Refusal::budget;
            return;
        }
        std::optional<detail::Label>& best = arrivals_[static_cast<std::size_t>(verdict.parity)];
        if (!best || after < best->arrival.cost) {
            best = {{step.to, after, Turn{}, step.link, verdict.parity},
                    static_cast<detail::LabelIndex>(label)};
        }
    }

    const Mover& mover_;
    std::vector<detail::Label> labels_;
    std::size_t latest_ = 0; ///< Where the labels of the latest cell begin.
    std::array<std::optional<detail::Label>, 2> arrivals_;
    Refusal refusal_ = Refusal::none;
};

} // namespace

MoveVerdict validate_move(const Mover& mover, std::span<const Cell> cells) {
    MoveWalk walk{mover};
    if (cells.empty() || cells.front() != mover.start) {
        return {Refusal::not_a_step, walk.cheapest_route()};
    }
    for (const Cell cell : cells.subspan(1)) {
        if (const Refusal refusal = walk.extend_to(cell); refusal != Refusal::none) {
            return {refusal, walk.cheapest_route()};
        }
    }
    const Cell end = cells.back();
    return {end == mover.start ? Refusal::none : mover.step_rules.judge_stop(end),
            walk.cheapest_route()};
}

Mover advanced(Mover mover, const Route& route) {
    mover.start = route.destination();
    mover.spent += route.cost();
    mover.parity = route.steps.back().parity;
    if (route.steps.size() > 1 && mover.step_rules.halts_at(mover.start)) {
        // No spending exhausts an unlimited move, so that one is cut down to what was spent.
        mover.move = mover.move.is_finite() ? mover.move : mover.spent;
        mover.spent = std::max(mover.spent, mover.move);
    }
    return mover;
}

} // namespace rangelab
