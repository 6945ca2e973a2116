#pragma once

#include <cstdint>
#include <string>

namespace rangelab {

/// An sRGB colour. It never affects movement.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

/// The user's own data on an entry, carried along and never read.
struct Meta {
    std::string json; ///< One JSON value, or empty for none.

    friend bool operator==(const Meta&, const Meta&) = default;
};

} // namespace rangelab
