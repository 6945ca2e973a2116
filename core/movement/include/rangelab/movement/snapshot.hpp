#pragma once

#include <rangelab/movement/mover.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace rangelab {

/// A scenario frozen and indexed for movement queries. Take or derive a new one after each change;
/// movers and ranges from an old one stay valid and go on describing the old state.
///
/// Immutable, cheap to copy, and safe to share between threads.
class Snapshot {
public:
    /// O(table entries + profiles × terrains), whatever the board's area. Throws `Error` with what
    /// `find_error` finds.
    explicit Snapshot(Scenario scenario);

    /// O(1), but for the first call on a derived snapshot, which assembles it in O(table entries).
    /// Neither a search nor any other query here needs it.
    const Scenario& scenario() const;
    /// Whether both are copies of one snapshot, so that what was worked out for one holds for the
    /// other. Two that were taken apart differ, even of equal scenarios. O(1).
    bool same_as(const Snapshot& other) const { return index_ == other.index_; }

    /// The unit where it stands. Throws `Error` if there is none of that id. O(1).
    Mover mover(const UnitId& unit) const;
    Mover mover_of(UnitIndex unit) const;
    /// An imagined unit with no team, to which every unit is an enemy. Throws `Error` for an
    /// unknown profile or a cell off the board. O(profiles).
    Mover probe(Cell at, const ProfileId& profile) const;

    Grid grid() const;
    const Tiles& tiles() const;
    /// Null for void and off the board.
    const Terrain* terrain_at(Cell cell) const;
    std::size_t unit_count() const;

    /// Who and what is where, each in O(1) plus what it finds. Lists are in file order, and the
    /// snapshot owns whatever is referred to.
    std::optional<UnitIndex> find_unit(const UnitId& id) const;
    /// Every unit that covers the cell. `StepRules::units_met_at` gives those that a mover meets.
    std::vector<UnitIndex> units_at(Cell cell) const;
    std::span<const ObjectIndex> objects_at(Cell cell) const;
    std::vector<EdgeIndex> edges_at(Cell cell) const;
    /// Also one that is open, or one-way the other way.
    std::optional<EdgeIndex> edge_between(Cell a, Cell b) const;
    /// A two-way link leaves from both ends.
    std::span<const Step> links_from(Cell cell) const;

    const Unit& unit(UnitIndex index) const;
    Body body(UnitIndex index) const;
    const Object& object(ObjectIndex index) const;
    const Edge& edge(EdgeIndex index) const;
    const EdgeType& edge_type(EdgeIndex index) const;
    bool are_allies(UnitIndex a, UnitIndex b) const;

    /// What a profile pays to enter a terrain. Throws `Error` for an unknown id.
    /// O(profiles + terrains).
    Cost terrain_cost(const ProfileId& profile, const TerrainId& terrain) const;

    /// Each of these derives a snapshot that shares all that did not change, in a time that hardly
    /// depends on the army or the board. A solver then redoes only the cells concerned. They throw
    /// `Error` for an unknown id and for whatever `find_error` would find.
    Snapshot with_unit_at(const UnitId& id, Cell cell) const;
    /// Replaces the unit of that id, or else adds it at the end.
    Snapshot with_unit(const Unit& unit) const;
    /// The last unit takes its position in the table.
    Snapshot without_unit(const UnitId& id) const;
    /// The last object takes its position in the table.
    Snapshot without_object(ObjectIndex object) const;
    Snapshot with_door(ObjectIndex door, bool open) const;
    Snapshot with_door(EdgeIndex door, bool open) const;
    Snapshot with_terrain(Cell cell, const TerrainId& terrain) const;
    /// For heights, void and whole strokes: an edited copy of `tiles()`.
    Snapshot with_tiles(const Tiles& tiles) const;
    /// An empty `profile` means the terrain's own cost. O(profiles × terrains), as are the next
    /// two.
    Snapshot with_cost(const ProfileId& profile, const TerrainId& terrain, Cost cost) const;
    /// Laid over the map's rules, or over one profile's.
    Snapshot with_rules(const RuleOverrides& rules, const ProfileId& profile = {}) const;
    /// `edit` is given the terrains, edge types, rules, profiles and transitions, with nothing on
    /// the board. It may change their values, but no id, nor a profile's size or tags.
    Snapshot with_tables(const std::function<void(Scenario&)>& edit) const;

    /// For Rangelab's own kernels and analyses; not part of the stable interface.
    const std::shared_ptr<const detail::SnapshotIndex>& detail_index() const { return index_; }

private:
    friend class StepRules;
    struct Indexed {};
    Snapshot(Indexed /*tag*/, std::shared_ptr<const detail::SnapshotIndex> index)
        : index_{std::move(index)} {}

    std::shared_ptr<const detail::SnapshotIndex> index_;
};

} // namespace rangelab
