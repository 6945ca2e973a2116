#pragma once

#include "bench/solver/contestant.hpp"
#include "bench/solver/step_graph.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace rangelab::bench {

/// Does a workload with a search that has a `Search(const StepGraph&)` constructor and a
/// `run(start, budget, visit)` that calls `visit(Node, Weight)` once for each node in range.
///
/// Graphs, start nodes and budgets are worked out beforehand, and no result has to be kept.
template <class Search> class GraphContestant final : public Contestant {
public:
    explicit GraphContestant(const Workload& workload) : task_{workload.task} {
        for (const Stage& stage : workload.stages) {
            std::map<std::uint32_t, Team*> teams;
            for (const Mover& mover : stage.movers) {
                detail::Identity anyone = mover.step_rules.detail_identity();
                anyone.unit = detail::Identity::nobody;
                Team*& team = teams[anyone.team];
                if (team == nullptr) {
                    team = &teams_.emplace_back(StepRules{stage.snapshot.detail_index(), anyone});
                }
                queries_.push_back(
                    {team, team->graph.node_of(mover.start), team->graph.weight_of(mover.move)});
            }
        }
        if (task_ == Task::threat) {
            prepare_threat(workload.stages.front().movers.front().attack);
        }
    }

    Digest run() override {
        Digest digest;
        if (task_ == Task::threat) {
            count_threats();
        } else if (task_ == Task::solve_and_visit) {
            visit_ranges([&](Cell cell, std::int64_t ticks) { digest.add_quickly(cell, ticks); });
        } else {
            for (const Query& query : queries_) {
                query.team->search.run(query.start, query.budget, [](Node, Weight) {});
            }
        }
        return digest;
    }

    Digest answers() override {
        Digest digest;
        if (task_ != Task::threat) {
            visit_ranges([&](Cell cell, std::int64_t ticks) { digest.add(cell, ticks); });
            return digest;
        }
        count_threats();
        for (const Cell cell : teams_.front().graph.rules.scenario().board.bounds()) {
            if (const std::uint16_t count = threats_[threat_frame_.index_of(cell)]; count != 0) {
                digest.add(cell, count);
            }
        }
        return digest;
    }

private:
    struct Team {
        explicit Team(const StepRules& rules) : graph{rules}, search{graph} {}

        StepGraph graph;
        Search search;
    };
    struct Query {
        Team* team = nullptr;
        Node start = 0;
        Weight budget = 0;
    };

    template <class Visit> void visit_ranges(Visit visit) {
        for (const Query& query : queries_) {
            const StepGraph& graph = query.team->graph;
            query.team->search.run(query.start, query.budget, [&](Node node, Weight weight) {
                visit(graph.cell_of(node), weight * graph.quantum);
            });
        }
    }

    void prepare_threat(AttackRange attack) {
        threat_frame_ = teams_.front().graph.frame.grown(attack.max);
        threats_.resize(threat_frame_.area());
        struck_by_.resize(threat_frame_.area());
        for (const Cell offset : CellRect{{}, 1, 1}.grown(attack.max)) {
            const std::int32_t distance = grid_distance(Grid::square4, {}, offset);
            if (distance >= attack.min && distance <= attack.max) {
                strikes_.push_back(static_cast<Node>(offset.y * threat_frame_.width + offset.x));
            }
        }
    }

    void count_threats() {
        std::ranges::fill(threats_, 0);
        for (const Query& query : queries_) {
            const StepGraph& graph = query.team->graph;
            const std::uint32_t striker = ++strikers_;
            query.team->search.run(query.start, query.budget, [&](Node node, Weight) {
                if (node != query.start && graph.may_stop[node] == 0) {
                    return;
                }
                const auto from = static_cast<Node>(threat_frame_.index_of(graph.cell_of(node)));
                for (const Node offset : strikes_) {
                    if (std::exchange(struck_by_[from + offset], striker) != striker) {
                        ++threats_[from + offset];
                    }
                }
            });
        }
    }

    Task task_;
    std::deque<Team> teams_;
    std::vector<Query> queries_;
    CellRect threat_frame_;
    std::vector<Node> strikes_; ///< Offsets in `threat_frame_`; negative ones wrap round.
    std::vector<std::uint16_t> threats_;
    std::vector<std::uint32_t> struck_by_;
    std::uint32_t strikers_ = 0;
};

} // namespace rangelab::bench
