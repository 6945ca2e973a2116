#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace rangelab::render {

/// A position or offset in pixels from the top-left of the picture; y grows down.
struct Point {
    float x = 0;
    float y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Point, Point) = default;
};

inline float length(Point offset) {
    return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}
/// The offset of length 1 that leads from one point towards another; zero if they coincide.
inline Point heading(Point from, Point to) {
    const float distance = length(to - from);
    return distance > 0 ? (to - from) * (1 / distance) : Point{};
}
/// Turned a quarter clockwise, as seen on the screen.
constexpr Point right_of(Point offset) {
    return {-offset.y, offset.x};
}
constexpr Point between(Point from, Point to, float share) {
    return from + (to - from) * share;
}

/// A rectangle in pixels.
struct Box {
    Point min;
    Point max;

    static constexpr Box around(Point centre, Point size) {
        return {centre - size * 0.5F, centre + size * 0.5F};
    }
    static constexpr Box spanning(Point a, Point b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr Point size() const { return max - min; }
    constexpr Point centre() const { return between(min, max, 0.5F); }
    constexpr Box grown(float margin) const {
        return {min - Point{margin, margin}, max + Point{margin, margin}};
    }
    constexpr Box united(Box other) const {
        return {spanning(min, other.min).min, spanning(max, other.max).max};
    }
    /// Of a negative size unless they overlap.
    constexpr Box intersection(Box other) const {
        return {spanning(min, other.min).max, spanning(max, other.max).min};
    }
    constexpr bool overlaps(Box other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }

    friend constexpr bool operator==(Box, Box) = default;
};

/// A parallelogram in pixels: where a picture's top-left corner goes, and its top and left sides.
struct Quad {
    Point corner;
    Point across;
    Point down;

    static constexpr Quad of(Box box) { return {box.min, {box.size().x, 0}, {0, box.size().y}}; }

    /// The picture's top-left, top-right, bottom-right and bottom-left.
    constexpr std::array<Point, 4> corners() const {
        return {corner, corner + across, corner + across + down, corner + down};
    }
    constexpr Box bounds() const {
        const Box one = Box::spanning({}, across);
        const Box other = Box::spanning({}, down);
        return {corner + one.min + other.min, corner + one.max + other.max};
    }
};

/// A position on the map's plane, in which the centres of cells that share a side are 1 apart.
/// Doubles keep it exact to a small part of a pixel at the farthest origin.
struct WorldPoint {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(WorldPoint, WorldPoint) = default;
};

constexpr WorldPoint between(WorldPoint from, WorldPoint to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

struct WorldBox {
    WorldPoint min;
    WorldPoint max;

    constexpr double width() const { return max.x - min.x; }
    constexpr double height() const { return max.y - min.y; }
    constexpr WorldBox including(WorldPoint point) const {
        return {{std::min(min.x, point.x), std::min(min.y, point.y)},
                {std::max(max.x, point.x), std::max(max.y, point.y)}};
    }
};

} // namespace rangelab::render
