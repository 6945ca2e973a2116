#pragma once

#include <rangelab/board/annotations.hpp>

#include <cstdint>

namespace rangelab::render {

/// An sRGB colour with straight (not premultiplied) alpha. The default is fully transparent.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    /// The same colour with its opacity multiplied by `share`, from 0 to 1.
    constexpr Rgba faded(float share) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * share)};
    }
    constexpr Color color() const { return {red, green, blue}; }

    friend constexpr bool operator==(Rgba, Rgba) = default;
};

constexpr Rgba opaque(Color color) {
    return {color.red, color.green, color.blue, 255};
}
/// From 0xRRGGBB.
constexpr Rgba rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

inline constexpr Rgba white = rgb(0xffffff);
inline constexpr Rgba black = rgb(0x000000);

/// `share` of the way from one colour to the other, opacity included.
constexpr Rgba mix(Rgba from, Rgba to, float share) {
    const auto channel = [share](int a, int b) {
        return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * share));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

/// `top` laid over an opaque `ground`.
constexpr Rgba over(Rgba top, Rgba ground) {
    const auto channel = [alpha = int{top.alpha}](int above, int below) {
        return static_cast<std::uint8_t>((above * alpha + below * (255 - alpha) + 127) / 255);
    };
    return {channel(top.red, ground.red), channel(top.green, ground.green),
            channel(top.blue, ground.blue), 255};
}

/// `top` laid over a `ground` of any opacity.
constexpr Rgba layered(Rgba top, Rgba ground) {
    if (top.alpha == 255 || ground.alpha == 0) {
        return top;
    }
    if (ground.alpha == 255) {
        return over(top, ground);
    }
    const int alpha = top.alpha + (ground.alpha * (255 - top.alpha) + 127) / 255;
    top.alpha = static_cast<std::uint8_t>(top.alpha * 255 / alpha); // Its share of what shows.
    Rgba sum = over(top, ground);
    sum.alpha = static_cast<std::uint8_t>(alpha);
    return sum;
}

/// Each channel scaled by the tint's, so that white changes nothing.
constexpr Rgba tinted(Rgba color, Rgba tint) {
    const auto channel = [](int value, int share) {
        return static_cast<std::uint8_t>((value * share + 127) / 255);
    };
    return {channel(color.red, tint.red), channel(color.green, tint.green),
            channel(color.blue, tint.blue), channel(color.alpha, tint.alpha)};
}

/// Whether dark marks read better on it than light ones.
constexpr bool is_light(Rgba color) {
    return 299 * color.red + 587 * color.green + 114 * color.blue > 140'000;
}

} // namespace rangelab::render
