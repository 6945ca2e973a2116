#pragma once

#include <rangelab/edits/symmetry.hpp>

#include <rangelab/io/map.hpp>

#include <optional>

/// Placing, moving and removing units and objects, and allying their teams.
namespace rangelab::edits {

/// Adds a unit with a fresh id, and its counterparts under the symmetry. None if it would be off
/// the board or on another unit.
std::optional<UnitId> place_unit(Scenario& scenario, const ProfileId& profile, const TeamId& team,
                                 Cell at, SymmetryKind symmetry);
void move_unit(Scenario& scenario, const UnitId& id, Cell to);
/// The unit moves as that profile, with its move and attack.
void recast_unit(Scenario& scenario, const UnitId& id, const ProfileId& profile);
/// A copy of `object` on each cell that has none of its kind.
void place_objects(Occupancy& occupancy, Object object, const CellSet& cells);
void remove_occupants(io::Map& map, const CellSet& cells);

/// The team's entry, added if there is none. Listed teams come first, so all the others are listed
/// too, which keeps their order and their default colours.
Team& listed_team(Occupancy& occupancy, const TeamId& id);
/// Changes only this pair, even if the two are part of a larger alliance.
void set_allied(Occupancy& occupancy, const TeamId& a, const TeamId& b, bool allied);

} // namespace rangelab::edits
