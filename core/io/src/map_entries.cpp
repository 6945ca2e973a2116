#include <rangelab/io/map_entries.hpp>

#include "file_parts.hpp"

#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rangelab::io {
namespace {

void allow_keys(const JsonValue& entry, std::initializer_list<std::string_view> keys) {
    entry.allow_only({keys.begin(), keys.size()});
}

/// For keys that belong to another kind of entry, where they would silently do nothing.
void refuse_keys(const JsonValue& entry, std::initializer_list<std::string_view> keys,
                 std::string_view owners) {
    for (const std::string_view key : keys) {
        if (const std::optional<JsonValue> stray = entry.find(key)) {
            stray->fail(fmt::format("this key is only for {}", owners));
        }
    }
}

/// Where an empty name would read as if its key had been left out.
template <class Kind> void read_name(const JsonValue& entry, std::string_view key, Id<Kind>& id) {
    read_member(entry, key, id);
    if (id.empty() && entry.find(key)) {
        entry.at(key).fail("a name cannot be empty");
    }
}

void read_expected_place(const JsonValue& entry, Expectation& expectation) {
    const bool is_safe = expectation.kind == ExpectationKind::safe;
    read_name(entry, "region", expectation.region);
    if (is_safe) {
        read_name(entry, "unit", expectation.unit);
    }
    const std::array given{entry.find("at").has_value(), !expectation.region.empty(),
                           is_safe && !expectation.unit.empty()};
    if (std::ranges::count(given, true) != 1) {
        entry.fail(is_safe ? R"(give one of "at", "region" and "unit")"
                           : R"(give one of "at" and "region")");
    }
    read_member(entry, "at", expectation.at);
}

void read_expected_movers(const JsonValue& entry, Expectation& expectation) {
    if (entry.find("unit")) {
        refuse_keys(entry, {"profile", "team", "every"}, R"(a group, in place of "unit")");
        read_member(entry, "unit", expectation.unit);
        return;
    }
    read_name(entry, "profile", expectation.profile);
    read_name(entry, "team", expectation.team);
    read_member(entry, "every", expectation.every);
    if (expectation.profile.empty() && expectation.team.empty()) {
        entry.fail(R"(give "unit", or a group by "profile" or "team")");
    }
}

} // namespace

template <> Attack JsonCodec<Attack>::read(const JsonValue& value) {
    allow_keys(value, {"range", "needs", "meta"});
    Attack attack{.range = value.at("range").as<AttackRange>()};
    if (const std::optional<JsonValue> needs = value.find("needs")) {
        attack.needs = read_points_or("all", *needs);
    }
    read_member(value, "meta", attack.meta);
    return attack;
}

template <> Json JsonCodec<Attack>::write(const Attack& value) {
    return JsonObject{}
        .add("range", value.range)
        .add_unless("needs", write_points_or("all", value.needs), to_json(Cost{}))
        .add_unless("meta", value.meta, {})
        .line();
}

template <> Edge JsonCodec<Edge>::read(const JsonValue& value) {
    allow_keys(value, {"between", "type", "open", "one_way", "meta"});
    const JsonValue between = value.at("between");
    if (!between.is(JsonKind::array) || between.size() != 2) {
        between.fail_expecting("two cells as [[x, y], [x, y]]");
    }
    const auto cells = between.as<std::vector<Cell>>();
    Edge edge{.from = cells[0], .to = cells[1], .type = value.at("type").as<EdgeTypeId>()};
    read_member(value, "open", edge.open);
    read_member(value, "one_way", edge.one_way);
    read_member(value, "meta", edge.meta);
    return edge;
}

template <> Json JsonCodec<Edge>::write(const Edge& value) {
    return JsonObject{}
        .add("between", std::vector{value.from, value.to})
        .add("type", value.type)
        .add_unless("open", value.open, false)
        .add_unless("one_way", value.one_way, false)
        .add_unless("meta", value.meta, {})
        .line();
}

template <> Object JsonCodec<Object>::read(const JsonValue& value) {
    allow_keys(value, {"kind", "at", "open", "cost", "ends_move", "for", "meta"});
    Object object{.kind = value.at("kind").as<ObjectKind>(), .at = value.at("at").as<Cell>()};
    const auto read_for = [&](ObjectKind owner, std::string_view key, auto& target) {
        if (object.kind != owner) {
            refuse_keys(value, {key}, "a " + detail::spell(owner));
        }
        read_member(value, key, target);
    };
    read_for(ObjectKind::door, "open", object.open);
    read_for(ObjectKind::hazard, "cost", object.cost);
    read_for(ObjectKind::hazard, "ends_move", object.ends_move);
    read_for(ObjectKind::reservation, "for", object.reserved_for);
    read_member(value, "meta", object.meta);
    return object;
}

