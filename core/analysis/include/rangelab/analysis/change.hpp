#pragma once

#include <rangelab/movement/snapshot.hpp>

#include <string>
#include <string_view>
#include <variant>

/// Single edits to a scenario, as data: what fixes, sweeps and diagnoses propose.
namespace rangelab::analysis {

/// Sets the unit's own move if `unit` is named, else the profile's.
struct SetMove {
    ProfileId profile{};
    UnitId unit{};
    Cost move{};

    friend bool operator==(const SetMove&, const SetMove&) = default;
};

/// Sets an entry in the profile's `costs` or, if no profile is named, the terrain's own cost.
struct SetTerrainCost {
    ProfileId profile{};
    TerrainId terrain{};
    Cost cost{};

    friend bool operator==(const SetTerrainCost&, const SetTerrainCost&) = default;
};

/// Sets an entry in the profile's `edge_costs` or, if no profile is named, the type's own cost.
struct SetEdgeCost {
    ProfileId profile{};
    EdgeTypeId type{};
    Cost cost{};

    friend bool operator==(const SetEdgeCost&, const SetEdgeCost&) = default;
};

/// Sets a rule on the profile or, if no profile is named, on the map.
struct SetRule {
    ProfileId profile{};
    std::string key{};   ///< As in the map file.
    std::string value{}; ///< The same.

    friend bool operator==(const SetRule&, const SetRule&) = default;
};

struct SetGrid {
    Grid grid = Grid::square4;

    friend bool operator==(const SetGrid&, const SetGrid&) = default;
};

/// Takes a terrain out of the profile's `no_stop`.
struct AllowStop {
    ProfileId profile{};
    TerrainId terrain{};

    friend bool operator==(const AllowStop&, const AllowStop&) = default;
};

/// Removes the unit and the reservations made for it.
struct RemoveUnit {
    UnitId unit{};

    friend bool operator==(const RemoveUnit&, const RemoveUnit&) = default;
};

/// Opens the doors on a cell, or removes its objects of another kind.
struct ClearObject {
    ObjectKind kind = ObjectKind::blocker;
    Cell at{};

    friend bool operator==(const ClearObject&, const ClearObject&) = default;
};

struct OpenEdge {
    EdgeTypeId type{};
    Cell from{};
    Cell to{};

    friend bool operator==(const OpenEdge&, const OpenEdge&) = default;
};

using Change = std::variant<SetMove, SetTerrainCost, SetEdgeCost, SetRule, SetGrid, AllowStop,
                            RemoveUnit, ClearObject, OpenEdge>;

/// Throws `Error` if the scenario lacks a profile, terrain, edge type or unit that is to be set.
void apply_change(Scenario& scenario, const Change& change);

/// "Set the cost of swamp to 2 for cavalry".
std::string describe(const Change& change);

/// The edits that give a mover this value. Each goes where a designer would put it: on the unit or
/// profile that overrides the value now, and a terrain's cost on the profile if there are several.
SetMove move_change(const Mover& mover, Cost move);
SetTerrainCost terrain_change(const Mover& mover, const TerrainId& terrain, Cost cost);
SetRule rule_change(const Mover& mover, std::string_view key, std::string value);

/// The same unit or probe, at the same point of its turn, in the scenario with the change made.
Mover with_change(const Mover& mover, const Change& change);

/// The same unit or probe moving as another profile, with that profile's move and attack.
Mover with_profile(const Mover& mover, const ProfileId& profile);

} // namespace rangelab::analysis
