#pragma once

#include "editor/jobs/executor.hpp"
#include "render/readings.hpp"

namespace rangelab::editor {

/// A unit's token travelling along a route. It is only for show: the map already has the unit at
/// the end.
class Walk {
public:
    /// `cells` is not empty.
    Walk(UnitId unit, std::vector<Cell> cells, Seconds start)
        : unit_{std::move(unit)}, cells_{std::move(cells)}, start_{start} {}

    /// None once it has arrived, or if the unit is no longer at the end of the route.
    std::optional<render::UnitInMotion> at(Seconds now, const Scenario& scenario) const;

private:
    UnitId unit_;
    std::vector<Cell> cells_;
    Seconds start_;
};

} // namespace rangelab::editor
