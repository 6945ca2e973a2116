#include "bench/solver/graph_contestant.hpp"

#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

namespace rangelab::bench {
namespace {

/// LEMON's `Dijkstra` on its static digraph, stepped until the budget runs out.
class LemonSearch {
public:
    explicit LemonSearch(const StepGraph& steps) : search_{graph_, prices_} {
        std::vector<std::pair<int, int>> ends;
        for (Node node = 0; node < steps.node_count(); ++node) {
            for (const StepGraph::Arc arc : steps.arcs_from(node)) {
                ends.emplace_back(node, arc.to);
                prices_.by_arc.push_back(arc.weight);
            }
        }
        graph_.build(static_cast<int>(steps.node_count()), ends.begin(), ends.end());
        predecessors_.by_node.resize(steps.node_count());
        search_.predMap(predecessors_);
    }

    template <class Visit> void run(Node start, Weight budget, Visit visit) {
        search_.init();
        search_.addSource(Graph::node(static_cast<int>(start)));
        while (!search_.emptyQueue() && search_.currentDist(search_.nextNode()) <= budget) {
            const Graph::Node node = search_.processNextNode();
            visit(static_cast<Node>(Graph::index(node)), search_.dist(node));
        }
    }

private:
    using Graph = lemon::StaticDigraph;

    struct Prices {
        using Key = Graph::Arc;
        using Value = Weight;

        Weight operator[](Key arc) const {
            return by_arc[static_cast<std::size_t>(Graph::index(arc))];
        }

        std::vector<Weight> by_arc;
    };

    /// LEMON's own map of arcs uses allocator members that C++20 removed.
    struct Predecessors {
        using Key = Graph::Node;
        using Value = Graph::Arc;

        void set(Key node, Value arc) {
            by_node[static_cast<std::size_t>(Graph::index(node))] = arc;
        }

        std::vector<Value> by_node;
    };

    Graph graph_;
    Prices prices_;
    Predecessors predecessors_;
    lemon::Dijkstra<Graph, Prices>::SetPredMap<Predecessors>::Create search_;
};

} // namespace

std::unique_ptr<Contestant> lemon_contestant(const Workload& workload) {
    return std::make_unique<GraphContestant<LemonSearch>>(workload);
}

} // namespace rangelab::bench
