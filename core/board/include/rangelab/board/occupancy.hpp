#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/profile.hpp>

#include <optional>
#include <vector>

namespace rangelab {

struct Unit {
    UnitId id{};
    Cell at{}; ///< Of a large unit, the top-left cell on squares and the middle one on hexes.
    TeamId team{};
    ProfileId profile{};
    std::optional<Cost> move{};          ///< Replaces the profile's.
    std::optional<AttackRange> attack{}; ///< Replaces the profile's.
    Cost spent{};                        ///< Points already used this turn.
    bool zoc = true;                     ///< Whether it has a zone of control.
    Meta meta{};
    std::vector<UnitTag> tags{};  ///< Besides its profile's.
    std::optional<Cost> points{}; ///< Replaces the move in the first turn only.
    bool hidden = false; ///< For a mover that is not its ally, it has no body, cost or zone.
    std::optional<std::vector<Attack>> attacks{}; ///< Replaces `attack`, and the profile's attacks.
    std::optional<std::int32_t> size{};           ///< Replaces the profile's.

    friend bool operator==(const Unit&, const Unit&) = default;
};

/// A team's looks. A team exists as soon as a unit names it; listing it here is optional.
struct Team {
    TeamId id{};
    std::optional<Color> color{};
    Meta meta{};

    friend bool operator==(const Team&, const Team&) = default;
};

enum class ObjectKind : std::uint8_t { blocker, door, hazard, reservation };

struct Object {
    ObjectKind kind = ObjectKind::blocker;
    Cell at{};
    bool open = false;           ///< Doors: an open one is no blocker.
    Cost cost = Cost::points(1); ///< Hazards: added for entering.
    UnitId reserved_for{};       ///< Reservations: the one unit that may stop here, if any.
    Meta meta{};
    bool ends_move = false; ///< Hazards: entering it does.

    bool is_blocker() const {
        return kind == ObjectKind::blocker || (kind == ObjectKind::door && !open);
    }

    friend bool operator==(const Object&, const Object&) = default;
};

/// Teams that count as allies. Two alliances that share a team do not ally their other members.
using Alliance = std::vector<TeamId>;

/// What stands on the board: the facts that play changes.
struct Occupancy {
    std::vector<Team> teams{};
    std::vector<Alliance> alliances{};
    std::vector<Unit> units{};
    std::vector<Object> objects{};

    /// True for one team, or two in one alliance. O(alliance members).
    bool are_allies(const TeamId& a, const TeamId& b) const;
    /// The listed teams, then those that only units or alliances name, each once. O(units).
    std::vector<TeamId> team_ids() const;

    friend bool operator==(const Occupancy&, const Occupancy&) = default;
};

} // namespace rangelab
