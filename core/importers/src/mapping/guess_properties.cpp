#include "mapping/guesses.hpp"
#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

using io::PropertyRole;

/// More values than this make a property a poor stand-in for the kind of terrain.
constexpr std::size_t most_stand_in_values = 24;

/// What the placed tiles have under one name.
struct PropertyUse {
    std::set<std::string> values; ///< Stops growing past `most_stand_in_values`.
    std::size_t tiles_set = 0;
    bool has_number = false;
    bool has_fraction = false;
    bool has_value = false;
    bool has_flag = false;
    bool has_boolean = false;
    bool has_other = false; ///< Than a boolean.
};

using PropertyUses = std::map<std::string, PropertyUse>;

void note_uses(const Properties& properties, std::size_t tiles, PropertyUses& uses) {
    for (const auto& [name, property] : properties) {
        PropertyUse& use = uses[name];
        if (use.values.size() <= most_stand_in_values) {
            use.values.insert(property.text);
        }
        if (property.is_set) {
            use.tiles_set += tiles;
            use.has_number |= to_number(property.text) || is_wall_name(property.text);
            use.has_fraction |= to_number(property.text) && !to_integer(property.text);
            use.has_value |= !property.text.empty() || property.list;
            use.has_flag |= to_flag(property.text).has_value();
            (is_one_of(property.text, {"true", "false"}) ? use.has_boolean : use.has_other) = true;
        }
    }
}

bool is_flag(PropertyRole role) {
    return role == PropertyRole::walkable || role == PropertyRole::blocked ||
           role == PropertyRole::side_walkable || role == PropertyRole::side_blocked;
}

bool values_suit(PropertyRole role, const PropertyUse& use) {
    if (role == PropertyRole::terrain) {
        return use.has_other;
    }
    return use.tiles_set == 0 || (is_flag(role) ? use.has_flag : use.has_number);
}

std::string describe_role(const std::string& name, PropertyRole role) {
    if (name == collision_property) {
        return "tiles with a collision shape and no cost are blocked";
    }
    const std::string quoted = "the property " + detail::in_quotes(name);
    switch (role) {
    case PropertyRole::cost:
        return quoted + " is the cost; unset or 0 is 1";
    case PropertyRole::class_cost:
        return fmt::format("{} is the cost for the profile {}", quoted,
                           detail::in_quotes(movement_class_in(name)));
    case PropertyRole::walkable:
        return quoted + " says which tiles are open";
    case PropertyRole::blocked:
        return quoted + " says which tiles are blocked";
    case PropertyRole::side_walkable:
        return quoted + " says whether that side of a tile is open";
    case PropertyRole::side_blocked:
        return quoted + " says whether that side of a tile has a wall";
    case PropertyRole::height:
        return quoted + " is the height";
    default:
        return quoted + " names the terrain";
    }
}

/// Shapes on every tile, floors included, are there for something else, such as mouse picking.
bool all_tiles_collide(const SourceMap& source) {
    return std::ranges::all_of(source.kinds, [](const TileKind& kind) {
        return kind.properties.contains(collision_property);
    });
}

/// The property that best tells tiles apart, for a game that keeps their meaning in its scripts.
std::optional<std::string> terrain_stand_in(const PropertyUses& uses, const ImportPlan& plan) {
    std::optional<std::string> best;
    for (const auto& [name, use] : uses) {
        if (!plan.role_of(name) && name != auto_tile_property && !use.has_boolean &&
            !use.has_fraction && use.values.size() >= 2 &&
            use.values.size() <= most_stand_in_values &&
            (!best || use.tiles_set > uses.at(*best).tiles_set)) {
            best = name;
        }
    }
    return best;
}

/// Numbers under the name of a class of unit, as in "Cavalry". One vague word, such as "light", is
/// not enough unless the level has such units.
std::vector<std::string> costs_named_after_classes(const SourceMap& source,
                                                   const PropertyUses& uses) {
    std::set<std::string> classes;
    for (const SourceLayer& layer : source.layers) {
        for (const SourceObject& object : layer.objects) {
            if (likely_role(object, layer) == io::ObjectRole::unit) {
                classes.insert(squeezed(profile_in(object.kind)));
            }
        }
    }
    std::vector<std::string> names;
    for (const auto& [name, use] : uses) {
        if (use.has_number && !use.has_boolean &&
            (is_class_name(name) || classes.contains(squeezed(name)))) {
            names.push_back(name);
        }
    }
    const bool is_vague =
        names.size() == 1 &&
        is_one_of(squeezed(names[0]), {"light", "heavy", "air", "sea", "armor", "armour"});
    return is_vague ? std::vector<std::string>{} : names;
}

