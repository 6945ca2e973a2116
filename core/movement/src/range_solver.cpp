#include <rangelab/movement/range_solver.hpp>

#include "index/snapshot_index.hpp"
#include "kernels/block_kernel.hpp"
#include "kernels/bucket_kernel.hpp"
#include "kernels/general_kernel.hpp"
#include "kernels/patience.hpp"
#include "kernels/step_kernel.hpp"
#include "kernels/window_kernel.hpp"
#include "planes/plane_cache.hpp"

#include <rangelab/board/error.hpp>

#include <limits>

namespace rangelab {

using Store = std::shared_ptr<const detail::FieldStore>;

struct RangeSolver::Scratch {
    detail::PlaneCache planes;
    detail::Patience with_windows;
    detail::Patience with_steps;
    detail::StepKernel steps;
    detail::BlockKernel blocks;
    detail::BucketKernel buckets;
    detail::GeneralKernel general;

    /// From the fastest kernel to the most general. Each declines what it cannot answer exactly.
    Store solve_on(detail::Plane& plane, const Mover& mover, const RangeOptions& options) {
        const bool one_turn = options.last_turn <= Turn{};
        if (const auto budget = detail::window_budget(mover, plane.tariff()); budget && one_turn) {
            if (Store field = with_windows.attempt(
                    [&] { return detail::solve_in_window(mover, plane, *budget); })) {
                return field;
            }
        }
        if (const auto budget =
                detail::StepKernel::budget_for(mover, plane.tariff(), options.last_turn)) {
            if (Store field =
                    with_steps.attempt([&] { return steps.solve(mover, plane, *budget); })) {
                return field;
            }
        } else if (Store field = one_turn ? blocks.solve(mover, plane, options.cancel) : nullptr) {
            return field;
        }
        return buckets.solve(mover, plane, options);
    }
};

RangeSolver::RangeSolver() : scratch_{std::make_unique<Scratch>()} {}
RangeSolver::RangeSolver(RangeSolver&& other) noexcept = default;
RangeSolver& RangeSolver::operator=(RangeSolver&& other) noexcept = default;
RangeSolver::~RangeSolver() = default;

RangeField RangeSolver::solve(const Mover& mover, const RangeOptions& options) {
    if (options.cancel.stop_requested()) {
        throw Cancelled{};
    }
    if (detail::Plane* plane = scratch_->planes.plane_for(mover)) {
        if (Store field = scratch_->solve_on(*plane, mover, options)) {
            return RangeField{std::move(field)};
        }
    }
    return scratch_->general.solve(mover, options);
}

std::optional<Route> RangeSolver::find_route(const Mover& mover, Cell target,
                                             const std::stop_token& cancel) {
    const CellRect board = mover.step_rules.detail_index()->setting().tiles.bounds();
    // A start off the board is an error, which is left for the search to report.
    const bool needs_entry = target != mover.start && board.contains(mover.start);
    if (!board.contains(target) ||
        (needs_entry && !mover.step_rules.entry_verdict(target).allowed())) {
        return std::nullopt;
    }
    // A* pays about 64 times what a fast kernel does for a cell, so past that share it has lost.
    const std::size_t max_labels = scratch_->planes.plane_for(mover) != nullptr
                                       ? std::max<std::size_t>(board.area() / 64, 1024)
                                       : std::numeric_limits<std::size_t>::max();
    auto [gave_up, route] = scratch_->general.find_route(mover, target, max_labels, cancel);
    return gave_up ? solve(mover, {.cancel = cancel}).route_to(target) : std::move(route);
}

} // namespace rangelab
