#pragma once

#include "render/rgba.hpp"

#include <rangelab/board/board.hpp>
#include <rangelab/board/occupancy.hpp>

#include <unordered_map>

namespace rangelab::render {

enum class Theme : std::uint8_t { dark, light };

/// The colours round the map, which change with the theme.
struct Palette {
    Rgba background; ///< Behind the board, and through its void.
    Rgba void_mark;
    Rgba card; ///< Behind legends and captions.
    Rgba card_border;
    Rgba text;
    Rgba faint_text;
};

const Palette& palette_of(Theme theme);

struct Look {
    Theme theme = Theme::dark;
    float scale = 1;           ///< Multiplies text and lines that do not follow the zoom.
    bool over_artwork = false; ///< Marks cannot count on a calm ground, and bring their own.

    friend bool operator==(Look, Look) = default;
};

/// The colours on the map, which are the same in both themes. Meanings that appear together differ
/// along blue and orange, or by a mark as well as by hue.
namespace ink {
inline constexpr Rgba dark = rgb(0x141925);
inline constexpr Rgba range = rgb(0xfffdf4); ///< A light, since any hue is some terrain's.
inline constexpr Rgba route = rgb(0xffd24a);
inline constexpr Rgba attack = rgb(0xf0503c);
inline constexpr Rgba zone = rgb(0xff9f1c);
inline constexpr Rgba danger = rgb(0xb3166f);
inline constexpr Rgba good = rgb(0x19c39a);
inline constexpr Rgba bad = rgb(0xf2542d);
inline constexpr Rgba halt = rgb(0x9c1f2e); ///< Whatever ends the move.
inline constexpr Rgba link = rgb(0xb98aff);
} // namespace ink

/// A colour-blind safe ramp from yellow at 0 to deep violet at 1.
Rgba ramp(float share);

/// The terrain's own colour, or one that suits its id: green for "forest", blue for "deep_water".
Rgba terrain_color(const Terrain& terrain);
/// The type's own colour, or one that suits its id and cost.
Rgba edge_color(const EdgeType& type);

/// Each team's own colour, or the one it is named after, or else the next one free.
class TeamColors {
public:
    /// O(units).
    explicit TeamColors(const Occupancy& occupancy);

    /// Grey for a team that the map does not have.
    Rgba operator[](const TeamId& team) const;

private:
    std::unordered_map<TeamId, Rgba> colors_;
};

} // namespace rangelab::render
