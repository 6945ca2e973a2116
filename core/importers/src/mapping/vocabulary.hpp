#pragma once

#include <rangelab/io/source_link.hpp>

#include <optional>
#include <string>
#include <string_view>

/// What games call things. Every guess that rests on a name is made here, whatever its letter case
/// and however its words are joined.
namespace rangelab::importers {

/// "cost" for "map-tile.cost".
std::string_view member_name(std::string_view property);

/// What a tile property of this name most likely says.
std::optional<io::PropertyRole> role_by_name(std::string_view property);
/// Of two properties with one role, the clearer one counts: "move_cost" over "cost", "terrain"
/// over "name". Lower is clearer.
int vagueness(std::string_view property);
/// "cavalry" for "cavalryCost" and for "move_cost.cavalry".
std::string movement_class_in(std::string_view property);
/// Whether a movement class is the ordinary one, whose costs stand for the terrain's own.
bool is_ordinary_class(std::string_view name);

/// Whether it is nothing but a kind of mover: "Cavalry", "heavy_armor".
bool is_class_name(std::string_view name);
/// The step across the side of a square cell that a property names: -1,0 for "blocked_left".
std::optional<Cell> side_in(std::string_view property);

/// Terrain that few games let units cross as they do a road: water, forest.
bool is_hard_going(std::string_view terrain);
bool is_wall_name(std::string_view terrain);
/// Terrain that is open even on a layer of obstacles: a floor, a bridge.
bool is_passage_name(std::string_view terrain);
bool is_obstacle_layer_name(std::string_view layer);
/// A layer that a game draws on to show the player something.
bool is_overlay_layer_name(std::string_view layer);

std::optional<io::ObjectRole> object_role_by_name(std::string_view name);
/// A place where units start, as against a unit.
bool is_start_name(std::string_view name);
bool is_hostile_name(std::string_view name);
/// "red" for "red_spawn", "Enemies" or "foe", and "1" for "spawn_team_1"; else empty.
std::string team_in(std::string_view name);
/// "archer" for "RedArcher", and nothing for "enemy_spawn".
std::string profile_in(std::string_view kind);
bool is_team_property(std::string_view property);
bool is_profile_property(std::string_view property);
bool is_move_property(std::string_view property);
bool is_attack_property(std::string_view property);
bool is_least_attack_property(std::string_view property);

} // namespace rangelab::importers
