#pragma once

#include <rangelab/formats/map.hpp>

#include <span>

/// Renaming and deleting the entries of a map's tables, along with everything that names them:
/// other tables, expectations and saved scenes. A call that throws `Error` has changed nothing.
/// Ids are taken by value, since a caller's often lives in the very entry that changes.
namespace rangelab::editor {

/// These throw if `from` is unknown, or `to` is empty or taken.
void rename_entry(formats::Map& map, TerrainId from, const TerrainId& to);
void rename_entry(formats::Map& map, EdgeTypeId from, const EdgeTypeId& to);
void rename_entry(formats::Map& map, ProfileId from, const ProfileId& to);
void rename_entry(formats::Map& map, TeamId from, const TeamId& to);
void rename_entry(formats::Map& map, UnitId from, const UnitId& to);

/// Its cells become `replacement`, or void if that is empty. Throws for the last terrain. O(cells).
void delete_terrain(formats::Map& map, TerrainId id, const TerrainId& replacement = {});
/// Its edges go too.
void delete_edge_type(formats::Map& map, EdgeTypeId id);
/// Its units take `replacement`, or if that is empty the profile it extends, or else the first.
/// Profiles that extend it take on what they inherited, and move as before. Throws for the last.
void delete_profile(formats::Map& map, ProfileId id, ProfileId replacement = {});
/// Its units join `replacement`, or go too if that is empty.
void delete_team(formats::Map& map, TeamId id, const TeamId& replacement = {});
/// Their expectations and reservations go too.
void delete_units(formats::Map& map, std::span<const UnitId> ids);

} // namespace rangelab::editor