template <> Json JsonCodec<Object>::write(const Object& value) {
    JsonObject entry;
    entry.add("kind", value.kind).add("at", value.at);
    if (value.kind == ObjectKind::door) {
        entry.add_unless("open", value.open, false);
    } else if (value.kind == ObjectKind::hazard) {
        entry.add("cost", value.cost).add_unless("ends_move", value.ends_move, false);
    } else if (value.kind == ObjectKind::reservation) {
        entry.add_unless("for", value.reserved_for, {});
    }
    return entry.add_unless("meta", value.meta, {}).line();
}

template <> Variant JsonCodec<Variant>::read(const JsonValue& value) {
    allow_keys(value, {"id", "costs", "moves", "rules", "meta"});
    Variant variant{.id = value.at("id").as<VariantId>()};
    if (variant.id.text() == every_variant) {
        value.at("id").fail(R"("*" stands for every variant, so it cannot name one)");
    }
    read_overrides(value, variant.rules, variant.costs);
    read_moves(value, "moves", variant.moves);
    read_member(value, "meta", variant.meta);
    return variant;
}

template <> Json JsonCodec<Variant>::write(const Variant& value) {
    return JsonObject{}
        .add("id", value.id)
        .add_unless("costs", value.costs, {})
        .add_unless("moves", value.moves, {})
        .add_unless("rules", value.rules, {})
        .add_unless("meta", value.meta, {})
        .line();
}

template <> NamedRegion JsonCodec<NamedRegion>::read(const JsonValue& value) {
    allow_keys(value, {"id", "cells", "meta"});
    std::vector<Cell> cells;
    for (const JsonValue& written : value.at("cells").elements()) {
        constexpr std::int32_t reach = limits::coordinate + limits::board_side;
        if (!CellRect::spanning({-reach, -reach}, {reach, reach})
                 .contains(cells.emplace_back(written.as<Cell>()))) {
            written.fail("no board has this cell");
        }
    }
    NamedRegion region{value.at("id").as<RegionId>(), CellSet{cells}};
    read_member(value, "meta", region.meta);
    return region;
}

template <> Json JsonCodec<NamedRegion>::write(const NamedRegion& value) {
    std::vector<Json> cells;
    cells.reserve(value.cells.size());
    for (const Cell cell : value.cells) {
        cells.push_back(to_json(cell));
    }
    return JsonObject{}
        .add("id", value.id)
        .add("cells", json_list(cells))
        .add_unless("meta", value.meta, {})
        .line();
}

template <> Expectation JsonCodec<Expectation>::read(const JsonValue& value) {
    allow_keys(value, {"expect", "unit", "profile", "team", "every", "at", "region", "cost",
                       "turns", "variant", "note", "meta"});
    Expectation expectation{.kind = value.at("expect").as<ExpectationKind>()};
    read_expected_place(value, expectation);
    if (expectation.kind == ExpectationKind::safe) {
        refuse_keys(value, {"profile", "turns"}, R"("reach" and "no_reach")");
        expectation.team = value.at("team").as<TeamId>();
    } else {
        read_expected_movers(value, expectation);
    }
    if (expectation.kind != ExpectationKind::reach) {
        refuse_keys(value, {"cost", "every"}, R"("reach")");
    }
    read_name(value, "variant", expectation.variant);
    if (const std::optional<JsonValue> turns = value.find("turns")) {
        expectation.turns.number =
            static_cast<std::int32_t>(turns->integer(1, expectation_turn_limit.number));
    }
    read_member(value, "cost", expectation.cost);
    read_member(value, "note", expectation.note);
    read_member(value, "meta", expectation.meta);
    return expectation;
}

template <> Json JsonCodec<Expectation>::write(const Expectation& value) {
    JsonObject entry;
    entry.add("expect", value.kind);
    if (value.kind == ExpectationKind::safe) {
        entry.add("team", value.team);
        if (value.region.empty()) {
            entry.add_unless("unit", value.unit, {});
        }
    } else if (value.is_about_group() && !(value.profile.empty() && value.team.empty())) {
        entry.add_unless("profile", value.profile, {})
            .add_unless("team", value.team, {})
            .add_unless("every", value.every && value.kind == ExpectationKind::reach, false);
    } else {
        entry.add("unit", value.unit);
    }
    if (value.is_about_cell()) {
        entry.add("at", value.at);
    }
    entry.add_unless("region", value.region, {});
    if (value.kind == ExpectationKind::reach) {
        entry.add_unless("cost", value.cost, {});
    }
    if (value.kind != ExpectationKind::safe) {
        entry.add_unless("turns", value.turns.number, 1);
    }
    return entry.add_unless("variant", value.variant, {})
        .add_unless("note", value.note, {})
        .add_unless("meta", value.meta, {})
        .line();
}

} // namespace rangelab::io
