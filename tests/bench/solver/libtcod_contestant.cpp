#include "bench/solver/graph_contestant.hpp"

#include <libtcod/path.h>

namespace rangelab::bench {
namespace {

/// libtcod's Dijkstra map. It has no budget, so the price callback refuses steps beyond it.
class LibtcodSearch {
public:
    explicit LibtcodSearch(const StepGraph& graph)
        : graph_{graph}, map_{TCOD_dijkstra_new_using_function(
                                  graph.frame.width, graph.frame.height, price_of, this,
                                  graph.rules.scenario().board.grid == Grid::square4 ? 0.0F : 1.0F),
                              TCOD_dijkstra_delete} {}

    template <class Visit> void run(Node start, Weight budget, Visit visit) {
        budget_ = budget;
        const auto width = static_cast<Node>(graph_.frame.width);
        TCOD_dijkstra_compute(map_.get(), static_cast<int>(start % width),
                              static_cast<int>(start / width));
        for (Node node = 0; node < graph_.node_count(); ++node) {
            if (map_->distances[node] != unreached) {
                visit(node, map_->distances[node] / scale);
            }
        }
    }

private:
    static constexpr unsigned scale = 100; ///< libtcod counts in hundredths.
    static constexpr unsigned unreached = 0xFFFF'FFFF;

    static float price_of(int from_x, int from_y, int to_x, int to_y, void* search) {
        const LibtcodSearch& self = *static_cast<const LibtcodSearch*>(search);
        const auto from = static_cast<Node>(from_y * self.graph_.frame.width + from_x);
        const auto to = static_cast<Node>(to_y * self.graph_.frame.width + to_x);
        for (const StepGraph::Arc arc : self.graph_.arcs_from(from)) {
            if (arc.to == to && self.map_->distances[from] / scale + arc.weight <= self.budget_) {
                return static_cast<float>(arc.weight);
            }
        }
        return 0;
    }

    const StepGraph& graph_;
    std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)> map_;
    Weight budget_ = 0;
};

} // namespace

std::unique_ptr<Contestant> libtcod_contestant(const Workload& workload) {
    // It knows no links, and its hundredths cannot hold a diagonal of 1.4142.
    const Scenario& scenario = workload.stages.front().snapshot.scenario();
    if (!scenario.board.links.empty() || scenario.rules.diagonal != Rules{}.diagonal) {
        return nullptr;
    }
    return std::make_unique<GraphContestant<LibtcodSearch>>(workload);
}

} // namespace rangelab::bench
