#pragma once

#include <rangelab/board/annotations.hpp>
#include <rangelab/board/ids.hpp>
#include <rangelab/board/rules.hpp>
#include <rangelab/board/transition.hpp>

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

/// One of several ways to strike.
struct Attack {
    /// For `needs`: it is made only from where the unit starts.
    static constexpr Cost all_points = Cost::unlimited();

    AttackRange range{};
    Cost needs{}; ///< Points that must be left on the stop that it is made from.
    Meta meta{};

    friend bool operator==(const Attack&, const Attack&) = default;
};

enum class Allegiance : std::uint8_t { ally, enemy };

/// How a mover treats some of the other units. The first entry that fits a unit replaces the `ally`
/// or `enemy` rule and its cost, as far as it gives them.
struct Meeting {
    std::optional<Allegiance> side{}; ///< Unset fits both.
    UnitTag tag{};                    ///< Empty fits every unit.
    std::optional<Passage> passage{};
    std::optional<Cost> cost{};
    bool zone = true; ///< False ignores that unit's zone of control.
    Meta meta{};

    friend bool operator==(const Meeting&, const Meeting&) = default;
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
    std::optional<std::vector<UnitTag>> tags{};
    std::optional<std::vector<Meeting>> meets{};
    std::optional<std::vector<Transition>> transitions{};
    /// Replaces `attack`, here and in the profiles that this one extends. Empty: it cannot attack.
    std::optional<std::vector<Attack>> attacks{};
    std::optional<std::int32_t> size{}; ///< See `Body`; 1 if no profile in the chain says.

    friend bool operator==(const Profile&, const Profile&) = default;
};

} // namespace rangelab