/// What a property that the mapping does not name most likely says.
std::optional<PropertyRole> likely_meaning(const std::string& name, const PropertyUse& use,
                                           const SourceMap& source,
                                           const std::map<std::string, PropertyRole>& given) {
    // What was said of a dictionary goes for members that have appeared in it.
    const auto parent = given.find(name.substr(0, name.rfind('.')));
    const std::optional<PropertyRole> role = role_by_name(name);
    if (parent != given.end() && parent->second == PropertyRole::ignore) {
        return PropertyRole::ignore;
    }
    if (role && (source.has_exact_names || values_suit(*role, use))) {
        return role;
    }
    const bool is_among_costs = parent != given.end() && parent->second == PropertyRole::cost;
    return is_among_costs ? std::optional{PropertyRole::class_cost} : std::nullopt;
}

} // namespace

std::optional<PropertyRole> ImportPlan::role_of(std::string_view property) const {
    if (const auto own = mapping.properties.find(std::string{property});
        own != mapping.properties.end()) {
        return own->second;
    }
    return std::nullopt;
}

void guess_properties(const SourceMap& source, ImportPlan& plan, Import& report) {
    PropertyUses uses;
    for (const TileKind& kind : source.kinds) {
        note_uses(kind.properties, 1, uses);
    }
    const PropertyUses uses_by_tiles = uses;
    for (const SourceLayer& layer : source.layers) {
        // A layer's "name" or "type" is about the layer, not about the ground.
        Properties inherited = layer.tile_count > 0 ? layer.properties : Properties{};
        std::erase_if(inherited, [](const auto& entry) {
            return role_by_name(entry.first) == PropertyRole::terrain && vagueness(entry.first) > 0;
        });
        note_uses(inherited, 1, uses);
    }
    const auto settle = [&](const std::string& name, PropertyRole role) {
        plan.mapping.properties[name] = role;
        const bool has_effect = uses.at(name).tiles_set > 0 || role == PropertyRole::walkable ||
                                role == PropertyRole::side_walkable;
        if (role != PropertyRole::ignore && has_effect && name != "terrain") {
            report.guesses.push_back(describe_role(name, role));
        }
    };
    const auto any_has = [&](std::initializer_list<PropertyRole> roles) {
        return std::ranges::any_of(uses, [&](const auto& entry) {
            return std::ranges::count(roles, plan.role_of(entry.first)) > 0;
        });
    };

    const std::map<std::string, PropertyRole> given = plan.mapping.properties;
    for (const auto& [name, use] : uses) {
        if (use.tiles_set > 0 && !use.has_value) {
            plan.marks.insert(name);
        }
        if (given.contains(name) || name == collision_property || name == auto_tile_property) {
            continue;
        }
        if (const std::optional<PropertyRole> role = likely_meaning(name, use, source, given)) {
            settle(name, *role);
        }
    }
    for (const std::string& name : costs_named_after_classes(source, uses)) {
        if (!plan.role_of(name)) {
            settle(name, PropertyRole::class_cost);
        }
    }
    const std::initializer_list<PropertyRole> telling{PropertyRole::cost, PropertyRole::class_cost,
                                                      PropertyRole::walkable, PropertyRole::blocked,
                                                      PropertyRole::terrain};
    if (const std::string name{auto_tile_property};
        uses.contains(name) && !given.contains(name) && plan.mapping.apart != false &&
        !any_has(telling) && !terrain_stand_in(uses_by_tiles, plan)) {
        settle(name, PropertyRole::terrain);
    }
    const std::string collision{collision_property};
    if (uses.contains(collision) && !given.contains(collision) && !all_tiles_collide(source) &&
        !any_has({PropertyRole::walkable, PropertyRole::blocked})) {
        settle(collision, PropertyRole::blocked);
    }
    if (!any_has(telling)) {
        if (const std::optional<std::string> name = terrain_stand_in(uses_by_tiles, plan)) {
            settle(*name, PropertyRole::terrain);
        }
    }
}

} // namespace rangelab::importers
