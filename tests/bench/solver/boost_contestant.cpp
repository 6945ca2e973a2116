#include "bench/solver/graph_contestant.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS // Boost.Graph 1.74 includes some itself.
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace rangelab::bench {
namespace {

/// Boost.Graph at its quickest: compressed rows, no colour map, and only the touched distances
/// reset. The budget is enforced in the sum, which spares the customary exception.
class BoostSearch {
public:
    explicit BoostSearch(const StepGraph& steps)
        : graph_{compressed(steps)}, distances_(steps.node_count(), no_weight),
          predecessors_(steps.node_count()) {}

    template <class Visit> void run(Node start, Weight budget, Visit visit) {
        const auto within_budget = [budget](Weight cost, Weight price) {
            return cost + price <= budget ? cost + price : no_weight;
        };
        distances_[start] = 0;
        boost::dijkstra_shortest_paths_no_color_map_no_init(
            graph_, start, predecessors_.data(), distances_.data(), get(&Price::weight, graph_),
            get(boost::vertex_index, graph_), std::less<Weight>{}, within_budget, no_weight,
            Weight{0}, Recorder{{}, &settled_});
        for (const Node node : settled_) {
            visit(node, std::exchange(distances_[node], no_weight));
        }
        settled_.clear();
    }

private:
    struct Price {
        Weight weight = 0;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Price,
                                                     boost::no_property, Node, Node>;

    struct Recorder : boost::default_dijkstra_visitor {
        void examine_vertex(Node node, const Graph& /*graph*/) const { settled->push_back(node); }

        std::vector<Node>* settled;
    };

    static Graph compressed(const StepGraph& steps) {
        std::vector<std::pair<Node, Node>> ends;
        std::vector<Price> prices;
        for (Node node = 0; node < steps.node_count(); ++node) {
            for (const StepGraph::Arc arc : steps.arcs_from(node)) {
                ends.emplace_back(node, arc.to);
                prices.push_back({arc.weight});
            }
        }
        return {boost::edges_are_sorted, ends.begin(), ends.end(), prices.begin(),
                static_cast<Node>(steps.node_count())};
    }

    Graph graph_;
    std::vector<Weight> distances_;
    std::vector<Node> predecessors_;
    std::vector<Node> settled_;
};

} // namespace

std::unique_ptr<Contestant> boost_contestant(const Workload& workload) {
    return std::make_unique<GraphContestant<BoostSearch>>(workload);
}

} // namespace rangelab::bench
