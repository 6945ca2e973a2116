#pragma once

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/movement/detail/search_trace.hpp>

#include <optional>
#include <vector>

namespace rangelab::analysis {

/// What the search knows of a cell.
struct SearchCell {
    bool settled = false;  ///< Its cost is final; otherwise it is on the frontier.
    bool improved = false; ///< Its first predecessor has been replaced by a better one.
    bool fresh = false;    ///< The latest step changed it.
    Cost cost{};
    Cell from{};        ///< At the start, the cell itself.
    bool ended = false; ///< Every arrival at that cost ends the move, so it leads nowhere.

    friend bool operator==(const SearchCell&, const SearchCell&) = default;
};

struct SearchFrame {
    CellMap<SearchCell> cells;
    std::optional<Cell> current; ///< The cell that the latest step settled.
    std::size_t settled = 0;     ///< How many of `cells`; the rest are the frontier.
};

/// A recording of the search for one turn, to scrub through. A step settles one cell and looks at
/// its neighbours; a ring is a run of steps that settle cells at one cost.
class SearchPlayback {
public:
    explicit SearchPlayback(const Mover& mover);

    /// Frames run from 0, with only the start on the frontier, to this.
    std::size_t steps() const { return step_starts_.size(); }
    /// The number of steps after which each ring is complete, ascending.
    const std::vector<std::size_t>& ring_ends() const { return ring_ends_; }
    /// The state after that many steps. O(n log n) for n cells seen so far.
    SearchFrame frame(std::size_t step) const;

private:
    Cell start_;
    std::vector<detail::SearchEvent> events_;
    std::vector<std::size_t> step_starts_; ///< Positions in `events_`.
    std::vector<std::size_t> ring_ends_;
};

} // namespace rangelab::analysis
