#pragma once

#include <rangelab/board/scenario.hpp>

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace rangelab::test {

/// The movement rules written a second time, as plainly as possible, to check the solver against.
///
/// It reads a scenario's data and calls none of the library's geometry, rule or search code. It has
/// no index and no queue: it scans every table at every step and relaxes until nothing changes.
class ReferenceMover {
public:
    struct Arrival {
        Cost cost{};
        int turn = 1;
        bool may_stop = false;
    };

    /// `unit` is one of the scenario's, found by id, or else a probe with no team.
    ReferenceMover(Scenario scenario, Unit unit);

    std::map<Cell, Arrival> range(int turns) const;
    /// The least that walking these cells costs this turn; none if no way of doing so is legal.
    std::optional<Cost> price_of_move(std::span<const Cell> cells) const;

private:
    /// A cell, and whether the next diagonal is the dear one.
    using Position = std::pair<Cell, bool>;
    using Spending = std::map<Position, Cost>;
    struct Hop {
        Position to;
        Cost price;
    };

    template <class T>
    T rule(T Rules::* of_map, std::optional<T> RuleOverrides::* of_profile) const;
    template <class T> std::optional<T> inherited(std::optional<T> Profile::* member) const;
    template <class Key>
    std::optional<Cost> inherited(std::map<Key, Cost> Profile::* table, const Key& key) const;

    bool touch(Cell a, Cell b) const;
    bool is_ally(const Unit& other) const;
    std::vector<const Unit*> others_at(Cell cell) const;
    Passage passage_at(Cell cell) const;
    bool in_zone(Cell cell) const;
    bool may_stop(Cell cell) const;

    Cost ground_price(Cell cell) const;
    Cost occupant_price(Cell cell) const;
    Cost edge_price(Cell from, Cell to) const;
    Cost slope_price(Cell from, Cell to) const;
    Cost zone_price(Cell from, Cell to) const;
    bool may_cut_corner(Cell from, Cell to) const;
    Hop walk(Position from, Cell to) const;
    std::vector<Hop> hops(Position from) const;

    Cost full_move() const;
    /// The hops that the budget and the zones allow, each with the new total as its price.
    std::vector<Hop> onward(Position from, Cost so_far, Cost budget) const;
    Spending one_turn(const std::vector<Cell>& starts, Cost budget) const;

    Scenario scenario_;
    Unit unit_;
    std::vector<Profile> lineage_; ///< The unit's profile, then its ancestors.
};

} // namespace rangelab::test
