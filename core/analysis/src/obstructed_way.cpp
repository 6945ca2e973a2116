#include "obstructed_way.hpp"

#include <rangelab/base/progress.hpp>

#include <algorithm>
#include <queue>
#include <tuple>
#include <unordered_map>

namespace rangelab::analysis {
namespace {

/// How unlikely an obstacle is to be the one that the designer has in mind.
using Weight = std::int32_t;
constexpr Weight movable_weight = 2;
constexpr Weight rule_weight = 5;
constexpr Weight wall_weight = 32;

constexpr std::size_t most_cells_searched = 60'000;

Weight weight_of(const StepRules& rules, const Obstacle& obstacle) {
    switch (obstacle.refusal) {
    case Refusal::none:
        return 0;
    case Refusal::void_cell:
    case Refusal::terrain:
        return wall_weight;
    case Refusal::edge:
        return is_door(edge_crossed(rules, obstacle.step).type) ? movable_weight : wall_weight;
    case Refusal::corner:
    case Refusal::climb:
    case Refusal::drop:
        return rule_weight;
    default:
        return movable_weight;
    }
}

/// A refused diagonal can hide its true cause, which a way through one of its flanks shows.
bool better_told_by_flanks(const StepRules& rules, const Obstacle& obstacle) {
    const Step& step = obstacle.step;
    if (obstacle.refusal == Refusal::none || step.link ||
        share_side(rules.scenario().board.grid, step.from, step.to)) {
        return false;
    }
    const detail::SnapshotIndex& index = *rules.detail_index();
    return obstacle.refusal != Refusal::corner || !index.edges_at(step.from).empty() ||
           !index.edges_at(step.to).empty();
}

/// A* by the weight of the obstacles, then by the number of steps. It floods what it can reach
/// freely before it crosses anything, so it should begin on the smaller side of the divide.
class WaySearch {
public:
    WaySearch(const StepGraph& graph, Cell target, bool backwards, std::optional<Culprit> shunned)
        : graph_{&graph}, backwards_{backwards}, root_{backwards ? target : graph.mover().start},
          goal_{backwards ? graph.mover().start : target}, shunned_{shunned} {}

    std::optional<ObstructedWay> run(const std::stop_token& cancel) {
        offer(root_, {});
        while (!open_.empty() && visits_.size() < most_cells_searched) {
            base::throw_if_cancelled(cancel);
            const Cell cell = std::get<Cell>(open_.top());
            open_.pop();
            if (cell == goal_) {
                return way();
            }
            if (!std::exchange(visits_.at(cell).closed, true)) {
                expand(cell);
            }
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Weight weight = 0;
        std::int32_t steps = 0;
        Obstacle via{};
        bool closed = false;
    };
    /// Weight, estimated steps in all, estimated steps left.
    using Key = std::tuple<Weight, std::int32_t, std::int32_t, Cell>;

    const StepRules& rules() const { return graph_->mover().step_rules; }

    void offer(Cell cell, const Visit& visit) {
        const auto [held, is_new] = visits_.try_emplace(cell, visit);
        Visit& best = held->second;
        if (is_new || (!best.closed &&
                       std::tie(visit.weight, visit.steps) < std::tie(best.weight, best.steps))) {
            best = visit;
            const std::int32_t left = grid_distance(rules().scenario().board.grid, cell, goal_);
            open_.emplace(visit.weight, visit.steps + left, left, cell);
        }
    }

    void expand(Cell cell) {
        const Visit here = visits_.at(cell);
        const auto take = [&](const Step& step) {
            const Obstacle via{step, graph_->refusal_of(step)};
            const bool shunned =
                via.refusal != Refusal::none && shunned_ && culprit_of(rules(), via) == *shunned_;
            if (!better_told_by_flanks(rules(), via)) {
                const Weight weight = shunned ? 2 * wall_weight : weight_of(rules(), via);
                offer(backwards_ ? step.from : step.to,
                      {here.weight + weight, here.steps + 1, via});
            }
        };
        if (backwards_) {
            graph_->for_each_step_into(cell, take);
        } else {
            for_each_step_from(rules(), cell, take);
        }
    }

    ObstructedWay way() const {
        ObstructedWay way{{goal_}, {}};
        while (way.cells.back() != root_) {
            const Obstacle& via = visits_.at(way.cells.back()).via;
            way.cells.push_back(backwards_ ? via.step.to : via.step.from);
            if (via.refusal != Refusal::none) {
                way.obstacles.push_back(via);
            }
        }
        if (!backwards_) {
            std::ranges::reverse(way.cells);
            std::ranges::reverse(way.obstacles);
        }
        return way;
    }

    const StepGraph* graph_;
    bool backwards_;
    Cell root_;
    Cell goal_;
    std::optional<Culprit> shunned_;
    std::unordered_map<Cell, Visit> visits_;
    std::priority_queue<Key, std::vector<Key>, std::greater<>> open_;
};

std::optional<ObstructedWay> search_from_either_end(const StepGraph& graph, Cell target,
                                                    std::optional<Culprit> shunned,
                                                    const std::stop_token& cancel) {
    auto way = WaySearch{graph, target, true, shunned}.run(cancel);
    return way ? way : WaySearch{graph, target, false, shunned}.run(cancel);
}

} // namespace

std::optional<ObstructedWay> least_obstructed_way(const StepGraph& graph, Cell target,
                                                  const std::stop_token& cancel) {
    return search_from_either_end(graph, target, std::nullopt, cancel);
}

bool closes_only_way(const StepGraph& graph, Cell target, const Obstacle& obstacle,
                     const std::stop_token& cancel) {
    const StepRules& rules = graph.mover().step_rules;
    if (weight_of(rules, obstacle) != movable_weight) {
        return false;
    }
    const Culprit culprit = culprit_of(rules, obstacle);
    const auto other = search_from_either_end(graph, target, culprit, cancel);
    return other && std::ranges::any_of(other->obstacles, [&](const Obstacle& met) {
               return weight_of(rules, met) == wall_weight || culprit_of(rules, met) == culprit;
           });
}

} // namespace rangelab::analysis
