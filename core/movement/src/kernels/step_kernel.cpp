#include "kernels/step_kernel.hpp"

#include "rules/judge.hpp"

#include <bit>

namespace rangelab::detail {
namespace {

constexpr std::int32_t most_steps = 48;
constexpr std::int32_t most_turns = 12;
constexpr std::int32_t always_whole_radius = 8;

std::optional<StepWindow::Allowance> allowance_of(const Budget& budget, const Tariff& tariff) {
    const Quanta limit = tariff.quanta_of(
        budget.last_step == LastStep::any ? budget.points - Cost::from_ticks(1) : budget.points);
    if (limit >= barred / tariff.lanes_a_quantum() - 1) {
        return std::nullopt;
    }
    return {{static_cast<Lane>(limit * tariff.lanes_a_quantum()), budget.last_step,
             limit / tariff.cheapest}};
}

std::int32_t steps_of(const StepWindow::Allowance& turn) {
    return turn.last_step == LastStep::any
               ? turn.rounds + 1
               : std::max(turn.rounds, turn.last_step == LastStep::first ? 1 : 0);
}

std::int32_t steps_of(const StepWindow& window) {
    return steps_of(window.now) + (window.turns - 1) * steps_of(window.later);
}

/// Whether the range touches a side of the window beyond which the board goes on.
bool touches_rim(const StepWindow& window, CellRect board) {
    const CellRect frame = window.frame;
    Lane least = barred;
    const auto scan = [&](bool is_cut, Cell first, std::int32_t count, std::int32_t stride) {
        for (const Lane* cost = window.out.costs + frame.index_of(first); is_cut && count > 0;
             --count, cost += count > 0 ? stride : 0) {
            least = std::min(least, *cost);
        }
    };
    scan(frame.origin.y > board.origin.y, frame.origin, frame.width, 1);
    scan(frame.origin.x > board.origin.x, frame.origin, frame.height, frame.width);
    scan(frame.last().y < board.last().y, {frame.origin.x, frame.last().y}, frame.width, 1);
    scan(frame.last().x < board.last().x, {frame.last().x, frame.origin.y}, frame.height,
         frame.width);
    return least != barred;
}

/// Links lead anywhere, so a window that follows them has to be the whole board.
bool can_follow_links(const StepWindow& window, const Plane& plane) {
    constexpr std::size_t largest_board = 512;
    constexpr std::size_t most_links = 16;
    const CellRect board = plane.layout().board();
    return board.area() <= largest_board && board.width <= StepWindow::max_width &&
           plane.rules().detail_index()->setting().fixtures->origin().board.links.size() <=
               most_links &&
           (!window.steps_from_start || window.steps_from_start->marks == 0);
}

bool may_overflow(const StepWindow& window, Plane& plane) {
    const Tariff& tariff = plane.tariff();
    const std::int64_t dearest =
        std::int64_t{plane.steps().dearest()} + (tariff.alternates ? tariff.one_point : 0) + 1;
    return tariff.last_step != LastStep::afford &&
           std::max(window.now.limit, window.later.limit) + dearest * tariff.lanes_a_quantum() >=
               barred;
}

} // namespace

std::optional<StepWindow> StepKernel::window_for(const Mover& mover, const Tariff& tariff,
                                                 Turn last_turn) {
    const Budgets budgets{mover, tariff.last_step};
    const auto now = allowance_of(budgets.of(Turn{}), tariff);
    const auto later = last_turn > Turn{} ? allowance_of(budgets.of(last_turn), tariff) : now;
    if (!now || !later || last_turn.number > most_turns ||
        std::endian::native != std::endian::little) {
        return std::nullopt;
    }
    const StepWindow window{.frame = {},
                            .start = mover.start,
                            .parity = mover.parity,
                            .turns = std::max(last_turn.number, 1),
                            .now = *now,
                            .later = *later};
    return steps_of(window) <= most_steps ? std::optional{window} : std::nullopt;
}

std::shared_ptr<const FieldStore> StepKernel::solve(const Mover& mover, Plane& plane,
                                                    StepWindow window) {
    // A shared plane takes the mover for an ally that lifts the zone from its start.
    if (plane.tariff().zone_reach > 0 && plane.rules().rules().zoc_ally_lifts) {
        window.steps_from_start =
            plane.steps().judged(Judge{mover.step_rules}, plane.tariff(), mover.start);
    }
    const CellRect board = plane.layout().board();
    const std::int32_t steps = steps_of(window);
    if (can_follow_links(window, plane)) {
        const std::span<const StepTable::Hop> hops = plane.steps().hops(plane);
        if (std::ranges::any_of(hops, [&](const StepTable::Hop& hop) {
                return grid_distance(plane.grid(), mover.start, hop.from) <= steps;
            })) {
            window.hops = hops;
        }
    }
    const std::int32_t widest = std::min(steps, (StepWindow::max_width - 1) / 2);
    const std::int32_t hoped =
        std::min(std::max(steps * share_ / whole_share, always_whole_radius), widest);
    for (const std::int32_t radius : {hoped, widest}) {
        window.frame = !window.hops.empty()
                           ? board
                           : CellRect{mover.start, 1, 1}.grown(radius).intersection(board);
        if (scratch_.size() < StepWindow::scratch_for(window.frame)) {
            scratch_ = ZeroedArray<Lane>{StepWindow::scratch_for(window.frame)};
        }
        plane.steps().prepare(plane, window.frame);
        auto field = std::make_shared<StepField>(mover, plane.tariff(), window.frame, window.turns);
        window.scratch = scratch_.data();
        window.out = field->arrays();
        if (may_overflow(window, plane) || !relax_steps(plane, window)) {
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
