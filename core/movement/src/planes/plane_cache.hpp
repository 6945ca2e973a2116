#pragma once

#include "planes/plane.hpp"

#include <rangelab/movement/mover.hpp>

#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace rangelab::detail {

/// The planes of the profiles and teams that a solver has served lately.
class PlaneCache {
public:
    /// Up to date with the mover's snapshot. Good until the next call. Null if no plane can
    /// describe the mover, or if its start is off the board.
    Plane* plane_for(const Mover& mover);

private:
    /// Profile and team, then size and owner: two words, as every query compares some.
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    struct Entry {
        Key key;
        std::uint64_t last_use = 0;
        std::unique_ptr<Plane> plane;
    };

    Entry& admit(const StepRules& rules, Key key);

    std::vector<Entry> entries_;
    /// By profile and team: the entry that was last wanted. A search would mispredict its end.
    std::array<std::uint8_t, 32> hints_{};
    std::uint64_t uses_ = 0;
};

} // namespace rangelab::detail
