#pragma once

#include <rangelab/edits/symmetry.hpp>

#include <rangelab/io/map.hpp>

#include <optional>

/// Placing, moving and removing units and objects, and allying their teams.
namespace rangelab::edits {

/// The place nearest to its own where all of the body is on the board, if there is one.
Cell nearest_fit(const Body& body, CellRect board);

/// Adds a unit with a fresh id, and its counterparts under the symmetry. None if it would be off
/// the board or on another unit.
std::optional<UnitId> place_unit(Scenario& scenario, const ProfileId& profile, const TeamId& team,
                                 Cell at, SymmetryKind symmetry);
/// A large unit stops short of the rim, so that its body stays on the board.
void move_unit(Scenario& scenario, const UnitId& id, Cell to);
/// Moves each large unit that reaches off the board as little as brings it back, where that can be
/// done. For edits that change sizes or the grid. Returns the ids of those moved.
std::vector<UnitId> keep_bodies_on_board(Scenario& scenario);
/// The unit moves as that profile, with its move and attack.
void recast_unit(Scenario& scenario, const UnitId& id, const ProfileId& profile);
/// Copies of the units, each on the nearest free cell where it could stand. Returns their ids.
/// Throws `Error` if there is no such cell near one of them.
std::vector<UnitId> duplicate_units(Scenario& scenario, std::span<const UnitId> ids);

/// A copy of `object` on each cell that has none of its kind.
void place_objects(Occupancy& occupancy, Object object, const CellSet& cells);
/// A large unit goes if any part of it is on the cells.
void remove_occupants(io::Map& map, const CellSet& cells);

/// The team's entry, added if there is none. Listed teams come first, so all the others are listed
/// too, which keeps their order and their default colours.
Team& listed_team(Occupancy& occupancy, const TeamId& id);
/// Changes only this pair, even if the two are part of a larger alliance.
void set_allied(Occupancy& occupancy, const TeamId& a, const TeamId& b, bool allied);

} // namespace rangelab::edits
