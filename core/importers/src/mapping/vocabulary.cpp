#include "mapping/vocabulary.hpp"

#include "support/text.hpp"

#include <rangelab/base/id_words.hpp>

#include <algorithm>

namespace rangelab::importers {
namespace {

using io::ObjectRole;
using io::PropertyRole;

std::string_view parent_name(std::string_view property) {
    const std::size_t dot = property.rfind('.');
    return dot == std::string_view::npos ? "" : member_name(property.substr(0, dot));
}

bool is_price_word(std::string_view word) {
    return is_one_of(word, {"cost", "costs", "weight", "weights"});
}

bool is_motion_word(std::string_view word) {
    return is_one_of(word, {"move",   "moving",     "movement", "mov",     "mv",          "mp",
                            "walk",   "walking",    "path",     "pathing", "pathfinding", "finding",
                            "travel", "traversal",  "traverse", "step",    "enter",       "entry",
                            "nav",    "navigation", "astar"});
}

bool is_filler_word(std::string_view word) {
    return is_one_of(word, {"tile", "cell", "hex", "terrain", "base",  "default", "scale",
                            "a",    "star", "ap",  "action",  "point", "points",  "to",
                            "of",   "for",  "by",  "per",     "value", "data",    "table"});
}

bool is_class_word(std::string_view word) {
    return is_one_of(word, {"infantry", "foot",    "cavalry",   "horse", "mounted", "armor",
                            "armour",   "armored", "heavy",     "light", "flier",   "flyer",
                            "flying",   "fly",     "air",       "naval", "ship",    "boat",
                            "sea",      "swim",    "tank",      "tread", "treads",  "tracked",
                            "wheel",    "wheels",  "wheeled",   "tire",  "tires",   "vehicle",
                            "mech",     "hover",   "artillery", "siege", "mage",    "archer"});
}

/// The words of a cost's name, with "movecost" as two.
std::vector<std::string> cost_words(std::string_view name) {
    std::vector<std::string> words = base::words_of(name);
    constexpr std::string_view ending = "cost";
    if (words.size() == 1 && words[0].size() > ending.size() && words[0].ends_with(ending)) {
        words[0].resize(words[0].size() - ending.size());
        words.emplace_back(ending);
    }
    return words;
}

std::vector<std::string> class_words(std::string_view name) {
    std::vector<std::string> words = cost_words(name);
    std::erase_if(words, [](std::string_view word) {
        return is_price_word(word) || is_motion_word(word) || is_filler_word(word);
    });
    return words;
}

std::optional<PropertyRole> cost_role(std::string_view name) {
    const std::vector<std::string> words = cost_words(name);
    if (std::ranges::none_of(words, is_price_word)) {
        return is_one_of(squeezed(name), {"movement", "movementdata", "movedata"})
                   ? std::optional{PropertyRole::cost}
                   : std::nullopt;
    }
    const std::vector<std::string> rest = class_words(name);
    if (rest.empty()) {
        return PropertyRole::cost;
    }
    if (has_word(name, {"modifier", "mod", "multiplier", "mult", "factor", "bonus", "penalty",
                        "extra", "diagonal", "min", "max"})) {
        return std::nullopt;
    }
    // "build_cost" is no cost of moving, but "move_cost_golem" is.
    return std::ranges::any_of(words, is_motion_word) || std::ranges::all_of(rest, is_class_word)
               ? std::optional{PropertyRole::class_cost}
               : std::nullopt;
}

std::optional<PropertyRole> flag_role(std::string_view name) {
    std::string core;
    bool negated = false;
    for (const std::string& word : base::words_of(name)) {
        if (is_one_of(word, {"not", "non", "no", "cannot", "cant"})) {
            negated = !negated;
        } else if (!is_one_of(word, {"is", "can", "has", "be", "b", "cell", "tile", "terrain", "on",
                                     "through", "shape"})) {
            core += word;
        }
    }
    if (core.starts_with("is")) {
        core.erase(0, 2);
    }
    const bool opens = is_one_of(core, {"walkable", "passable", "traversable", "traversible",
                                        "available", "navigable", "pathable", "accessible",
                                        "enterable", "crossable", "walk", "pass", "enter"});
    const bool blocks = is_one_of(
        core, {"blocked",        "block",       "blocks",        "blocking",        "blocker",
               "blocksmovement", "blocksmove",  "blockmovement", "movementblocked", "blockspath",
               "collidable",     "collideable", "collides",      "collide",         "collision",
               "collider",       "wall",        "impassable",    "impassible",      "unpassable",
               "unwalkable",     "solid",       "obstacle"});
    if (!opens && !blocks) {
        return std::nullopt;
    }
    return opens != negated ? PropertyRole::walkable : PropertyRole::blocked;
}

std::optional<Cell> side_named(std::string_view word) {
    if (is_one_of(word, {"left", "west"})) {
        return Cell{-1, 0};
    }
    if (is_one_of(word, {"right", "east"})) {
        return Cell{1, 0};
    }
    if (is_one_of(word, {"up", "top", "north"})) {
        return Cell{0, -1};
    }
    return is_one_of(word, {"down", "bottom", "south"}) ? std::optional{Cell{0, 1}} : std::nullopt;
}

/// For "LeftBlocked", "wall_north" and "passable.up".
std::optional<PropertyRole> side_role(std::string_view property) {
    std::string rest;
    for (const std::string& word : base::words_of(property)) {
        rest +=
            side_named(word) || is_one_of(word, {"side", "edge", "from", "to"}) ? "" : word + ' ';
    }
    std::optional<PropertyRole> role = flag_role(rest);
    role =
        is_one_of(rest, {"open ", "can move ", "can go ", "exit "}) ? PropertyRole::walkable : role;
    if (!role || !side_in(property)) {
        return std::nullopt;
    }
    return role == PropertyRole::walkable ? PropertyRole::side_walkable
                                          : PropertyRole::side_blocked;
}

bool is_team_color(std::string_view word) {
    return is_one_of(
        word, {"red", "blue", "green", "yellow", "purple", "orange", "black", "white", "neutral"});
}

/// A word that says that something is a unit, but not of what class.
bool is_unit_word(std::string_view word) {
    return is_hostile_name(word) || is_start_name(word) ||
           has_word(word, {"unit", "player", "hero", "heroe", "ally", "allie", "npc", "character",
                           "actor"});
}

bool is_clear_terrain_name(std::string_view letters) {
    return is_one_of(letters, {"terrain", "terraintype", "terrainname", "terrainid", "terrainkind",
                               "tiletype", "tilename", "tileid", "tileids", "tilekind",
                               "groundtype", "celltype"});
}

} // namespace

std::string_view member_name(std::string_view property) {
    return property.substr(property.rfind('.') + 1);
}

std::optional<PropertyRole> role_by_name(std::string_view property) {
    const std::string_view name = member_name(property);
    const std::string letters = squeezed(name);
    if (const std::optional<PropertyRole> role = cost_role(name)) {
        return role;
    }
    if (const std::optional<PropertyRole> role = flag_role(name)) {
        return role;
    }
    if (const std::optional<PropertyRole> role = side_role(property)) {
        return role;
    }
    if (cost_role(parent_name(property)) == PropertyRole::cost) {
        return is_one_of(letters, {"default", "base"}) ? PropertyRole::cost
                                                       : PropertyRole::class_cost;
    }
    if (is_clear_terrain_name(letters) ||
        (name == property &&
         is_one_of(letters, {"name", "type", "kind", "class", "biome", "surface"}))) {
        return PropertyRole::terrain;
    }
    return is_one_of(letters, {"height", "elevation", "altitude"})
               ? std::optional{PropertyRole::height}
               : std::nullopt;
}

int vagueness(std::string_view property) {
    const std::string_view name = member_name(property);
    if (is_clear_terrain_name(squeezed(name)) ||
        std::ranges::any_of(cost_words(name), is_motion_word)) {
        return 0;
    }
    return has_word(name, {"cost", "name"}) ? 1 : 2;
}

std::string movement_class_in(std::string_view property) {
    const std::string_view name = member_name(property);
    if (std::ranges::none_of(cost_words(name), is_price_word)) {
        return (to_integer(name) ? "class_" : "") + std::string{name};
    }
    std::string joined;
    for (const std::string& word : class_words(name)) {
        joined += (joined.empty() ? "" : "_") + word;
    }
    return joined.empty() ? std::string{name} : joined;
}

bool is_ordinary_class(std::string_view name) {
    return has_word(name, {"default", "infantry", "foot", "walk", "walking", "walker", "ground",
                           "land", "normal"});
}

bool is_class_name(std::string_view name) {
    const std::vector<std::string> words = base::words_of(name);
    return !words.empty() && std::ranges::all_of(words, is_class_word);
}

std::optional<Cell> side_in(std::string_view property) {
    std::vector<Cell> sides;
    for (const std::string& word : base::words_of(property)) {
        if (const std::optional<Cell> side = side_named(word)) {
            sides.push_back(*side);
        }
    }
    return sides.size() == 1 ? std::optional{sides[0]} : std::nullopt; // "top_left" is a corner.
}

bool is_hard_going(std::string_view terrain) {
    return base::IdWords{terrain}.mention(
        "water river lake sea ocean deep swamp marsh mud forest wood tree "
        "mountain hill cliff rock lava sand snow pit chasm");
}

bool is_wall_name(std::string_view terrain) {
    return is_one_of(terrain, {"#", "x", "X", "@", "|"}) ||
           has_word(terrain, {"wall", "blocked", "block", "blocker", "solid", "obstacle",
                              "impassable", "unwalkable", "collision", "barrier"});
}

bool is_passage_name(std::string_view terrain) {
    return !is_wall_name(terrain) &&
           has_word(terrain, {"floor", "road", "path", "bridge", "ladder", "stair", "door", "empty",
                              "open", "walkable"});
}

bool is_obstacle_layer_name(std::string_view layer) {
    const std::string_view own_name = layer.substr(layer.rfind('/') + 1);
    if (has_word(own_name, {"floor", "ground", "background", "shadow", "decor", "decoration", "no",
                            "non", "not"})) {
        return false;
    }
    return is_wall_name(layer) || has_word(layer, {"collider", "collidable", "blocking"});
}

bool is_overlay_layer_name(std::string_view layer) {
    return has_word(layer, {"cursor", "highlight", "selection", "preview", "debug", "fog"});
}

std::optional<ObjectRole> object_role_by_name(std::string_view name) {
    if (has_word(name, {"zone", "area", "region"})) {
        return is_start_name(name) ? ObjectRole::zone : ObjectRole::ignore;
    }
    if (has_word(name, {"trigger", "item", "pickup", "coin", "camera", "cursor", "overlay",
                        "manager", "controller", "hud", "ui", "menu", "effect"})) {
        return ObjectRole::ignore;
    }
    if (is_hostile_name(name) ||
        has_word(name, {"unit", "player", "hero", "heroe", "ally", "allie", "npc", "character",
                        "actor", "soldier", "spawn", "placement", "knight", "archer", "mage",
                        "warrior", "infantry", "cavalry"})) {
        return has_word(name, {"path", "route", "waypoint"}) ? ObjectRole::ignore
                                                             : ObjectRole::unit;
    }
    if (has_word(name, {"door", "gate"})) {
        return ObjectRole::door;
    }
    if (is_obstacle_layer_name(name) ||
        has_word(name, {"building", "rock", "boulder", "tree", "crate", "barrel", "chest", "pillar",
                        "fence"})) {
        return ObjectRole::blocker;
    }
    return std::nullopt;
}

bool is_start_name(std::string_view name) {
    return has_word(name, {"spawn", "start", "starting", "placement", "deploy", "deployment"});
}

std::string team_in(std::string_view name) {
    const std::vector<std::string> words = base::words_of(name);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (is_team_color(words[i])) {
            return words[i];
        }
        if (i > 0 && to_integer(words[i]) &&
            is_one_of(words[i - 1], {"team", "side", "faction", "army", "player"})) {
            return words[i];
        }
    }
    if (is_hostile_name(name)) {
        return "red";
    }
    return has_word(name, {"player", "hero", "heroe", "ally", "allie"}) ? "blue" : "";
}

