#pragma once

#include <rangelab/board/annotations.hpp>
#include <rangelab/board/cost.hpp>
#include <rangelab/board/ids.hpp>

#include <optional>

namespace rangelab {

/// The id of a terrain, or a tag that terrains have.
using GroundName = Id<struct GroundNameKind>;

/// What a step from one kind of ground onto another does: roads, embarking, moats. The first that
/// fits a step counts, the profile's before the map's. Links and the test of a flank ignore them.
struct Transition {
    GroundName from{}; ///< Empty fits any cell.
    GroundName to{};   ///< The same.
    /// Replaces the terrain's, before the diagonal factor. Above 0. Blocked terrain stays blocked.
    std::optional<Cost> cost{};
    bool ends_move = false;
    Meta meta{};

    friend bool operator==(const Transition&, const Transition&) = default;
};

} // namespace rangelab
