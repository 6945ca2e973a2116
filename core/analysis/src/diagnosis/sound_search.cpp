#include "sound_search.hpp"

#include <rangelab/base/progress.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <queue>
#include <utility>

namespace rangelab::analysis {
namespace {

class SoundSearch {
public:
    SoundSearch(StepGraph& graph, Turn last_turn, Debt debt)
        : graph_{graph}, last_turn_{last_turn}, debt_{debt} {}

    Listing run(const std::stop_token& cancel) {
        frontier_.push({graph_.start()});
        while (!frontier_.empty()) {
            base::throw_if_cancelled(cancel);
            const Label label = frontier_.top();
            frontier_.pop();
            settle(label);
        }
        std::vector<CellMap<ListedCell>::Entry> cells;
        for (std::size_t node = 0; node < records_.size(); ++node) {
            if (records_[node].listed) {
                cells.emplace_back(graph_.cell(node), *records_[node].listed);
            }
        }
        return listing_of(std::move(cells));
    }

private:
    using Moment = std::pair<Turn, Cost>;

    struct Label {
        Footing at;
        Cost owed{}; ///< At the start of its turn.

        Moment moment() const { return {at.turn, at.spent}; }
        bool operator>(const Label& other) const { return moment() > other.moment(); }
    };
    struct Record {
        std::optional<ListedCell> listed;
        std::optional<Moment> fresh_start;          ///< The earliest turn that can begin here.
        std::array<std::optional<Turn>, 4> settled; ///< By parity and ending.
    };

    /// False if the search has been here as well off before.
    bool claim(const Label& label) {
        records_.resize(graph_.size());
        Record& record = records_[label.at.node];
        std::optional<Turn>& settled =
            record.settled[(label.at.ended ? 2U : 0U) + static_cast<std::size_t>(label.at.parity)];
        return !(record.fresh_start && *record.fresh_start < label.moment()) &&
               std::exchange(settled, label.at.turn) != label.at.turn;
    }

    void list(const Label& label) {
        ListedCell cell = graph_.listed(label.at);
        if (debt_ == Debt::hidden) {
            cell.cost = cell.cost - label.owed;
            cell.budget = cell.budget - label.owed;
        }
        std::optional<ListedCell>& listed = records_[label.at.node].listed;
        if (!listed) {
            listed = cell;
        } else if (listed->turn == cell.turn) {
            listed->left = std::max(listed->left, cell.left);
        }
    }

    void rest(const Footing& at) {
        const std::int64_t move = graph_.mover().move.ticks();
        const std::int64_t owed =
            debt_ == Debt::forgiven ? 0 : (at.spent - graph_.budget(at.turn)).ticks();
        if (move == 0 || at.turn == last_turn_) {
            return;
        }
        const std::int64_t turn = at.turn.number + 1 + owed / move;
        if (turn > last_turn_.number && debt_ != Debt::capped) {
            return;
        }
        const Moment next{
            Turn{static_cast<std::int32_t>(std::min<std::int64_t>(turn, last_turn_.number))},
            Cost::from_ticks(owed % move)};
        std::optional<Moment>& earliest = records_[at.node].fresh_start;
        if (!earliest || next < *earliest) {
            earliest = next;
            frontier_.push({{at.node, next.first, next.second}, next.second});
        }
    }

    void settle(const Label& label) {
        if (!claim(label)) {
            return;
        }
        list(label);
        if (graph_.may_stop(label.at.node)) {
            rest(label.at);
        }
        if (label.at.ended) {
            return;
        }
        for (const StepGraph::Arc& arc : graph_.arcs_from(label.at.node)) {
            const Footing next = StepGraph::after(label.at, arc);
            if (arc.price.is_finite() && graph_.affords(label.at, next)) {
                frontier_.push({next, label.owed});
            }
        }
    }

    StepGraph& graph_;
    Turn last_turn_;
    Debt debt_;
    std::vector<Record> records_; ///< By node.
    std::priority_queue<Label, std::vector<Label>, std::greater<>> frontier_;
};

} // namespace

Listing search_soundly(StepGraph& graph, Turn last_turn, Debt debt, const std::stop_token& cancel) {
    return SoundSearch{graph, last_turn, debt}.run(cancel);
}

} // namespace rangelab::analysis
