#pragma once

#include <rangelab/analysis/what_if.hpp>
#include <rangelab/base/task.hpp>

#include <optional>
#include <vector>

namespace rangelab::analysis {

/// One number varied over a closed, finite interval.
struct Sweep {
    std::optional<TerrainId> terrain{}; ///< Whose cost varies; none for the move, or its `points`.
    Cost from{};
    Cost to{};
    /// Or another price varies: the one that this change sets, whatever value it holds. See
    /// `sweep_subjects`.
    std::optional<Change> price{};

    bool varies_move() const { return !terrain && !price; }

    friend bool operator==(const Sweep&, const Sweep&) = default;
};

struct SweepSubject {
    std::string label; ///< "Move", "Cost of swamp", "Steps from road to road".
    Sweep sweep;       ///< Over an interval that suits the mover.
    Cost value;        ///< What it is for the mover now.
    Cost lowest;       ///< That the sweep may start at.
};

/// The move, each terrain, and then the other prices that the map uses for this mover: edge types,
/// transitions, meetings, and the rules that are costs.
std::vector<SweepSubject> sweep_subjects(const Mover& mover);

/// From `value` up to the next point's, the range has this many stopping cells.
struct SweepPoint {
    Cost value{};
    std::size_t cells = 0;

    friend bool operator==(const SweepPoint&, const SweepPoint&) = default;
};

struct SweepCurve {
    ProfileId profile{};
    /// The interval's start, then exactly the values at which the range jumps.
    std::vector<SweepPoint> points;

    std::size_t cells_at(Cost value) const;
};

/// One curve for each profile, each moving from where the mover stands. Throws `Error` for an
/// interval that is reversed or unbounded, or that lets the ground cost nothing.
base::Task<std::vector<SweepCurve>> run_sweep(Mover mover, Sweep sweep,
                                              std::stop_token cancel = {});

/// The edit that gives the mover this value of the sweep. `with_change` previews it.
Change sweep_change(const Mover& mover, const Sweep& sweep, Cost value);

} // namespace rangelab::analysis
