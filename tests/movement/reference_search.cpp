#include "reference_search.hpp"

#include <algorithm>

namespace rangelab::test {
namespace {

template <class Table, class Key> bool lower_to(Table& table, const Key& key, Cost cost) {
    if (table.contains(key) && table.at(key) <= cost) {
        return false;
    }
    table[key] = cost;
    return true;
}

} // namespace

Cost ReferenceMover::budget(int turn) const {
    const Unit& unit = rules_.unit();
    return turn == 1 ? unit.points.value_or(rules_.full_move()) - unit.spent : rules_.full_move();
}

std::vector<std::pair<ReferenceMover::Position, Cost>>
ReferenceMover::onward(Position from, Cost so_far, int turn) const {
    const Cost points = budget(turn);
    if (from.ended || so_far >= points) {
        return {};
    }
    if (!known_hops_.contains(from.cell)) {
        known_hops_[from.cell] = rules_.hops(from.cell);
    }
    const bool is_fresh = so_far == Cost{} && (turn > 1 || rules_.unit().spent == Cost{});
    const LastStep last_step = rules_.last_step();
    const bool may_overspend =
        last_step == LastStep::any || (last_step == LastStep::first && is_fresh);
    std::vector<std::pair<Position, Cost>> allowed;
    for (const ReferenceRules::Hop& hop : known_hops_[from.cell]) {
        const Cost total =
            so_far + hop.price + Cost::points(hop.counts_as_diagonal && from.dear_next ? 1 : 0);
        if (may_overspend || total <= points) {
            allowed.emplace_back(
                Position{hop.to, from.dear_next != hop.counts_as_diagonal, hop.ends}, total);
        }
    }
    return allowed;
}

ReferenceMover::Spending ReferenceMover::one_turn(const std::vector<Cell>& starts, int turn) const {
    Spending spending;
    for (const Cell start : starts) {
        spending[{start}] = Cost{};
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (const auto& [position, so_far] : Spending{spending}) {
            for (const auto& [next, total] : onward(position, so_far, turn)) {
                changed = lower_to(spending, next, total) || changed;
            }
        }
    }
    return spending;
}

std::map<Cell, ReferenceMover::Arrival> ReferenceMover::range(int turns) const {
    std::map<Cell, Arrival> reached;
    std::vector<Cell> starts{rules_.unit().at};
    for (int turn = 1; turn <= turns; ++turn) {
        for (const auto& [position, cost] : one_turn(starts, turn)) {
            if (!reached.contains(position.cell)) {
                reached[position.cell] = {cost, turn, rules_.may_stop(position.cell), true};
            }
            Arrival& known = reached[position.cell];
            if (known.turn == turn && cost <= known.cost) {
                known.ended = position.ended && (cost < known.cost || known.ended);
                known.cost = cost;
            }
            if (known.turn == turn && !position.ended) {
                known.points_left = std::max(known.points_left, budget(turn) - cost);
            }
        }
        starts.clear();
        for (const auto& [cell, arrival] : reached) {
            if (arrival.may_stop) {
                starts.push_back(cell);
            }
        }
    }
    return reached;
}

std::optional<Cost> ReferenceMover::price_of_move(std::span<const Cell> cells) const {
    if (cells.empty() || cells.front() != rules_.unit().at || !rules_.may_stop(cells.back())) {
        return std::nullopt;
    }
    Spending ways{{{cells.front()}, Cost{}}};
    for (const Cell next : cells.subspan(1)) {
        Spending further;
        for (const auto& [position, so_far] : ways) {
            for (const auto& [to, total] : onward(position, so_far, 1)) {
                if (to.cell == next) {
                    lower_to(further, to, total);
                }
            }
        }
        ways = further;
    }
    std::optional<Cost> least;
    for (const auto& [position, cost] : ways) {
        least = std::min(least.value_or(cost), cost);
    }
    return least;
}

} // namespace rangelab::test
