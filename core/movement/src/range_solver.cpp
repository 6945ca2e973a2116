#include <rangelab/movement/range_solver.hpp>

#include "general_kernel.hpp"

namespace rangelab {

struct RangeSolver::Scratch {
    detail::GeneralKernel general;
};

RangeSolver::RangeSolver() : scratch_{std::make_unique<Scratch>()} {}
RangeSolver::RangeSolver(RangeSolver&& other) noexcept = default;
RangeSolver& RangeSolver::operator=(RangeSolver&& other) noexcept = default;
RangeSolver::~RangeSolver() = default;

RangeField RangeSolver::solve(const Mover& mover, const RangeOptions& options) {
    return scratch_->general.solve(mover, options);
}

std::optional<Route> RangeSolver::find_route(const Mover& mover, Cell target,
                                             const std::stop_token& cancel) {
    return scratch_->general.find_route(mover, target, cancel);
}

} // namespace rangelab
