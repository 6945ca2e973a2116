#pragma once

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/io/json_reader.hpp>
#include <rangelab/io/json_writer.hpp>

#include <array>
#include <concepts>
#include <limits>
#include <map>
#include <optional>
#include <tuple>
#include <type_traits>

/// What `JsonValue::as<T>()` and `to_json` do for each type.
///
/// A struct needs only a list of its keys, which serves for both reading and writing:
///
///     template <> constexpr auto json_fields<Link> = std::tuple{
///         required_field("from", &Link::from), field("two_way", &Link::two_way)};
///
/// An enum needs a `names_of` overload in its own namespace. Anything else specialises `JsonCodec`.
namespace rangelab::io {

template <class T> struct JsonCodec {
    static T read(const JsonValue& value);
    static Json write(const T& value);
};

template <> bool JsonCodec<bool>::read(const JsonValue& value);
template <> Json JsonCodec<bool>::write(const bool& value);
template <> double JsonCodec<double>::read(const JsonValue& value);
template <> Json JsonCodec<double>::write(const double& value);
template <> std::string JsonCodec<std::string>::read(const JsonValue& value);
template <> Json JsonCodec<std::string>::write(const std::string& value);
template <> Cost JsonCodec<Cost>::read(const JsonValue& value);
template <> Json JsonCodec<Cost>::write(const Cost& value);
template <> Diagonal JsonCodec<Diagonal>::read(const JsonValue& value);
template <> Json JsonCodec<Diagonal>::write(const Diagonal& value);
template <> LevelLimit JsonCodec<LevelLimit>::read(const JsonValue& value);
template <> Json JsonCodec<LevelLimit>::write(const LevelLimit& value);
template <> Cell JsonCodec<Cell>::read(const JsonValue& value);
template <> Json JsonCodec<Cell>::write(const Cell& value);
template <> Color JsonCodec<Color>::read(const JsonValue& value);
template <> Json JsonCodec<Color>::write(const Color& value);
template <> Meta JsonCodec<Meta>::read(const JsonValue& value);
template <> Json JsonCodec<Meta>::write(const Meta& value);
template <> AttackRange JsonCodec<AttackRange>::read(const JsonValue& value);
template <> Json JsonCodec<AttackRange>::write(const AttackRange& value);
template <> RuleOverrides JsonCodec<RuleOverrides>::read(const JsonValue& value);
template <> Json JsonCodec<RuleOverrides>::write(const RuleOverrides& value);

/// Points, or `word` for `Cost::unlimited`.
Cost read_points_or(std::string_view word, const JsonValue& value);
Json write_points_or(std::string_view word, Cost points);

template <class T>
    requires(std::integral<T> && !std::same_as<T, bool>)
struct JsonCodec<T> {
    static T read(const JsonValue& value) {
        using Widest = std::conditional_t<sizeof(T) < sizeof(std::int64_t), T, std::int64_t>;
        return static_cast<T>(
            value.integer(std::numeric_limits<T>::min(), std::numeric_limits<Widest>::max()));
    }
    static Json write(T value) { return {std::to_string(value)}; }
};

template <class T>
    requires std::is_enum_v<T>
struct JsonCodec<T> {
    static T read(const JsonValue& value) {
        const std::string_view name = value.string();
        return value.placing_errors([&] { return detail::parse<T>(name); });
    }
    static Json write(T value) { return to_json(detail::spell(value)); }
};

template <class Kind> struct JsonCodec<Id<Kind>> {
    static Id<Kind> read(const JsonValue& value) { return Id<Kind>{std::string{value.string()}}; }
    static Json write(const Id<Kind>& id) { return to_json(id.text()); }
};

/// Null is written for none but never read as none: JavaScript also writes it for infinity.
template <class T> struct JsonCodec<std::optional<T>> {
    static std::optional<T> read(const JsonValue& value) { return value.as<T>(); }
    static Json write(const std::optional<T>& value) { return value ? to_json(*value) : Json{}; }
};

template <class T> struct JsonCodec<std::vector<T>> {
    static std::vector<T> read(const JsonValue& list, std::size_t most = json_value_limit) {
        std::vector<T> values;
        for (const JsonValue& element : list.elements(most)) {
            values.push_back(element.as<T>());
        }
        return values;
    }
    static Json write(const std::vector<T>& values) {
        std::vector<Json> elements;
        elements.reserve(values.size());
        for (const T& value : values) {
            elements.push_back(to_json(value));
        }
        return json_list(elements);
    }
};

/// An object whose keys are ids or strings.
template <class Key, class T> struct JsonCodec<std::map<Key, T>> {
    static std::map<Key, T> read(const JsonValue& object) {
        std::map<Key, T> table;
        for (const JsonValue& member : object.members()) {
            table.emplace(Key{std::string{member.key()}}, member.as<T>());
        }
        return table;
    }
    static Json write(const std::map<Key, T>& table) {
        JsonObject object;
        for (const auto& [key, value] : table) {
            if constexpr (std::same_as<Key, std::string>) {
                object.add(key, value);
            } else {
                object.add(key.text(), value);
            }
        }
        return object.line();
    }
};

/// One key of a struct's JSON object.
template <class Record, class T> struct JsonField {
    std::string_view key;
    T Record::* member;
    bool required = false;
    bool always_written = false;
};

/// A key that is left out when its member has the value that it has in `Record{}`.
template <class Record, class T> constexpr auto field(std::string_view key, T Record::* member) {
    return JsonField<Record, T>{key, member, false, false};
}
/// A key that may be left out, but is always written.
template <class Record, class T>
constexpr auto written_field(std::string_view key, T Record::* member) {
    return JsonField<Record, T>{key, member, false, true};
}
template <class Record, class T>
constexpr auto required_field(std::string_view key, T Record::* member) {
    return JsonField<Record, T>{key, member, true, true};
}

/// A tuple of a struct's `JsonField`s, in the order in which they are written.
template <class Record> constexpr std::nullptr_t json_fields = nullptr;

/// Reads `object` into `target` if it has this key.
template <class T> void read_member(const JsonValue& object, std::string_view key, T& target) {
    if (const std::optional<JsonValue> member = object.find(key)) {
        target = member->as<T>();
    }
}

template <class Record>
    requires(!std::is_null_pointer_v<decltype(json_fields<Record>)>)
struct JsonCodec<Record> {
    static Record read(const JsonValue& object) {
        Record record{};
        const auto read_field = [&](const auto& each) {
            auto& target = record.*each.member;
            if (each.required) {
                target = object.at(each.key).template as<std::decay_t<decltype(target)>>();
            } else {
                read_member(object, each.key, target);
            }
        };
        std::apply(
            [&](const auto&... fields) {
                object.allow_only(std::array{fields.key...});
                (read_field(fields), ...);
            },
            json_fields<Record>);
        return record;
    }
    static Json write(const Record& record) {
        const Record usual{};
        JsonObject object;
        const auto write_field = [&](const auto& each) {
            if (each.always_written || record.*each.member != usual.*each.member) {
                object.add(each.key, record.*each.member);
            }
        };
        std::apply([&](const auto&... fields) { (write_field(fields), ...); }, json_fields<Record>);
        return object.line();
    }
};

} // namespace rangelab::io
