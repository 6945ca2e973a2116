#include "mapping/guesses.hpp"
#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

using io::ObjectRole;

/// An area that was drawn over two cells or more, and named as a place to start.
bool is_start_zone(const SourceObject& object) {
    if (object.shape != ObjectShape::drawn || object.outline.empty() ||
        (!is_start_name(object.kind) && !is_start_name(object.name))) {
        return false;
    }
    const auto spans = [&](double Point::* axis) {
        const auto [least, most] = std::ranges::minmax(object.outline, {}, axis);
        return most.*axis - least.*axis >= 1.9;
    };
    return spans(&Point::x) || spans(&Point::y);
}

bool has_unit_properties(const SourceObject& object) {
    return std::ranges::any_of(object.properties, [](const auto& entry) {
        // A door has a side, and a chest an owner.
        const bool says_team =
            is_team_property(entry.first) && !has_word(entry.first, {"side", "owner"});
        return !entry.second.text.empty() &&
               (says_team || (is_move_property(entry.first) && to_number(entry.second.text)));
    });
}

/// A town or factory that changes hands is taken by standing on it.
bool is_owned_building(const SourceObject& object, const SourceLayer& layer) {
    return (has_word(object.kind, {"building"}) || has_word(layer.name, {"building"})) &&
           object.properties.contains("owner");
}

} // namespace

std::optional<std::pair<std::string, bool>> says_it_blocks(const SourceObject& object) {
    for (const auto& [name, property] : object.properties) {
        const std::optional<io::PropertyRole> role = role_by_name(name);
        const std::optional<bool> flag = property.text.empty() ? true : to_flag(property.text);
        if (flag && property.is_set && !property.list &&
            (role == io::PropertyRole::walkable || role == io::PropertyRole::blocked)) {
            return std::pair{name, *flag == (role == io::PropertyRole::blocked)};
        }
    }
    return std::nullopt;
}

ObjectRole likely_role(const SourceObject& object, const SourceLayer& layer) {
    if (is_start_zone(object)) {
        return ObjectRole::zone;
    }
    if (is_owned_building(object, layer) && !says_it_blocks(object)) {
        return ObjectRole::ignore;
    }
    if (const std::optional<ObjectRole> role = object_role_by_name(object.kind)) {
        return *role;
    }
    if (has_unit_properties(object)) {
        return ObjectRole::unit;
    }
    if (const auto says = says_it_blocks(object); says && says->second) {
        return ObjectRole::blocker;
    }
    const std::string_view parent =
        std::string_view{object.group}.substr(object.group.rfind('/') + 1);
    for (const std::string_view name :
         {parent, std::string_view{layer.name}, std::string_view{object.name}}) {
        if (const std::optional<ObjectRole> role = object_role_by_name(name)) {
            return *role;
        }
    }
    return ObjectRole::ignore;
}

void guess_objects(ImportPlan& plan, Import& report) {
    std::map<std::string, ObjectRole> guessed;
    for (const SourceLayer* layer : plan.layers) {
        for (const SourceObject& object : layer->objects) {
            if (plan.blocks(*layer) || object.is_ground ||
                plan.mapping.objects.contains(object.kind)) {
                continue;
            }
            ObjectRole& role = guessed.emplace(object.kind, ObjectRole::ignore).first->second;
            if (plan.mapping.units.contains(object.kind)) {
                role = ObjectRole::unit;
            } else if (role == ObjectRole::ignore || role == ObjectRole::zone) {
                const ObjectRole likely = likely_role(object, *layer);
                role = likely == ObjectRole::ignore ? role : likely;
            }
        }
    }
    plan.mapping.objects.insert(guessed.begin(), guessed.end());
    for (const auto& [kind, role] : plan.mapping.objects) {
        if (role != ObjectRole::unit && plan.mapping.units.contains(kind)) {
            report.losses.push_back(fmt::format(
                "the mapping's units entry for {} is not used, since its objects entry is not unit",
                detail::in_quotes(kind)));
        }
    }

    std::map<ObjectRole, std::vector<std::string>> kinds_by_role;
    for (const auto& [kind, role] : guessed) {
        kinds_by_role[role].push_back(kind);
    }
    kinds_by_role.erase(ObjectRole::ignore);
    for (const auto& [role, kinds] : kinds_by_role) {
        report.guesses.push_back(
            fmt::format("these kinds of object are {}s: {}", detail::spell(role), listed(kinds)));
    }
}

} // namespace rangelab::importers
