#include <rangelab/io/map_entries.hpp>

#include <fmt/core.h>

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

template <> Expectation JsonCodec<Expectation>::read(const JsonValue& value) {
    allow_keys(value, {"expect", "unit", "team", "at", "cost", "turns", "note", "meta"});
    Expectation expectation{.kind = value.at("expect").as<ExpectationKind>(),
                            .at = value.at("at").as<Cell>()};
    if (expectation.kind == ExpectationKind::safe) {
        refuse_keys(value, {"unit", "turns"}, R"("reach" and "no_reach")");
        expectation.team = value.at("team").as<TeamId>();
    } else {
        refuse_keys(value, {"team"}, R"("safe")");
        expectation.unit = value.at("unit").as<UnitId>();
    }
    if (expectation.kind != ExpectationKind::reach) {
        refuse_keys(value, {"cost"}, R"("reach")");
    }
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
        entry.add("team", value.team).add("at", value.at);
    } else {
        entry.add("unit", value.unit).add("at", value.at);
        if (value.kind == ExpectationKind::reach) {
            entry.add_unless("cost", value.cost, {});
        }
        entry.add_unless("turns", value.turns.number, 1);
    }
    return entry.add_unless("note", value.note, {}).add_unless("meta", value.meta, {}).line();
}

} // namespace rangelab::io
