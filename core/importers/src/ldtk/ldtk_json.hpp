#pragma once

#include "support/text.hpp"

#include <rangelab/importers/source_map.hpp>
#include <rangelab/io/json_reader.hpp>

#include <limits>

/// Members of LDtk's objects, any of which may be absent or null.
namespace rangelab::importers {

using io::JsonKind;
using io::JsonValue;

inline constexpr std::int64_t largest_ldtk_number = std::numeric_limits<std::int32_t>::max();

inline std::optional<JsonValue> present(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> member = object.find(key);
    return member && !member->is(JsonKind::null) ? member : std::nullopt;
}

inline std::vector<JsonValue> list_in(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> list = present(object, key);
    return list ? list->elements() : std::vector<JsonValue>{};
}

inline std::string text_in(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> member = present(object, key);
    return member ? std::string{member->scalar()} : "";
}

/// An id or an IntGrid value; 0 if it is absent.
inline std::int64_t whole_in(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> member = present(object, key);
    return member ? member->integer(-largest_ldtk_number, largest_ldtk_number) : 0;
}

inline Point pair_in(const JsonValue& object, std::string_view key) {
    const std::vector<JsonValue> pair = list_in(object, key);
    return pair.size() == 2 ? Point{pair[0].number(), pair[1].number()} : Point{};
}

/// Where a layer's cells lie, in pixels.
struct LdtkFrame {
    double size = 1;
    Point offset;

    explicit LdtkFrame(const JsonValue& layer)
        : size{static_cast<double>(layer.at("__gridSize").integer(1, largest_ldtk_number))},
          offset{to_number(text_in(layer, "__pxTotalOffsetX")).value_or(0),
                 to_number(text_in(layer, "__pxTotalOffsetY")).value_or(0)} {}
};

} // namespace rangelab::importers
