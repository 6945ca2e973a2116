#pragma once

#include "render/draw_list.hpp"

#include <array>

namespace rangelab::render {

/// Draws small figures in a cell's own terms: 0,0 is its centre and its width is 1.
struct Pen {
    DrawList& list;
    Point centre;
    float size = 0; ///< The cell's width in pixels.

    Point at(Point place) const { return centre + place * size; }

    /// At most eight points, here and in `shape`.
    void line(std::initializer_list<Point> places, Rgba color, float width = 0.04F) const {
        const auto points = placed(places);
        list.polyline({points.data(), places.size()}, color, std::max(1.0F, width * size));
    }
    void shape(std::initializer_list<Point> places, Rgba color) const {
        const auto points = placed(places);
        list.polygon({points.data(), places.size()}, color);
    }
    void box(Point min, Point max, Rgba color) const {
        shape({min, {max.x, min.y}, max, {min.x, max.y}}, color);
    }
    void dot(Point place, float radius, Rgba color) const {
        list.circle(at(place), radius * size, color);
    }
    void icon(std::string_view glyph, float height, Rgba color, Point place = {}) const {
        list.text(at(place), glyph, {height * size, color, Font::icons});
    }

    std::array<Point, 8> placed(std::initializer_list<Point> places) const {
        std::array<Point, 8> points;
        std::ranges::transform(places, points.begin(), [this](Point place) { return at(place); });
        return points;
    }
};

/// Glyphs of `Font::icons`.
namespace glyph {
inline constexpr std::string_view anchor = "\uf13d";
inline constexpr std::string_view ban = "\uf05e";
inline constexpr std::string_view bolt = "\uf0e7";
inline constexpr std::string_view bullseye = "\uf140";
inline constexpr std::string_view check = "\uf00c";
inline constexpr std::string_view chevrons = "\uf04e";
inline constexpr std::string_view cog = "\uf013";
inline constexpr std::string_view cross = "\uf00d";
inline constexpr std::string_view crosshairs = "\uf05b";
inline constexpr std::string_view exclamation = "\uf12a";
inline constexpr std::string_view eye = "\uf06e";
inline constexpr std::string_view eye_slash = "\uf070";
inline constexpr std::string_view exchange = "\uf0ec";
inline constexpr std::string_view flag = "\uf024";
inline constexpr std::string_view lock = "\uf023";
inline constexpr std::string_view minus = "\uf068";
inline constexpr std::string_view paw = "\uf1b0";
inline constexpr std::string_view plane = "\uf072";
inline constexpr std::string_view plus = "\uf067";
inline constexpr std::string_view rocket = "\uf135";
inline constexpr std::string_view shield = "\uf132";
inline constexpr std::string_view ship = "\uf21a";
inline constexpr std::string_view star = "\uf005";
inline constexpr std::string_view truck = "\uf0d1";
inline constexpr std::string_view user = "\uf007";
inline constexpr std::string_view wand = "\uf0d0";
} // namespace glyph

} // namespace rangelab::render
