#pragma once

#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/range_field.hpp>

#include <memory>
#include <optional>
#include <stop_token>

namespace rangelab {

struct RangeOptions {
    Turn last_turn{};         ///< Look this many turns ahead.
    std::stop_token cancel{}; ///< When triggered, the query throws `Cancelled`.
};

/// Answers range and route queries. It holds only scratch memory and caches, so no query affects
/// another's result. Keep one for each thread and reuse it, also across snapshots: it recompiles
/// only the parts of the board that changed.
class RangeSolver {
public:
    RangeSolver();
    RangeSolver(RangeSolver&& other) noexcept;
    RangeSolver& operator=(RangeSolver&& other) noexcept;
    ~RangeSolver();

    /// Every cell that the mover can reach. O(n log n) at worst for n cells reached, whatever the
    /// board's size. Throws `Error` if the start is off the board.
    RangeField solve(const Mover& mover, const RangeOptions& options = {});

    /// The very route that `solve(mover).route_to(target)` gives, found by A* for as long as that
    /// is quicker than the whole field. For a far target, set the mover's `move` to
    /// `Cost::unlimited()`.
    std::optional<Route> find_route(const Mover& mover, Cell target,
                                    const std::stop_token& cancel = {});

private:
    struct Scratch;
    std::unique_ptr<Scratch> scratch_;
};

} // namespace rangelab
