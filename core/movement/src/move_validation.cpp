#include <rangelab/movement/move_validation.hpp>

#include "rules/budget.hpp"
#include "rules/label.hpp"

namespace rangelab {
namespace {

/// Prices a given list of cells. A link may parallel a step, and leave the other parity or go on
/// where the step ends the move, so the cheapest way to the latest cell is kept for each such
/// state.
class MoveWalk {
public:
    explicit MoveWalk(const Mover& mover)
        : rules_{mover.step_rules},
          budget_{detail::Budgets{mover, rules_.rules().last_step}.of(Turn{})},
          labels_{{.arrival = {.cell = mover.start, .parity = mover.parity}}} {}

    Refusal extend_to(Cell to) {
        arrivals_ = {};
        refusal_ = Refusal::not_a_step;
        const auto goes_on = [](const detail::Label& label) { return !label.arrival.ended; };
        if (std::ranges::none_of(std::span{labels_}.subspan(latest_), goes_on)) {
            const Route route = cheapest_route();
            const Ending ending = rules_.judge_step(route.step_into(route.steps.size() - 1)).ending;
            return ending == Ending::zone ? Refusal::zone : Refusal::ended;
        }
        rules_.for_each_step_from(labels_.back().arrival.cell, [&](const Step& step) {
            for (std::size_t label = latest_; step.to == to && label < labels_.size(); ++label) {
                if (goes_on(labels_[label])) {
                    try_step(label, step);
                }
            }
        });
        const std::size_t next = labels_.size();
        for (const std::optional<detail::Label>& arrival : arrivals_) {
            if (arrival) {
                labels_.push_back(*arrival);
            }
        }
        if (labels_.size() == next) {
            return refusal_;
        }
        latest_ = next;
        return Refusal::none;
    }

    Route cheapest_route() const {
        const auto cost_of = [](const detail::Label& label) { return label.arrival.cost; };
        const auto latest = std::span{labels_}.subspan(latest_);
        return detail::route_along(labels_, *std::ranges::min_element(latest, {}, cost_of));
    }

private:
    void try_step(std::size_t label, Step step) {
        step.parity = labels_[label].arrival.parity;
        const StepVerdict verdict = rules_.judge_step(step);
        if (!verdict.allowed()) {
            refusal_ = refusal_ == Refusal::not_a_step ? verdict.refusal : refusal_;
            return;
        }
        const Cost before = labels_[label].arrival.cost;
        const RouteStep arrival{step.to,        before + verdict.bill.total(),
                                Turn{},         step.link,
                                verdict.parity, verdict.ends_move()};
        if (!budget_.affords(before, arrival.cost)) {
            refusal_ = Refusal::budget;
            return;
        }
        std::optional<detail::Label>& best = arrivals_[detail::state_of(arrival)];
        if (!best || arrival.cost < best->arrival.cost) {
            best = {arrival, static_cast<detail::LabelIndex>(label)};
        }
    }

    const StepRules& rules_;
    detail::Budget budget_;
    std::vector<detail::Label> labels_;
    std::size_t latest_ = 0; ///< Where the labels of the latest cell begin.
    std::array<std::optional<detail::Label>, detail::states_a_cell> arrivals_;
    Refusal refusal_ = Refusal::none;
};

bool turn_out_alike(const StepVerdict& a, const StepVerdict& b) {
    return a.refusal == b.refusal && a.ends_move() == b.ends_move() &&
           (!a.allowed() || a.bill.total() == b.bill.total());
}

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

MoveOutcome play_move(const Mover& mover, const Route& planned) {
    const StepRules& known = mover.step_rules;
    detail::Identity all_seeing = known.detail_identity();
    all_seeing.sees_hidden = true;
    Mover real = mover;
    real.step_rules = {known.detail_index(), all_seeing};
    const StepRules& truth = real.step_rules;

    const MoveVerdict verdict = validate_move(real, planned.cells());
    MoveOutcome outcome{verdict.route, !verdict.allowed()};
    const auto reveal = [&](const std::vector<UnitIndex>& units) {
        std::ranges::copy_if(units, std::back_inserter(outcome.revealed), [&](UnitIndex unit) {
            return !known.sees(unit) && std::ranges::count(outcome.revealed, unit) == 0;
        });
    };
    std::vector<RouteStep>& steps = outcome.route.steps;
    const std::size_t tried =
        std::min(steps.size() + (steps.back().ended ? 0 : 1), planned.steps.size());
    for (std::size_t position = 1; position < tried; ++position) {
        const Step step = planned.step_into(position);
        if (!turn_out_alike(known.judge_step(step), truth.judge_step(step))) {
            reveal(truth.units_met_at(step.to));
            reveal(truth.zone_holders(step.from));
            reveal(truth.zone_holders(step.to));
        }
    }
    while (steps.back().cell != mover.start &&
           truth.judge_stop(steps.back().cell) != Refusal::none) {
        reveal(truth.units_met_at(steps.back().cell));
        steps.pop_back();
    }
    return outcome;
}

Mover advanced(Mover mover, const Route& route) {
    mover.start = route.destination();
    mover.spent += route.cost();
    mover.parity = route.steps.back().parity;
    if (route.steps.back().ended ||
        (route.steps.size() > 1 && mover.step_rules.halts_at(mover.start))) {
        // No spending exhausts unlimited points, so those are cut down to what was spent.
        Cost& points = mover.points ? *mover.points : mover.move;
        points = points.is_finite() ? points : mover.spent;
        mover.spent = std::max(mover.spent, points);
    }
    return mover;
}

} // namespace rangelab
