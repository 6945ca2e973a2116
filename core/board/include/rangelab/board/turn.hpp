#pragma once

#include <compare>
#include <cstdint>

namespace rangelab {

/// A turn's number; the current turn is 1.
struct Turn {
    std::int32_t number = 1;

    friend constexpr auto operator<=>(Turn, Turn) = default;
};

} // namespace rangelab