std::string profile_in(std::string_view kind) {
    std::string joined;
    for (const std::string& word : base::words_of(kind)) {
        if (!is_unit_word(word) && !is_team_color(word) && !to_integer(word) &&
            !has_word(word, {"team", "side", "faction", "army", "point", "marker", "piece",
                             "gamepiece", "object", "entity", "entitie"})) {
            joined += (joined.empty() ? "" : "_") + word;
        }
    }
    return joined;
}

bool is_hostile_name(std::string_view name) {
    return has_word(name, {"enemy", "enemie", "foe", "monster", "mob", "boss", "hostile"});
}

bool is_team_property(std::string_view property) {
    return is_one_of(squeezed(member_name(property)),
                     {"team", "teamid", "teamname", "faction", "factionid", "army", "side", "owner",
                      "allegiance"});
}

bool is_profile_property(std::string_view property) {
    return is_one_of(squeezed(member_name(property)),
                     {"profile", "movetype", "movementtype", "moveclass", "movementclass",
                      "unitclass", "unittype"});
}

bool is_move_property(std::string_view property) {
    return is_one_of(squeezed(member_name(property)),
                     {"move", "movement", "moverange", "movementrange", "movementpoints",
                      "movepoints", "mov", "maxmove", "movedistance"});
}

bool is_attack_property(std::string_view property) {
    return is_one_of(
        squeezed(member_name(property)),
        {"attackrange", "maxattackrange", "attackrangemax", "maxrange", "weaponrange"});
}

bool is_least_attack_property(std::string_view property) {
    return is_one_of(squeezed(member_name(property)),
                     {"minattackrange", "attackrangemin", "minrange"});
}

} // namespace rangelab::importers
