#include <rangelab/io/json_codec.hpp>

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/rule_table.hpp>

#include <fmt/core.h>

#include <cmath>

namespace rangelab::io {
namespace {

/// For a value that is written either as a number or as one particular word.
void require_number_or(std::string_view word, const JsonValue& value) {
    const std::string_view text = value.is(JsonKind::string) ? value.string() : "";
    if (!value.is(JsonKind::number) && text != word) {
        value.fail_expecting(fmt::format("a number or \"{}\"{}", word,
                                         base::lower_case(text) == word ? " in lower case" : ""));
    }
}

template <class T> T read_number_or(std::string_view word, const JsonValue& value) {
    require_number_or(word, value);
    return value.placing_errors([&] { return detail::parse<T>(value.scalar()); });
}

Json write_number_or(std::string_view word, std::string spelling) {
    return spelling == word ? to_json(word) : Json{std::move(spelling)};
}

std::pair<std::int32_t, std::int32_t> read_integer_pair(const JsonValue& value,
                                                        std::string_view form) {
    if (!value.is(JsonKind::array) || value.size() != 2) {
        value.fail_expecting(form);
    }
    const std::vector<JsonValue> pair = value.elements();
    return {pair[0].as<std::int32_t>(), pair[1].as<std::int32_t>()};
}

} // namespace

template <> bool JsonCodec<bool>::read(const JsonValue& value) {
    return value.boolean();
}
template <> Json JsonCodec<bool>::write(const bool& value) {
    return {value ? "true" : "false"};
}

template <> double JsonCodec<double>::read(const JsonValue& value) {
    return value.number();
}
template <> Json JsonCodec<double>::write(const double& value) {
    return std::isfinite(value) ? Json{fmt::format("{}", value)} : Json{};
}

template <> std::string JsonCodec<std::string>::read(const JsonValue& value) {
    return std::string{value.string()};
}
template <> Json JsonCodec<std::string>::write(const std::string& value) {
    return to_json(std::string_view{value});
}

template <> Cost JsonCodec<Cost>::read(const JsonValue& value) {
    return read_number_or<Cost>("blocked", value);
}
template <> Json JsonCodec<Cost>::write(const Cost& value) {
    return write_number_or("blocked", to_string(value));
}

Cost read_points_or(std::string_view word, const JsonValue& value) {
    require_number_or(word, value);
    return value.is(JsonKind::number) ? value.as<Cost>() : Cost::unlimited();
}
Json write_points_or(std::string_view word, Cost points) {
    return points.is_finite() ? to_json(points) : to_json(word);
}

template <> Diagonal JsonCodec<Diagonal>::read(const JsonValue& value) {
    return read_number_or<Diagonal>("alternate", value);
}
template <> Json JsonCodec<Diagonal>::write(const Diagonal& value) {
    return write_number_or("alternate", detail::spell(value));
}

template <> LevelLimit JsonCodec<LevelLimit>::read(const JsonValue& value) {
    return value.is(JsonKind::number)
               ? LevelLimit{static_cast<std::int32_t>(value.integer(0, LevelLimit{}.levels))}
               : read_number_or<LevelLimit>("any", value);
}
template <> Json JsonCodec<LevelLimit>::write(const LevelLimit& value) {
    return write_number_or("any", detail::spell(value));
}

template <> Cell JsonCodec<Cell>::read(const JsonValue& value) {
    const auto [x, y] = read_integer_pair(value, "a cell as [x, y]");
    return {x, y};
}
template <> Json JsonCodec<Cell>::write(const Cell& value) {
    return {fmt::format("[{}, {}]", value.x, value.y)};
}

template <> AttackRange JsonCodec<AttackRange>::read(const JsonValue& value) {
    const auto [min, max] = read_integer_pair(value, "distances as [min, max]");
    return {min, max};
}
template <> Json JsonCodec<AttackRange>::write(const AttackRange& value) {
    return {fmt::format("[{}, {}]", value.min, value.max)};
}

template <> Color JsonCodec<Color>::read(const JsonValue& value) {
    const std::string_view text = value.string();
    return value.placing_errors([&] { return detail::parse<Color>(text); });
}
template <> Json JsonCodec<Color>::write(const Color& value) {
    return to_json(detail::spell(value));
}

template <> Meta JsonCodec<Meta>::read(const JsonValue& value) {
    return {to_json(value).text};
}
template <> Json JsonCodec<Meta>::write(const Meta& value) {
    return value.json.empty() ? Json{} : to_json(JsonDocument{value.json, "meta"}.root());
}

template <> RuleOverrides JsonCodec<RuleOverrides>::read(const JsonValue& value) {
    value.allow_only(detail::rule_keys());
    RuleOverrides rules;
    detail::for_each_rule([&](std::string_view key, auto /*in_rules*/, auto member) {
        read_member(value, key, rules.*member);
    });
    return rules;
}
template <> Json JsonCodec<RuleOverrides>::write(const RuleOverrides& value) {
    JsonObject object;
    detail::for_each_rule([&](std::string_view key, auto /*in_rules*/, auto member) {
        object.add_unless(key, value.*member, {});
    });
    return object.line();
}

} // namespace rangelab::io
