#include <rangelab/analysis/search_playback.hpp>

#include <unordered_map>

namespace rangelab::analysis {

using detail::SearchEvent;

SearchPlayback::SearchPlayback(const Mover& mover)
    : start_{mover.start}, events_{detail::trace_search(mover)} {
    for (std::size_t position = 0; position < events_.size(); ++position) {
        if (events_[position].kind != SearchEvent::Kind::settled) {
            continue;
        }
        if (!step_starts_.empty() && events_[step_starts_.back()].cost != events_[position].cost) {
            ring_ends_.push_back(step_starts_.size());
        }
        step_starts_.push_back(position);
    }
    ring_ends_.push_back(step_starts_.size());
}

SearchFrame SearchPlayback::frame(std::size_t step) const {
    step = std::min(step, steps());
    const std::size_t first_fresh = step == 0 ? 0 : step_starts_[step - 1];
    const std::size_t end = step == steps() ? events_.size() : step_starts_[step];

    SearchFrame frame;
    std::unordered_map<Cell, SearchCell> cells{{start_, SearchCell{.from = start_}}};
    for (std::size_t position = 0; position < end; ++position) {
        const SearchEvent& event = events_[position];
        const bool settles = event.kind == SearchEvent::Kind::settled;
        const auto [entry, is_new] = cells.try_emplace(event.cell);
        SearchCell& cell = entry->second;
        if (settles) {
            frame.current = event.cell;
        }
        if (is_new || event.cost <= cell.cost) {
            cell.ended = event.ended && (is_new || event.cost < cell.cost || cell.ended);
        }
        // Under alternating diagonals a cell is searched twice, and shows the cheaper of the two.
        if (cell.settled || (!is_new && event.cost > cell.cost)) {
            continue;
        }
        cell = {.settled = settles,
                .improved = cell.improved || (!is_new && event.from != cell.from),
                .fresh = position >= first_fresh,
                .cost = event.cost,
                .from = event.from,
                .ended = cell.ended};
        frame.settled += settles ? 1 : 0;
    }
    frame.cells = CellMap<SearchCell>{{cells.begin(), cells.end()}};
    return frame;
}

} // namespace rangelab::analysis
