#include "bench/solver/graph_contestant.hpp"

#include <functional>
#include <queue>

namespace rangelab::bench {
namespace {

/// The steps of a four-way grid on which only the cell entered matters: a flat array of prices.
class EntryPrices {
public:
    explicit EntryPrices(const StepGraph& graph)
        : prices_(graph.node_count()), width_{static_cast<Node>(graph.frame.width)} {
        for (const StepGraph::Arc arc : graph.arcs) {
            prices_[arc.to] = static_cast<std::uint8_t>(arc.weight);
        }
    }

    template <class Relax> void for_each_from(Node node, Relax relax) const {
        for (const Node next : {node - 1, node + 1, node - width_, node + width_}) {
            if (prices_[next] != 0) {
                relax(next, prices_[next]);
            }
        }
    }

private:
    std::vector<std::uint8_t> prices_; ///< 0 where there is no entry.
    Node width_;
};

/// The steps of any board: flat arrays of arcs, with corners and every other rule worked in.
class ArcLists {
public:
    explicit ArcLists(const StepGraph& graph) : graph_{graph} {}

    template <class Relax> void for_each_from(Node node, Relax relax) const {
        for (const StepGraph::Arc arc : graph_.arcs_from(node)) {
            relax(arc.to, arc.weight);
        }
    }

private:
    const StepGraph& graph_;
};

/// Dijkstra's search as a careful game programmer writes it: `std::priority_queue`, flat arrays,
/// generation stamps, and no allocation once the queue has grown.
template <class Steps> class TextbookSearch {
public:
    explicit TextbookSearch(const StepGraph& graph) : steps_{graph}, labels_(graph.node_count()) {}

    template <class Visit> void run(Node start, Weight budget, Visit visit) {
        const std::uint32_t generation = ++generation_;
        labels_[start] = {generation, 0, start};
        queue_.emplace(0, start);
        while (!queue_.empty()) {
            const Weight cost = queue_.top().first;
            const Node node = queue_.top().second;
            queue_.pop();
            if (cost > labels_[node].cost) {
                continue;
            }
            visit(node, cost);
            steps_.for_each_from(node, [&](Node next, Weight price) {
                const Weight total = cost + price;
                Label& label = labels_[next];
                if (total <= budget && (label.generation != generation || total < label.cost)) {
                    label = {generation, total, node};
                    queue_.emplace(total, next);
                }
            });
        }
    }

private:
    struct Label {
        std::uint32_t generation = 0;
        Weight cost = 0;
        Node predecessor = 0;
    };
    using Entry = std::pair<Weight, Node>;

    Steps steps_;
    std::vector<Label> labels_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::uint32_t generation_ = 0;
};

} // namespace

std::unique_ptr<Contestant> textbook_contestant(const Workload& workload) {
    const Scenario& scenario = workload.stages.front().snapshot.scenario();
    if (scenario.board.grid == Grid::square4 && scenario.rules == Rules{}) {
        return std::make_unique<GraphContestant<TextbookSearch<EntryPrices>>>(workload);
    }
    return std::make_unique<GraphContestant<TextbookSearch<ArcLists>>>(workload);
}

} // namespace rangelab::bench
