#pragma once

#include <rangelab/io/map.hpp>

#include <optional>
#include <string>
#include <variant>

/// Single edits to a map, as data: what panels make, and what fixes, sweeps and diagnoses propose.
/// A value left out puts a profile back to what it inherits.
namespace rangelab::edits {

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
    std::optional<Cost> cost{};

    friend bool operator==(const SetTerrainCost&, const SetTerrainCost&) = default;
};

struct SetTagCost {
    ProfileId profile{};
    Tag tag{};
    std::optional<Cost> cost{};

    friend bool operator==(const SetTagCost&, const SetTagCost&) = default;
};

/// Sets an entry in the profile's `edge_costs` or, if no profile is named, the type's own cost.
struct SetEdgeCost {
    ProfileId profile{};
    EdgeTypeId type{};
    std::optional<Cost> cost{};

    friend bool operator==(const SetEdgeCost&, const SetEdgeCost&) = default;
};

/// Sets a rule on the profile or, if no profile is named, on the map.
struct SetRule {
    ProfileId profile{};
    std::string key{};                  ///< As in the map file.
    std::optional<std::string> value{}; ///< The same.

    friend bool operator==(const SetRule&, const SetRule&) = default;
};

/// See `set_grid`.
struct SetGrid {
    Grid grid = Grid::square4;

    friend bool operator==(const SetGrid&, const SetGrid&) = default;
};

/// Takes a terrain out of the profile's `no_stop`, or puts it in.
struct AllowStop {
    ProfileId profile{};
    TerrainId terrain{};
    bool allowed = true;

    friend bool operator==(const AllowStop&, const AllowStop&) = default;
};

/// See `delete_units`.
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

/// Sets what the unit has to spend in the first turn.
struct SetPoints {
    UnitId unit{};
    Cost points{};

    friend bool operator==(const SetPoints&, const SetPoints&) = default;
};

/// Sets the unit's own size if `unit` is named, else the profile's.
struct SetSize {
    ProfileId profile{};
    UnitId unit{};
    std::int32_t size = 1;

    friend bool operator==(const SetSize&, const SetSize&) = default;
};

struct RevealUnit {
    UnitId unit{};

    friend bool operator==(const RevealUnit&, const RevealUnit&) = default;
};

/// Replaces the first entry with the same `from` and `to` in the profile's own list or, if no
/// profile is named, in the map's.
struct SetTransition {
    ProfileId profile{};
    Transition transition{};

    friend bool operator==(const SetTransition&, const SetTransition&) = default;
};

/// Replaces the first entry with the same `side` and `tag` in the profile's own `meets`.
struct SetMeeting {
    ProfileId profile{};
    Meeting meeting{};

    friend bool operator==(const SetMeeting&, const SetMeeting&) = default;
};

struct SetEndsMove {
    EdgeTypeId type{};
    bool ends_move = false;

    friend bool operator==(const SetEndsMove&, const SetEndsMove&) = default;
};

struct SetNoZone {
    TerrainId terrain{};
    bool no_zone = false;

    friend bool operator==(const SetNoZone&, const SetNoZone&) = default;
};

/// Lets every unit take the links between two cells.
struct OpenLink {
    Cell from{};
    Cell to{};

    friend bool operator==(const OpenLink&, const OpenLink&) = default;
};

struct RemoveLink {
    Cell from{};
    Cell to{};

    friend bool operator==(const RemoveLink&, const RemoveLink&) = default;
};

using Change =
    std::variant<SetMove, SetTerrainCost, SetTagCost, SetEdgeCost, SetRule, SetGrid, AllowStop,
                 RemoveUnit, ClearObject, OpenEdge, SetPoints, SetSize, RevealUnit, SetTransition,
                 SetMeeting, SetEndsMove, SetNoZone, OpenLink, RemoveLink>;

/// Throws `Error` if the map lacks a profile, terrain, edge type or unit that is to be set.
void apply_change(io::Map& map, const Change& change);
/// The scenario of a map after that.
Scenario changed(Scenario scenario, const Change& change);

/// "Set the cost of swamp to 2 for cavalry".
std::string describe(const Change& change);
/// What an entry fits: "from road to road", "enemies tagged large".
std::string describe_steps(const Transition& transition);
std::string describe_units(const Meeting& meeting);

} // namespace rangelab::edits
