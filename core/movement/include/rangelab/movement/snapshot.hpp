#pragma once

#include <rangelab/movement/mover.hpp>

#include <memory>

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

    /// The unit where it stands. Throws `Error` if there is none of that id. O(1).
    Mover mover(const UnitId& unit) const;
    /// An imagined unit with no team, to which every unit is an enemy. Throws `Error` for an
    /// unknown profile or a cell off the board. O(profiles).
    Mover probe(Cell at, const ProfileId& profile) const;

    /// For Rangelab's own kernels and analyses; not part of the stable interface.
    const std::shared_ptr<const detail::SnapshotIndex>& detail_index() const { return index_; }

private:
    std::shared_ptr<const detail::SnapshotIndex> index_;
};

} // namespace rangelab
