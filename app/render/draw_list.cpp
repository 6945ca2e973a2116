#include "render/draw_list.hpp"

#include <array>
#include <numbers>

namespace rangelab::render {
namespace {

Slice slice_of(std::size_t first, std::size_t count) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count)};
}

bool runs_clockwise(std::span<const Point> points) {
    float area = 0;
    for (std::size_t index = 2; index < points.size(); ++index) {
        const Point a = points[index - 1] - points[0];
        const Point b = points[index] - points[0];
        area += a.x * b.y - a.y * b.x;
    }
    return area >= 0;
}

/// On the unit circle, clockwise from the right.
Point at_turn(float turns) {
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

void DrawList::clear() {
    shapes_.clear();
    points_.clear();
    letters_.clear();
    texels_used_ = 0;
    textures_.clear();
}

Slice DrawList::store(std::span<const Point> points) {
    const Slice slice = slice_of(points_.size(), points.size());
    points_.insert(points_.end(), points.begin(), points.end());
    return slice;
}

void DrawList::polygon(std::span<const Point> points, Rgba color) {
    if (color.alpha == 0 || points.size() < 3) {
        return;
    }
    const Slice slice = store(points);
    if (!runs_clockwise(points)) {
        std::reverse(points_.begin() + static_cast<std::ptrdiff_t>(slice.first), points_.end());
    }
    shapes_.emplace_back(Polygon{slice, color});
}

void DrawList::tile(std::span<const Point> points, Rgba color) {
    if (color.alpha != 0) {
        shapes_.emplace_back(Polygon{store(points), color, false});
    }
}

void DrawList::rectangle(Box box, Rgba color) {
    tile(std::array{box.min, Point{box.max.x, box.min.y}, box.max, Point{box.min.x, box.max.y}},
         color);
}

void DrawList::rounded_rectangle(Box box, float radius, Rgba color) {
    // Short of a half circle, so that the arcs' ends never coincide.
    radius = std::min(radius, 0.49F * std::min(box.size().x, box.size().y));
    const Box hubs = box.grown(-radius);
    constexpr std::size_t per_corner = 5;
    std::array<Point, 4 * per_corner> points;
    std::size_t count = 0;
    float turns = 0;
    for (const Point hub :
         {hubs.max, Point{hubs.min.x, hubs.max.y}, hubs.min, Point{hubs.max.x, hubs.min.y}}) {
        for (std::size_t step = 0; step < per_corner; ++step) {
            const float along = static_cast<float>(step) / (4 * (per_corner - 1));
            points[count++] = hub + at_turn(turns + along) * radius;
        }
        turns += 0.25F;
    }
    polygon(points, color);
}

void DrawList::polyline(std::span<const Point> points, Rgba color, float width) {
    while (color.alpha != 0 && points.size() >= 2) {
        const std::size_t count = std::min(points.size(), longest_polyline);
        shapes_.emplace_back(Polyline{store(points.first(count)), color, width});
        points = points.subspan(count - 1);
    }
}

void DrawList::loop(std::span<const Point> points, Rgba color, float width) {
    if (points.size() > longest_polyline) {
        polyline(points, color, width);
        polyline({points.back(), points.front()}, color, width);
    } else if (color.alpha != 0 && points.size() >= 3) {
        shapes_.emplace_back(Polyline{store(points), color, width, true});
    }
}

void DrawList::circle(Point centre, float radius, Rgba color) {
    if (color.alpha != 0 && radius > 0) {
        shapes_.emplace_back(Circle{centre, radius, color});
    }
}

void DrawList::ring(Point centre, float radius, Rgba color, float width) {
    std::array<Point, 64> points;
    const auto count = static_cast<std::size_t>(std::clamp(10 + radius, 12.0F, 64.0F));
    for (std::size_t step = 0; step < count; ++step) {
        points[step] =
            centre + at_turn(static_cast<float>(step) / static_cast<float>(count)) * radius;
    }
    loop(std::span{points}.first(count), color, width);
}

void DrawList::text(Point at, std::string_view letters, const TextStyle& style) {
    if (style.color.alpha != 0 && !letters.empty()) {
        shapes_.emplace_back(Text{slice_of(letters_.size(), letters.size()), at, style});
        letters_ += letters;
    }
}

std::span<Rgba> DrawList::image(Quad place, std::int32_t width, std::int32_t height, Rgba fill) {
    const std::size_t first = texels_used_;
    const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    texels_used_ += count;
    texels_.resize(std::max(texels_.size(), texels_used_));
    const std::span<Rgba> texels = std::span{texels_}.subspan(first, count);
    // Copying rows is several times quicker than setting texels.
    const std::vector<Rgba> row(static_cast<std::size_t>(width), fill);
    for (auto next = texels.begin(); next != texels.end();) {
        next = std::copy(row.begin(), row.end(), next);
    }
    shapes_.emplace_back(Image{slice_of(first, count), place, width, height});
    return texels;
}

void DrawList::sprite(const std::shared_ptr<const Texture>& texture, TexelBox part, Quad place,
                      Rgba tint) {
    const auto position =
        std::find(textures_.begin(), textures_.end(), texture) - textures_.begin();
    if (position == std::ssize(textures_)) {
        textures_.push_back(texture);
    }
    shapes_.emplace_back(Sprite{place, part, tint, static_cast<std::uint16_t>(position)});
}

void DrawList::bring_to_front(std::size_t position) {
    const auto shape = shapes_.begin() + static_cast<std::ptrdiff_t>(position);
    std::rotate(shape, shape + 1, shapes_.end());
}

Point DrawList::left_end(const Text& text) const {
    if (text.style.anchor == Anchor::left) {
        return text.at;
    }
    const float width = text_width(letters(text), text.style.size, text.style.font);
    return {text.at.x - (text.style.anchor == Anchor::centre ? width / 2 : width), text.at.y};
}

} // namespace rangelab::render
