#pragma once

#include <rangelab/board/scenario.hpp>

#include <map>
#include <optional>
#include <vector>

namespace rangelab::test {

/// The rules of a step and a stop written a second time, as plainly as possible, to check the
/// solver against. It reads a scenario's data and calls none of the library's geometry or rule
/// code. It has no index: it scans every table at every step.
class ReferenceRules {
public:
    struct Hop {
        Cell to;
        Cost price;
        bool ends = false;
        bool counts_as_diagonal = false; ///< Every second one of these costs 1 more.
    };

    /// `unit` is one of the scenario's, found by id, or else a probe with no team.
    ReferenceRules(Scenario scenario, Unit unit);

    const Unit& unit() const { return unit_; }
    Cost full_move() const;
    LastStep last_step() const;
    /// Every legal step.
    std::vector<Hop> hops(Cell from) const;
    bool may_stop(Cell cell) const;

private:
    using Cells = std::vector<Cell>;
    struct Treatment {
        Passage passage{};
        Cost cost{};
        bool zone = false;
    };

    template <class T>
    T rule(T Rules::* of_map, std::optional<T> RuleOverrides::* of_profile) const;
    template <class T>
    std::optional<T> inherited(const Unit& unit, std::optional<T> Profile::* member) const;
    template <class Key>
    std::optional<Cost> inherited(std::map<Key, Cost> Profile::* table, const Key& key) const;
    std::vector<const Profile*> lineage(const Unit& unit) const;

    bool lies_in_rows() const;
    int half_cells(Cell hex) const;
    bool touch(Cell a, Cell b) const;
    /// The part's cell after the same step as that from `from` to `to`.
    Cell alongside(Cell part, Cell from, Cell to) const;
    Cells body(const Unit& unit, Cell at) const;

    bool has_tag(const Unit& unit, const UnitTag& tag) const;
    bool is_ally(const Unit& other) const;
    std::vector<const Unit*> others() const;
    std::vector<const Unit*> others_under(const Cells& cells) const;
    Treatment treatment(const Unit& other) const;
    std::vector<const Object*> objects_under(const Cells& cells) const;
    bool keeps_out(const Object& object) const;
    std::vector<const Unit*> zones_around(const Cells& cells) const;

    Cost ground_price(Cell cell) const;
    Transition transition(Cell from, Cell to) const;
    Hop edge_crossing(Cell from, Cell to) const;
    Cost slope_price(Cell from, Cell to) const;
    Cost diagonal_price(Cost straight) const;
    bool may_cut_corner(Cell from, Cell to) const;
    Hop walk(Cell from, Cell to) const;
    /// Adds what the new body meets, and the zones.
    Hop arrive(Cell from, Hop hop, Cost straight_price) const;
    Hop pass_zones(Cell from, Hop hop) const;

    Scenario scenario_;
    Unit unit_;
};

} // namespace rangelab::test
