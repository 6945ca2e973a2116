#include "kernels/step_kernel.hpp"

#include "rules/judge.hpp"

#include <bit>

namespace rangelab::detail {
namespace {

constexpr std::int32_t most_steps = 48;
constexpr std::int32_t most_turns = 12;
constexpr std::int32_t always_whole_radius = 8;

std::optional<StepBudget::Allowance> allowance_of(const Budget& budget, const Tariff& tariff) {
    const Quanta limit = tariff.quanta_of(
        budget.last_step == LastStep::any ? budget.points - Cost::from_ticks(1) : budget.points);
    if (limit >= (tariff.may_end_move ? barred / 2 : barred) - 1) {
        return std::nullopt;
    }
    return {{static_cast<Lane>(limit * tariff.lanes_a_quantum()), budget.last_step,
             limit / tariff.cheapest}};
}

std::int32_t steps_of(const StepBudget::Allowance& turn) {
    return turn.last_step == LastStep::any
               ? turn.rounds + 1
               : std::max(turn.rounds, turn.last_step == LastStep::first ? 1 : 0);
}

/// Whether the range touches a side of the window beyond which the board goes on.
bool touches_rim(const StepWindow& window, CellRect board) {
    const CellRect frame = window.frame;
    const CellBits reached{window.out.reached};
    const auto touches = [&](Cell first, std::int32_t count, std::int32_t stride) {
        bool any = false;
        for (std::size_t position = frame.index_of(first); count > 0;
             --count, position += static_cast<std::size_t>(stride)) {
            any |= reached.has(position);
        }
        return any;
    };
    const Cell first = frame.origin;
    const Cell last = frame.last();
    return (first.y > board.origin.y && touches(first, frame.width, 1)) ||
           (first.x > board.origin.x && touches(first, frame.height, frame.width)) ||
           (last.y < board.last().y && touches({first.x, last.y}, frame.width, 1)) ||
           (last.x < board.last().x && touches({last.x, first.y}, frame.height, frame.width));
}

/// The board's links, if the mover may get to one. They lead anywhere, so a window that follows
/// them has to be the whole board: on a large one, there are none.
std::span<const StepTable::Hop> hops_within(std::int32_t steps, Cell start, Plane& plane) {
    constexpr std::size_t largest_board = 512;
    constexpr std::size_t most_links = 16;
    const CellRect board = plane.layout().board();
    if (board.area() > largest_board || board.width > StepWindow::max_width ||
        plane.rules().detail_index()->setting().fixtures->origin().board.links.size() >
            most_links) {
        return {};
    }
    const std::span<const StepTable::Hop> hops = plane.steps().hops(plane);
    const bool is_near = std::ranges::any_of(hops, [&](const StepTable::Hop& hop) {
        return grid_distance(plane.grid(), start, hop.from) <= steps;
    });
    return is_near ? hops : std::span<const StepTable::Hop>{};
}

bool may_overflow(const StepBudget& budget, Plane& plane) {
    const Tariff& tariff = plane.tariff();
    const std::int64_t dearest =
        std::int64_t{plane.steps().dearest()} + (tariff.alternates ? tariff.one_point : 0) + 1;
    return tariff.last_step != LastStep::afford &&
           std::max(budget.now.limit, budget.later.limit) + dearest * tariff.lanes_a_quantum() >=
               barred;
}

} // namespace

std::optional<StepBudget> StepKernel::budget_for(const Mover& mover, const Tariff& tariff,
                                                 Turn last_turn) {
    const Budgets budgets{mover, tariff.last_step};
    const auto now = allowance_of(budgets.of(Turn{}), tariff);
    const auto later = last_turn > Turn{} ? allowance_of(budgets.of(last_turn), tariff) : now;
    if (!now || !later || last_turn.number > most_turns ||
        std::endian::native != std::endian::little) {
        return std::nullopt;
    }
    const std::int32_t turns = std::max(last_turn.number, 1);
    const std::int32_t steps = steps_of(*now) + (turns - 1) * steps_of(*later);
    return steps <= most_steps ? std::optional{StepBudget{turns, *now, *later, steps}}
                               : std::nullopt;
}

std::shared_ptr<const FieldStore> StepKernel::solve(const Mover& mover, Plane& plane,
                                                    const StepBudget& budget) {
    plane.steps().begin(plane.layout());
    // A shared plane takes the mover for an ally that lifts the zone from its start.
    std::optional<StepTable::Steps> own_steps;
    if (plane.tariff().zoc != ZoneOfControl::none && plane.rules().rules().zoc_ally_lifts) {
        own_steps = plane.steps().judged(Judge{mover.step_rules}, plane.tariff(), mover.start);
    }
    const CellRect board = plane.layout().board();
    const std::int32_t steps = budget.steps;
    const std::span<const StepTable::Hop> hops = own_steps && own_steps->marks != 0
                                                     ? std::span<const StepTable::Hop>{}
                                                     : hops_within(steps, mover.start, plane);
    const std::int32_t widest = std::min(steps, (StepWindow::max_width - 1) / 2);
    const std::int32_t hoped =
        std::min(std::max(steps * share_ / whole_share, always_whole_radius), widest);
    for (const std::int32_t radius : {hoped, widest}) {
        const CellRect frame =
            hops.empty() ? CellRect{mover.start, 1, 1}.grown(radius).intersection(board) : board;
        if (scratch_.size() < StepWindow::scratch_for(frame)) {
            scratch_ = ZeroedArray<Lane>{StepWindow::scratch_for(frame)};
        }
        auto field = std::make_shared<StepField>(mover, plane.tariff(), frame, budget.turns);
        const StepWindow window{
            frame, mover.start, mover.parity,    own_steps ? &*own_steps : nullptr,
            hops,  &budget,     scratch_.data(), field->arrays()};
        StepOutcome outcome = relax_steps(plane, window);
        if (outcome == StepOutcome::unpriced) {
            plane.steps().prepare(plane, window.frame);
            outcome = relax_steps(plane, window);
        }
        if (outcome != StepOutcome::solved || may_overflow(budget, plane)) {
            return nullptr;
        }
        if (radius == steps || !touches_rim(window, board)) {
            share_ = std::max(share_ - (radius > always_whole_radius ? 1 : 0), 0);
            return field;
        }
        share_ = std::min((radius + 2) * whole_share / steps + whole_share / 16, 2 * whole_share);
        if (radius == widest) {
            break;
        }
    }
    return nullptr;
}

} // namespace rangelab::detail
