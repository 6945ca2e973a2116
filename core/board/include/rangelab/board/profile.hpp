#pragma once

#include <rangelab/board/annotations.hpp>
#include <rangelab/board/ids.hpp>
#include <rangelab/board/rules.hpp>

#include <map>
#include <optional>
#include <vector>

namespace rangelab {

/// The grid distances, in cells, at which a unit can strike.
struct AttackRange {
    std::int32_t min = 1;
    std::int32_t max = 1;

    friend constexpr bool operator==(AttackRange, AttackRange) = default;
};

/// A way of moving, such as infantry or flier. What it leaves unset comes from the profile that it
/// extends: the cost tables and rules merge key by key, and the other members replace.
struct Profile {
    ProfileId id{};
    std::optional<ProfileId> extends{};
    std::optional<Cost> move{}; ///< Points a turn; 5 if no profile in the chain says.
    std::map<TerrainId, Cost> costs{};
    std::map<Tag, Cost> tag_costs{}; ///< For terrains not in `costs`; the dearest match counts.
    std::map<EdgeTypeId, Cost> edge_costs{};
    std::optional<std::vector<TerrainId>> no_stop{}; ///< May be crossed but not ended on.
    std::optional<AttackRange> attack{};
    RuleOverrides rules{};
    Meta meta{};

    friend bool operator==(const Profile&, const Profile&) = default;
};

} // namespace rangelab
