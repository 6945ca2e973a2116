#pragma once

#include <rangelab/io/json_reader.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rangelab::io {

/// The text of one JSON value.
struct Json {
    std::string text = "null";

    friend bool operator==(const Json&, const Json&) = default;
};

/// Any type that has a `JsonCodec`, on one line.
template <class T> Json to_json(const T& value) {
    return JsonCodec<T>::write(value);
}
/// Quoted and escaped. Bytes that are not UTF-8 become U+FFFD.
Json to_json(std::string_view text);
Json to_json(const char* text);
/// A copy of a parsed value, with its keys in order and its numbers as they were written.
Json to_json(const JsonValue& value);
inline Json to_json(Json json) {
    return json;
}

/// `[1, 2]`.
Json json_list(const std::vector<Json>& elements);
/// A list with one element a line.
Json json_lines(const std::vector<Json>& elements);
template <class Range> Json json_lines(const Range& values) {
    std::vector<Json> elements;
    elements.reserve(values.size());
    for (const auto& value : values) {
        elements.push_back(to_json(value));
    }
    return json_lines(elements);
}

/// Builds an object whose keys keep the order in which they were added.
class JsonObject {
public:
    template <class T> JsonObject& add(std::string_view key, T&& value) {
        members_.emplace_back(to_json(key), to_json(std::forward<T>(value)));
        return *this;
    }
    /// Leaves out a value that equals `usual`.
    template <class T>
    JsonObject& add_unless(std::string_view key, const T& value, const T& usual) {
        return value == usual ? *this : add(key, value);
    }

    /// `{"a": 1, "b": 2}`.
    Json line() const;
    /// With one member a line.
    Json lines() const;

private:
    std::vector<std::pair<Json, Json>> members_;
};

} // namespace rangelab::io
