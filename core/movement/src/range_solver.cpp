#include <rangelab/movement/range_solver.hpp>

#include "index/snapshot_index.hpp"
#include "kernels/block_kernel.hpp"
#include "kernels/bucket_kernel.hpp"
#include "kernels/general_kernel.hpp"
#include "kernels/window_kernel.hpp"
#include "planes/plane_cache.hpp"

#include <rangelab/board/error.hpp>

#include <limits>

namespace rangelab {

struct RangeSolver::Scratch {
    detail::PlaneCache planes;
    detail::BlockKernel blocks;
    detail::BucketKernel buckets;
    detail::GeneralKernel general;
};

RangeSolver::RangeSolver() : scratch_{std::make_unique<Scratch>()} {}
RangeSolver::RangeSolver(RangeSolver&& other) noexcept = default;
RangeSolver& RangeSolver::operator=(RangeSolver&& other) noexcept = default;
RangeSolver::~RangeSolver() = default;

RangeField RangeSolver::solve(const Mover& mover, const RangeOptions& options) {
    if (options.cancel.stop_requested()) {
        throw Cancelled{};
    }
    // From the fastest kernel to the most general. Each declines what it cannot answer exactly.
    if (detail::Plane* plane = scratch_->planes.plane_for(mover)) {
        std::shared_ptr<const detail::FieldStore> field;
        if (options.last_turn <= Turn{}) {
            field = detail::solve_in_window(mover, *plane);
            if (!field) {
                field = scratch_->blocks.solve(mover, *plane, options.cancel);
            }
        }
        if (!field) {
            field = scratch_->buckets.solve(mover, *plane, options);
        }
        if (field) {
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
