#include "obstructed_way.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <algorithm>

namespace rangelab::analysis {
namespace {

constexpr Trespasser::Weight movable_weight = 2;
constexpr Trespasser::Weight rule_weight = 5;
constexpr Trespasser::Weight wall_weight = 32;

constexpr std::size_t most_cells_searched = 60'000;

/// A refused diagonal can hide its true cause, which a way through one of its flanks shows.
bool better_told_by_flanks(const StepRules& rules, const Step& step, Refusal refusal) {
    const Body body = rules.body_at(step.from);
    if (step.link || share_side(body.grid, step.from, step.to)) {
        return false;
    }
    const Snapshot snapshot = rules.snapshot();
    return refusal != Refusal::corner || body.size > 1 || !snapshot.edges_at(step.from).empty() ||
           !snapshot.edges_at(step.to).empty();
}

} // namespace

Trespasser::Trespasser(const Mover& mover)
    : mover_{mover}, one_cell_{mover.step_rules.as_size(1)} {}

Trespasser::Weight Trespasser::weight_of(const Obstacle& obstacle) const {
    const std::optional<EdgeIndex> edge = obstacle.culprit.edge;
    switch (obstacle.refusal) {
    case Refusal::void_cell:
    case Refusal::terrain:
        return wall_weight;
    case Refusal::edge:
    case Refusal::edge_inside:
        return edge && is_door(one_cell_.snapshot().edge_type(*edge)) ? movable_weight
                                                                      : wall_weight;
    case Refusal::corner:
    case Refusal::climb:
    case Refusal::drop:
    case Refusal::transition:
        return rule_weight;
    default:
        return movable_weight;
    }
}

Trespasser::Weight Trespasser::blocked_parts(const Step& step, Obstacle& obstacle) const {
    const Body body = mover_.step_rules.body_at(step.from);
    Weight blocked = 0;
    for (const Cell part : body.bounds()) {
        const Cell next = body.carry(part, step.to);
        if (!body.covers(part) || body.covers(next)) {
            continue;
        }
        if (!one_cell_.judge_step({part, next}).allowed()) {
            ++blocked;
        } else if (!obstacle.gap) {
            obstacle.gap = next;
        }
    }
    return blocked;
}

std::optional<Trespasser::Trespass> Trespasser::judge(const Step& step, bool is_last) const {
    const StepRules& rules = mover_.step_rules;
    const StepVerdict verdict = rules.judge_step(step);
    if (verdict.allowed()) {
        return verdict.ends_move() && !is_last
                   ? Trespass{movable_weight,
                              Obstacle{Refusal::none, verdict.ending, verdict.culprit}}
                   : Trespass{};
    }
    const bool large = mover_.body().size > 1;
    if (verdict.refusal == Refusal::not_a_step || (large && step.link) ||
        better_told_by_flanks(rules, step, verdict.refusal)) {
        return std::nullopt;
    }
    Obstacle obstacle{.refusal = verdict.refusal, .culprit = verdict.culprit};
    // A large body is held up least where there is a gap.
    const Weight parts = large ? std::max(blocked_parts(step, obstacle), 1) : 1;
    return Trespass{weight_of(obstacle) * parts, obstacle};
}

std::optional<ObstructedWay> Trespasser::search(Cell target, std::optional<Culprit> shunned,
                                                const std::stop_token& cancel) const {
    for (const bool backwards : {true, false}) {
        WaySearch search{*this, target, backwards, shunned};
        while (search.cells_seen() < most_cells_searched && search.advance()) {
            base::throw_if_cancelled(cancel);
        }
        if (std::optional<ObstructedWay> way = search.way()) {
            return way;
        }
    }
    return std::nullopt;
}

std::optional<ObstructedWay> Trespasser::way_to(Cell target, const std::stop_token& cancel) const {
    return search(target, std::nullopt, cancel);
}

bool Trespasser::closes_only_way(Cell target, const Obstacle& obstacle,
                                 const std::stop_token& cancel) const {
    if (weight_of(obstacle) != movable_weight) {
        return false;
    }
    const Culprit culprit = culprit_of(mover_.step_rules, obstacle);
    const std::optional<ObstructedWay> other = search(target, culprit, cancel);
    return other && std::ranges::any_of(other->obstacles, [&](const Obstacle& met) {
               return weight_of(met) == wall_weight ||
                      culprit_of(mover_.step_rules, met) == culprit;
           });
}

WaySearch::WaySearch(const Trespasser& trespasser, std::optional<Cell> target, bool backwards,
                     std::optional<Culprit> shunned)
    : trespasser_{&trespasser}, target_{target}, backwards_{backwards},
      root_{backwards && target ? *target : trespasser.mover().start},
      goal_{backwards ? trespasser.mover().start : target}, shunned_{shunned} {
    offer(root_, {});
}

bool WaySearch::advance() {
    if (open_.empty()) {
        return false;
    }
    const Cell cell = std::get<Cell>(open_.top());
    open_.pop();
    const bool was_closed = std::exchange(visits_.at(cell).closed, true);
    if (was_closed || cell == goal_) {
        return was_closed;
    }
    const auto take = [&](const Step& step) {
        const Cell next = backwards_ ? step.from : step.to;
        if (const auto seen = visits_.find(next); seen != visits_.end() && seen->second.closed) {
            return;
        }
        if (const std::optional<Visit> visit = visit_by(step, step.to == target_)) {
            offer(next, *visit);
        }
    };
    const StepRules& rules = trespasser_->mover().step_rules;
    if (backwards_) {
        rules.for_each_step_into(cell, take);
    } else {
        rules.for_each_step_from(cell, take);
    }
    return true;
}

std::optional<WaySearch::Visit> WaySearch::visit_by(const Step& step, bool is_last) const {
    const auto parent = visits_.find(backwards_ ? step.to : step.from);
    const std::optional<Trespasser::Trespass> trespass =
        parent == visits_.end() ? std::nullopt : trespasser_->judge(step, is_last);
    if (!trespass) {
        return std::nullopt;
    }
    const auto& [weight, obstacle] = *trespass;
    const bool shunned =
        obstacle && shunned_ && culprit_of(trespasser_->mover().step_rules, *obstacle) == *shunned_;
    const Visit& before = parent->second;
    const CellRect board = trespasser_->mover().step_rules.snapshot().tiles().bounds();
    const std::uint64_t entered = board.index_of(step.to);
    // Squared, so that two pairs of obstacles seldom have one sum.
    const std::uint64_t rank = obstacle ? entered * entered + board.index_of(step.from) : 0;
    return Visit{before.weight + (shunned ? 2 * wall_weight : weight),
                 before.steps + 1,
                 before.place_rank + rank,
                 parent->first,
                 obstacle,
                 obstacle ? step.to : before.last_obstructed};
}

void WaySearch::offer(Cell cell, const Visit& visit) {
    const auto [held, is_new] = visits_.try_emplace(cell, visit);
    Visit& best = held->second;
    if (is_new || visit.merit() < best.merit()) {
        best = visit;
        const std::int32_t left =
            grid_distance(trespasser_->mover().body().grid, cell, goal_.value_or(cell));
        open_.emplace(visit.weight, visit.steps + left, visit.place_rank, left, cell);
    }
}

std::optional<WaySearch::Visit> WaySearch::arrival_at(Cell cell) const {
    std::optional<Visit> best;
    trespasser_->mover().step_rules.for_each_step_into(cell, [&](const Step& step) {
        const std::optional<Visit> visit = visit_by(step, true);
        if (visit && (!best || visit->merit() < best->merit())) {
            best = visit;
        }
    });
    return best;
}

std::optional<ObstructedWay> WaySearch::way_from(Cell cell, const Visit& last) const {
    ObstructedWay way{{cell}, {}};
    for (const Visit* visit = &last; visit->steps > 0; visit = &visits_.at(visit->parent)) {
        way.cells.push_back(visit->parent);
        if (visit->obstacle) {
            way.obstacles.push_back(*visit->obstacle);
        }
    }
    if (!backwards_) {
        std::ranges::reverse(way.cells);
        std::ranges::reverse(way.obstacles);
    }
    return way.obstacles.empty() ? std::nullopt : std::optional{std::move(way)};
}

std::optional<ObstructedWay> WaySearch::way() const {
    const auto end = goal_ ? visits_.find(*goal_) : visits_.end();
    return end != visits_.end() && end->second.closed ? way_from(end->first, end->second)
                                                      : std::nullopt;
}

std::optional<Cell> WaySearch::last_obstructed(Cell cell) const {
    const std::optional<Visit> arrival = arrival_at(cell);
    return arrival && !arrival->obstacle ? arrival->last_obstructed : std::nullopt;
}

std::optional<ObstructedWay> WaySearch::way_to(Cell cell) const {
    const std::optional<Visit> arrival = arrival_at(cell);
    return arrival ? way_from(cell, *arrival) : std::nullopt;
}

} // namespace rangelab::analysis
