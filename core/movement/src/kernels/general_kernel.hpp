#pragma once

#include "kernels/distance_bound.hpp"
#include "kernels/label_pages.hpp"

#include <rangelab/movement/detail/search_trace.hpp>
#include <rangelab/movement/range_solver.hpp>

namespace rangelab::detail {

/// Dijkstra's search over (cell, diagonal parity, move ended or not), turn by turn, asking
/// `StepRules` about every step. It handles every rule, and it defines the result that any faster
/// kernel must match.
///
/// Ties: of the states from which a step gives a state exactly its cost, the predecessor is the
/// first in `neighbours` order, then by link in file order, even parity before odd. A cell reports
/// its cheapest state; of equals, one that goes on, and then the even one.
class GeneralKernel {
public:
    RangeField solve(const Mover& mover, const RangeOptions& options);

    struct RouteSearch {
        bool gave_up = false;
        std::optional<Route> route{};
    };
    /// A*, which gives up once it holds more than `max_labels` states. `target` is on the board.
    RouteSearch find_route(const Mover& mover, Cell target, std::size_t max_labels,
                           const std::stop_token& cancel);

    std::vector<SearchEvent> trace(const Mover& mover);

private:
    class Search;

    struct Candidate {
        Cost priority;
        LabelIndex label = LabelIndex::none;

        friend auto operator<=>(const Candidate&, const Candidate&) = default;
    };
    struct LabelState {
        std::uint32_t tie_rank = 0;
        bool settled = false;
    };

    LabelPages pages_;
    std::vector<Label> labels_;
    std::vector<LabelState> states_; ///< One for each label.
    std::vector<Candidate> frontier_;
    std::vector<Cell> reached_;
};

} // namespace rangelab::detail
