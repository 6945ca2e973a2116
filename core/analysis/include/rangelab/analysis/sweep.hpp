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

    friend bool operator==(const Sweep&, const Sweep&) = default;
};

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
/// interval that is reversed or unbounded, or that lets a terrain cost nothing.
base::Task<std::vector<SweepCurve>> run_sweep(Mover mover, Sweep sweep,
                                              std::stop_token cancel = {});

/// The edit that gives the mover this value of the sweep. `with_change` previews it.
Change sweep_change(const Mover& mover, const Sweep& sweep, Cost value);

} // namespace rangelab::analysis
