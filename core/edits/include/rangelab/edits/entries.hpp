#pragma once

#include <rangelab/io/map.hpp>

#include <functional>
#include <span>

/// Renaming and deleting the entries of a map's tables, along with everything that names them:
/// other tables, expectations and saved scenes. A call that throws `Error` has changed nothing.
/// An entry of the rulebook changes there too, and the link records that for the other maps.
/// An id that is passed in may live in the very entry that changes.
namespace rangelab::edits {

/// These throw if `from` is unknown, or `to` is empty or taken.
void rename_entry(io::Map& map, const TerrainId& from, const TerrainId& to);
void rename_entry(io::Map& map, const EdgeTypeId& from, const EdgeTypeId& to);
void rename_entry(io::Map& map, const ProfileId& from, const ProfileId& to);
void rename_entry(io::Map& map, const TeamId& from, const TeamId& to);
void rename_entry(io::Map& map, const UnitId& from, const UnitId& to);
void rename_entry(io::Map& map, const io::RegionId& from, const io::RegionId& to);
void rename_entry(io::Map& map, const io::VariantId& from, const io::VariantId& to);

/// Makes it a door or no door. That is written down only where its id would suggest otherwise, so
/// that the map stays in the oldest format that holds it. A rename keeps what it was.
void set_openable(EdgeType& type, bool openable);

/// Points the expectations about `from`, which need not exist, at `to`, which must.
void repoint_expectations(io::Map& map, const UnitId& from, const UnitId& to);
void repoint_expectations(io::Map& map, const TeamId& from, const TeamId& to);

/// Its cells become `replacement`, or void if that is empty. Throws for the last terrain. O(cells).
void delete_terrain(io::Map& map, TerrainId id, const TerrainId& replacement = {});
/// Its edges go too.
void delete_edge_type(io::Map& map, EdgeTypeId id);
/// Its units take `replacement`, or if that is empty the profile it extends, or else the first.
/// Profiles that extend it take on what they inherited, and move as before. Throws for the last.
void delete_profile(io::Map& map, ProfileId id, ProfileId replacement = {});
/// Its expectations stay, and fail.
void delete_variant(io::Map& map, io::VariantId id);
/// Its units join `replacement`, or go too if that is empty. Expectations stay, and fail.
void delete_team(io::Map& map, TeamId id, const TeamId& replacement = {});
/// Their reservations go too. Their expectations stay, and fail.
void delete_units(io::Map& map, std::span<const UnitId> ids);
void delete_units_where(io::Map& map, const std::function<bool(const Unit&)>& goes);

} // namespace rangelab::edits
