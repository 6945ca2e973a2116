#pragma once

#include "planes/plane.hpp"

#include <rangelab/movement/mover.hpp>

#include <memory>
#include <vector>

namespace rangelab::detail {

/// Whether one cost a cell describes the mover's turn, and the start is on the board.
bool suits_planes(const Mover& mover);

/// The planes of the profiles and teams that a solver has served lately.
class PlaneCache {
public:
    /// Up to date with the mover's snapshot. Good until the next call.
    Plane& plane_for(const Mover& mover);

private:
    struct Entry {
        std::uint32_t profile = 0;
        std::uint32_t team = 0;
        std::uint64_t last_use = 0;
        std::unique_ptr<Plane> plane;
    };

    Entry& admit(const StepRules& rules);

    std::vector<Entry> entries_;
    std::uint64_t uses_ = 0;
};

} // namespace rangelab::detail
