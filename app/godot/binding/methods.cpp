// The class RangelabNative: the functions of rangelab.h, in Godot's values. rangelab_map.gd gives
// them their types and defaults.
#include "engine.hpp"

#include <rangelab.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace rangelab::godot {
namespace {

/// Null, the result of a method that has none.
Variant checked(rangelab_status status) {
    if (status != RANGELAB_OK) {
        throw std::runtime_error{rangelab_message()};
    }
    return {};
}

/// An argument as the C parameter that it is passed for. It must outlive the call.
class In {
public:
    explicit In(const Variant* value) : value_{value} {}

    operator rangelab_map() const { return {static_cast<std::uint64_t>(value_->as_integer())}; }
    operator rangelab_cell() const {
        const Variant::Vector2i vector = value_->as_vector();
        return {vector.x, vector.y};
    }
    operator const char*() { return (text_ = value_->as_text()).c_str(); }

    /// Null for an empty text.
    const char* optional_text() {
        return *static_cast<const char*>(*this) ? text_.c_str() : nullptr;
    }
    std::int32_t whole() const {
        using Limits = std::numeric_limits<std::int32_t>;
        return static_cast<std::int32_t>(
            std::clamp<std::int64_t>(value_->as_integer(), Limits::min(), Limits::max()));
    }
    rangelab_cost cost() const {
        const double points = value_->as_real();
        if (std::isnan(points) || points < 0) {
            throw std::invalid_argument{"a cost should be 0 or more, or INF for blocked"};
        }
        constexpr double past_any_limit = 1e12;
        return std::isinf(points) ? RANGELAB_BLOCKED
                                  : std::llround(std::min(points, past_any_limit) * RANGELAB_POINT);
    }

private:
    const Variant* value_;
    std::string text_;
};

Variant cell_out(rangelab_cell cell) {
    return Variant::Vector2i{cell.x, cell.y};
}

Variant cost_out(rangelab_cost cost) {
    return Variant::real(static_cast<double>(cost) / RANGELAB_POINT);
}

/// Asks a function for the length of its list, and then for the list.
template <class Item, class List> std::vector<Item> listed(const List& list) {
    std::size_t count = 0;
    checked(list(nullptr, 0, &count));
    std::vector<Item> items(count);
    checked(list(items.data(), items.size(), &count));
    items.resize(std::min(count, items.size()));
    return items;
}

/// The text, its name, a variant, and a callable from a path to a text or null.
Variant load_text(Arguments a) {
    struct Reader {
        const Variant* callable;
        std::string text{};
    } reader{a[3]};
    const auto read = [](void* user, const char* path, std::size_t* size) -> const char* {
        Reader& own = *static_cast<Reader*>(user);
        const Variant found = own.callable->call("call", path);
        own.text = found.is_null() ? "" : found.as_text();
        *size = own.text.size();
        return found.is_null() ? nullptr : own.text.data();
    };
    const std::string text = a[0]->as_text();
    rangelab_map map{};
    checked(rangelab_load_text(text.data(), text.size(), In{a[1]}, In{a[2]}, read, &reader, &map));
    return Variant::integer(static_cast<std::int64_t>(map.id));
}

Variant destroy(Arguments a) {
    return checked(rangelab_destroy(In{a[0]}));
}

Variant describe(Arguments a) {
    rangelab_info info{};
    checked(rangelab_describe(In{a[0]}, &info));
    return Variant::dictionary({{"name", info.name},
                                {"grid", info.grid},
                                {"warnings", info.warnings},
                                {"origin", cell_out({info.bounds.x, info.bounds.y})},
                                {"size", cell_out({info.bounds.width, info.bounds.height})}});
}

Variant terrain_at(Arguments a) {
    const char* terrain = nullptr;
    checked(rangelab_terrain_at(In{a[0]}, In{a[1]}, &terrain));
    return Variant::dictionary({{"id", terrain ? terrain : ""}});
}

Variant units(Arguments a) {
    const auto list = [&](rangelab_unit* items, std::size_t room, std::size_t* count) {
        return rangelab_units(In{a[0]}, items, room, count);
    };
    Variant by_id = Variant::dictionary();
    for (const rangelab_unit& unit : listed<rangelab_unit>(list)) {
        by_id.set(unit.id, Variant::dictionary({{"at", cell_out(unit.at)},
                                                {"team", unit.team},
                                                {"profile", unit.profile},
                                                {"spent", cost_out(unit.spent)}}));
    }
    return by_id;
}

/// The map, id, cell, team, profile, move or null, and attack.
Variant add_unit(Arguments a) {
    In id{a[1]};
    In team{a[3]};
    In profile{a[4]};
    const Variant::Vector2i attack = a[6]->as_vector();
    const rangelab_unit unit{.id = id,
                             .team = team,
                             .profile = profile.optional_text(),
                             .at = In{a[2]},
                             .move = a[5]->is_null() ? RANGELAB_AS_PROFILE : In{a[5]}.cost(),
                             .spent = 0,
                             .attack_min = attack.x,
                             .attack_max = attack.y};
    return checked(rangelab_add_unit(In{a[0]}, &unit));
}

Variant remove_unit(Arguments a) {
    return checked(rangelab_remove_unit(In{a[0]}, In{a[1]}));
}

Variant move_unit(Arguments a) {
    return checked(rangelab_move_unit(In{a[0]}, In{a[1]}, In{a[2]}, In{a[3]}.cost()));
}

Variant set_terrain(Arguments a) {
    return checked(rangelab_set_terrain(In{a[0]}, In{a[1]}, In{a[2]}));
}

Variant set_door(Arguments a) {
    return checked(rangelab_set_door(In{a[0]}, In{a[1]}, In{a[2]}, a[3]->as_boolean() ? 1 : 0));
}

Variant add_profile(Arguments a) {
    return checked(rangelab_add_profile(In{a[0]}, In{a[1]}, In{a[2]}.optional_text()));
}

Variant set_cost(Arguments a) {
    return checked(rangelab_set_cost(In{a[0]}, In{a[1]}, In{a[2]}, In{a[3]}.cost()));
}

Variant set_rule(Arguments a) {
    return checked(rangelab_set_rule(In{a[0]}, In{a[1]}, In{a[2]}, In{a[3]}));
}

Variant range(Arguments a) {
    const auto list = [&](rangelab_reach* items, std::size_t room, std::size_t* count) {
        return rangelab_range(In{a[0]}, In{a[1]}, In{a[2]}.whole(), items, room, count);
    };
    Variant by_cell = Variant::dictionary();
    for (const rangelab_reach& reach : listed<rangelab_reach>(list)) {
        by_cell.set(cell_out(reach.at),
                    Variant::dictionary({{"cost", cost_out(reach.cost)},
                                         {"from", cell_out(reach.from)},
                                         {"stop", Variant::boolean(reach.may_stop != 0)},
                                         {"turn", Variant::integer(reach.turn)},
                                         {"ended", Variant::boolean(reach.ended != 0)}}));
    }
    return by_cell;
}

Variant route(Arguments a) {
    const auto list = [&](rangelab_reach* items, std::size_t room, std::size_t* count) {
        return rangelab_route(In{a[0]}, In{a[1]}, In{a[2]}.whole(), In{a[3]}, items, room, count);
    };
    Variant cells = Variant::array();
    for (const rangelab_reach& step : listed<rangelab_reach>(list)) {
        cells.call("append", cell_out(step.at));
    }
    return cells;
}

Variant judge(Arguments a) {
    std::vector<rangelab_cell> cells;
    for (const Variant& cell : a[2]->elements()) {
        cells.push_back(In{&cell});
    }
    rangelab_verdict verdict{};
    checked(rangelab_judge(In{a[0]}, In{a[1]}, cells.data(), cells.size(), &verdict));
    return Variant::dictionary(
        {{"legal", Variant::boolean(verdict.refusal == nullptr)},
         {"refusal", verdict.refusal ? verdict.refusal : ""},
         {"legal_cells", Variant::integer(static_cast<std::int64_t>(verdict.legal_cells))},
         {"cost", cost_out(verdict.cost)},
         {"ended", Variant::boolean(verdict.ended != 0)}});
}

Variant explain(Arguments a) {
    rangelab_ruling ruling{};
    checked(rangelab_explain(In{a[0]}, In{a[1]}, In{a[2]}.whole(), In{a[3]}, &ruling));
    return Variant::dictionary({{"reason", ruling.reason},
                                {"short_by", cost_out(ruling.short_by)},
                                {"sentence", ruling.sentence}});
}

Variant threat(Arguments a) {
    const auto list = [&](rangelab_danger* items, std::size_t room, std::size_t* count) {
        return rangelab_threat(In{a[0]}, In{a[1]}, items, room, count);
    };
    Variant by_cell = Variant::dictionary();
    for (const rangelab_danger& danger : listed<rangelab_danger>(list)) {
        by_cell.set(cell_out(danger.at), Variant::integer(danger.units));
    }
    return by_cell;
}

constexpr auto native_methods = std::to_array<Method>({
    {"load_text", 4, load_text},
    {"destroy", 1, destroy},
    {"describe", 1, describe},
    {"terrain_at", 2, terrain_at},
    {"units", 1, units},
    {"add_unit", 7, add_unit},
    {"remove_unit", 2, remove_unit},
    {"move_unit", 4, move_unit},
    {"set_terrain", 3, set_terrain},
    {"set_door", 4, set_door},
    {"add_profile", 3, add_profile},
    {"set_cost", 4, set_cost},
    {"set_rule", 4, set_rule},
    {"range", 3, range},
    {"route", 4, route},
    {"judge", 3, judge},
    {"explain", 4, explain},
    {"threat", 2, threat},
});
constexpr ScriptClass native_class{"RangelabNative", native_methods};

} // namespace

extern "C" RANGELAB_API bool rangelab_godot_entry(FindFunction find, Library* library,
                                                  Initialization* answer) {
    return offer(native_class, find, library, answer);
}

} // namespace rangelab::godot
