#pragma once

#include <rangelab/movement/mover.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace rangelab {

/// A scenario frozen and indexed for movement queries. Take a new one after each change; movers and
/// ranges from an old one stay valid and go on describing the old state.
///
/// Immutable, cheap to copy, and safe to share between threads.
class Snapshot {
public:
    /// O(table entries + profiles × terrains), whatever the board's area. Throws `Error` with what
    /// `find_error` finds.
    explicit Snapshot(Scenario scenario);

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
