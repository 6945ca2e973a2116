#include "mapping/source_units.hpp"

#include "mapping/account.hpp"
#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/limits.hpp>

#include <algorithm>

namespace rangelab::importers {
namespace {

auto with_number(bool (*is_named)(std::string_view)) {
    return [is_named](std::string_view name, std::string_view text) {
        return is_named(name) && to_number(text).value_or(-1) >= 0;
    };
}

std::string team_by_names(const SourceObject& object, const SourceLayer& layer) {
    // Its own name is no numbered team's: "Player2" may well be the second hero.
    std::string by_name = team_in(object.name);
    if (to_integer(by_name) && has_word(object.name, {"player"})) {
        by_name.clear();
    }
    std::string by_class = object.kind == object.name ? by_name : team_in(object.kind);
    // Games reuse the scene "Player" for enemies, and a "RedDragon" among the "Allies" is an ally.
    const bool is_any_hero = by_class == "blue" && !has_word(object.kind, {"blue"});
    if (!by_class.empty() && !is_any_hero &&
        (profile_in(object.kind).empty() || is_hostile_name(object.kind))) {
        return by_class;
    }
    for (const std::string& team : {team_in(object.group), team_in(layer.name),
                                    is_any_hero ? "" : by_class, by_name, by_class}) {
        if (!team.empty()) {
            return team;
        }
    }
    return "";
}

} // namespace

template <class Matches>
std::optional<std::string> UnitReader::property(Matches matches, const char* use) {
    for (const Properties* properties : {&object_->properties, &layer_->properties}) {
        for (const auto& [name, value] : *properties) {
            if (!value.text.empty() && matches(name, value.text)) {
                mark_used(*result_, PartKind::object_property, name, use);
                return value.text;
            }
        }
    }
    return std::nullopt;
}

std::string UnitReader::team() {
    if (auto named = property(
            [](std::string_view name, std::string_view /*text*/) { return is_team_property(name); },
            "team")) {
        return std::move(*named);
    }
    const auto is_side_flag = [](std::string_view name, std::string_view text) {
        return is_one_of(squeezed(member_name(name)),
                         {"isenemy", "enemy", "hostile", "ishostile"}) &&
               to_flag(text);
    };
    if (const std::optional<std::string> hostile = property(is_side_flag, "team")) {
        return to_flag(*hostile) == true ? "red" : "blue";
    }
    if (!object_->owner.empty() && plan_->mapping.numbered_teams == true) {
        return object_->owner;
    }
    return team_by_names(*object_, *layer_);
}

std::string UnitReader::profile() {
    if (auto named = property([](std::string_view name,
                                 std::string_view /*text*/) { return is_profile_property(name); },
                              "profile")) {
        return std::move(*named);
    }
    const auto is_class = [](std::string_view name, std::string_view text) {
        return is_one_of(squeezed(name), {"class", "job"}) && !profile_in(text).empty();
    };
    if (const std::optional<std::string> named = property(is_class, "profile")) {
        return profile_in(*named);
    }
    // An object with no class has its name or its layer's for a kind.
    const bool has_class = object_->kind != object_->name && !layer_->name.ends_with(object_->kind);
    return has_class || is_class_name(profile_in(object_->kind)) ? profile_in(object_->kind) : "";
}

std::optional<AttackRange> UnitReader::attack() {
    const auto distance = [&](bool (*is_named)(std::string_view)) -> std::optional<std::int32_t> {
        const std::optional<std::string> text = property(with_number(is_named), "attack");
        if (!text) {
            return std::nullopt;
        }
        return static_cast<std::int32_t>(
            std::min<double>(to_number(*text).value_or(0), limits::attack_distance));
    };
    const std::optional<std::int32_t> most = distance(is_attack_property);
    if (!most) {
        return std::nullopt;
    }
    return AttackRange{std::min(distance(is_least_attack_property).value_or(1), *most), *most};
}

Unit UnitReader::read() {
    const auto found = plan_->mapping.units.find(object_->kind);
    const io::UnitMapping given =
        found != plan_->mapping.units.end() ? found->second : io::UnitMapping{};
    Unit unit{.team = given.team.empty() ? TeamId{team()} : given.team,
              .profile = given.profile.empty() ? ProfileId{profile()} : given.profile,
              .move = given.move,
              .attack = given.attack ? given.attack : attack()};
    if (const auto move =
            given.move ? std::nullopt : property(with_number(is_move_property), "move")) {
        unit.move = Cost::nearest(to_number(*move).value_or(0));
    }
    return unit;
}

} // namespace rangelab::importers
