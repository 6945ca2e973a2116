#pragma once

#include <rangelab/movement/move_validation.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <optional>
#include <vector>

namespace rangelab::editor {

/// The part of a move that the player has fixed, by waypoints or by hand. It is priced as one move
/// from the start, so it is always affordable and a waypoint does not restart 5-10-5.
class RoutePlan {
public:
    explicit RoutePlan(Mover mover);

    const Mover& mover() const { return mover_; }
    const Route& route() const { return route_; }
    bool empty() const { return route_.steps.size() == 1; }
    /// The cells at which legs end, in order.
    std::vector<Cell> waypoints() const;

    /// The mover at the end of the plan, with the points that it has left.
    Mover onward() const { return advanced(mover_, route_); }
    /// The whole move: the plan, and then `leg`, which starts where the plan ends.
    MoveVerdict followed_by(const Route& leg) const;

    /// Fixes `leg`, a route from the range of `onward`, and makes its end a waypoint.
    void add_leg(const Route& leg);
    /// Back to the waypoint before, or to the start.
    void drop_leg();

    /// Follows a pointer that is drawing the route. A cell on the last leg cuts it back to there. A
    /// new cell is joined on, giving up as little of that leg as makes it affordable; if nothing
    /// does, the plan stays as it is. O(leg) searches at worst.
    void draw_to(Cell cell, RangeSolver& solver);
    /// Makes the end of what has been drawn a waypoint.
    void end_leg();

private:
    std::size_t fixed_steps() const { return leg_ends_.empty() ? 1 : leg_ends_.back(); }

    Mover mover_;
    Route route_;
    std::vector<std::size_t> leg_ends_; ///< The number of steps up to each waypoint.
};

} // namespace rangelab::editor
