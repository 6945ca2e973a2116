#include "render/painter.hpp"

#include <array>
#include <limits>

namespace rangelab::render {
namespace {

/// Up to eight corners, held by value.
struct CornerList {
    std::array<Point, 8> points;
    std::size_t count = 0;

    void add(Point point) { points[count++] = point; }
    std::span<const Point> span() const { return {points.data(), count}; }
};

/// The part of a convex shape where `sign` × (x + y − `level`) is not negative.
CornerList clipped_at_diagonal(const CornerList& shape, float level, float sign) {
    CornerList kept;
    for (std::size_t index = 0; index < shape.count; ++index) {
        const Point from = shape.points[index];
        const Point to = shape.points[(index + 1) % shape.count];
        const float from_depth = sign * (from.x + from.y - level);
        const float to_depth = sign * (to.x + to.y - level);
        if (from_depth >= 0) {
            kept.add(from);
        }
        if (from_depth * to_depth < 0) {
            kept.add(between(from, to, from_depth / (from_depth - to_depth)));
        }
    }
    return kept;
}

} // namespace

Painter::Painter(DrawList& list, const Camera& camera, Grid grid, Look look)
    : list_{&list}, camera_{camera}, grid_{grid}, look_{look},
      visible_{camera.visible_cells(grid).grown(1)} {}

Painter Painter::through_middle_of(const Body& body) const {
    Painter shifted = *this;
    const double offset = is_hex(grid_) ? 0 : (body.size - 1) / 2.0;
    shifted.camera_.centre = {camera_.centre.x - offset, camera_.centre.y - offset};
    shifted.visible_ = visible_.grown(body.size - 1);
    return shifted;
}

Point Painter::corner(Cell cell, std::size_t index) const {
    const WorldPoint centre = cell_centre(grid_, cell);
    const WorldPoint offset = corner_offsets(grid_)[index];
    const Point pixel = camera_.to_pixel({centre.x + offset.x, centre.y + offset.y}, cell);
    // Upright squares keep to whole pixels, which keeps their lines sharp.
    return is_hex(grid_) || !camera_.projection.is_upright()
               ? pixel
               : Point{std::round(pixel.x), std::round(pixel.y)};
}

std::array<Point, 2> Painter::ends(Side side) const {
    const Projection& projection = camera_.projection;
    const Cell higher = projection.lift(side.to) > projection.lift(side.from) ? side.to : side.from;
    const WorldSegment segment = segment_of(grid_, side);
    return {camera_.to_pixel(segment.start, higher), camera_.to_pixel(segment.end, higher)};
}

std::array<Point, 4> Painter::corners(CellRect cells) const {
    if (is_hex(grid_)) {
        return camera_.to_quad(extent_of(grid_, cells)).corners();
    }
    const Cell first = cells.origin;
    const Cell last = cells.last();
    return {corner(first, 0), corner({last.x, first.y}, 1), corner(last, 2),
            corner({first.x, last.y}, 3)};
}

bool Painter::shows_ragged_rims() const {
    return (is_hex(grid_) || camera_.projection.relief) && cells_reach(8);
}

void Painter::fill(Cell cell, Rgba color) const {
    if (!shows(cell) || color.alpha == 0) {
        return;
    }
    CornerList corners;
    while (corners.count < corner_offsets(grid_).size()) {
        corners.add(corner(cell, corners.count));
    }
    list_->tile(corners.span(), color);
}

void Painter::fill(CellRect cells, Rgba color) const {
    cells = cells.intersection(visible_);
    if (cells.empty()) {
        return;
    }
    if (!shows_ragged_rims()) {
        list_->tile(corners(cells), color);
        return;
    }
    for (const Cell cell : cells) {
        fill(cell, color);
    }
}

void Painter::hatch(Cell cell, Rgba color) const {
    if (!shows(cell)) {
        return;
    }
    CornerList shape;
    float least = std::numeric_limits<float>::max();
    float most = std::numeric_limits<float>::lowest();
    while (shape.count < corner_offsets(grid_).size()) {
        const Point point = corner(cell, shape.count);
        shape.add(point);
        least = std::min(least, point.x + point.y);
        most = std::max(most, point.x + point.y);
    }
    // Stripes are counted from a point of the map, so that they move with it.
    const float period = cell_size() / (cells_reach(28) ? 4.0F : 2.0F);
    const WorldPoint middle = camera_.projection.apply(camera_.centre);
    const auto phase = static_cast<float>(std::fmod((camera_.viewport.x + camera_.viewport.y) / 2 -
                                                        (middle.x + middle.y) * camera_.zoom,
                                                    period));
    const auto first = static_cast<int>(std::floor((least - phase) / period));
    const auto last = static_cast<int>(std::floor((most - phase) / period));
    for (int stripe = first; stripe <= last; ++stripe) {
        const float level = phase + static_cast<float>(stripe) * period;
        const CornerList band =
            clipped_at_diagonal(clipped_at_diagonal(shape, level, 1), level + period * 0.3F, -1);
        list_->polygon(band.span(), color);
    }
}

void Painter::stroke_inside(std::span<const Point> rim, Rgba color, float width,
                            float inset) const {
    const float depth = std::min(scaled(inset + width / 2), cell_size() * 0.4F);
    std::vector<Point> line;
    for (std::size_t index = 0; index < rim.size(); ++index) {
        const Point before =
            right_of(heading(rim[(index + rim.size() - 1) % rim.size()], rim[index]));
        const Point after = right_of(heading(rim[index], rim[(index + 1) % rim.size()]));
        if (before != after) {
            const float alike = before.x * after.x + before.y * after.y;
            line.push_back(rim[index] + (before + after) * (depth / std::max(1 + alike, 1.0F)));
        }
    }
    if (look_.over_artwork && inset == 0 && color.alpha == 255) {
        list_->loop(line, (is_light(color) ? ink::dark : white).faded(0.8F), scaled(width + 2));
    }
    list_->loop(line, color, scaled(width));
}

void Painter::outline(Cell cell, Rgba color, float width, float inset) const {
    if (!shows(cell)) {
        return;
    }
    if (!cells_reach(4)) {
        list_->ring(centre(cell), scaled(3), color, scaled(width));
        return;
    }
    CornerList corners;
    while (corners.count < corner_offsets(grid_).size()) {
        corners.add(corner(cell, corners.count));
    }
    stroke_inside(corners.span(), color, width, inset);
}

void Painter::outline(CellRect cells, Rgba color, float width) const {
    cells = cells.intersection(visible_);
    if (cells.empty()) {
        return;
    }
    if (shows_ragged_rims()) {
        CellMask mask{cells};
        for (const Cell cell : cells) {
            mask.insert(cell);
        }
        outline(mask, color, width);
        return;
    }
    stroke_inside(corners(cells), color, width, 0);
}

void Painter::outline(std::span<const Cell> cells, Rgba color, float width, float inset) const {
    CellRect area;
    for (const Cell cell : cells) {
        area = area.united({cell, 1, 1});
    }
    CellMask mask{area.intersection(visible_)};
    for (const Cell cell : cells) {
        mask.insert(cell);
    }
    outline(mask, color, width, inset);
}

void Painter::outline(const CellMask& cells, Rgba color, float width, float inset) const {
    outline(cells, std::array{RimStroke{color, width, inset}});
}

void Painter::outline(const CellMask& cells, std::span<const RimStroke> strokes) const {
    std::vector<Point> points;
    const auto add = [&](Point point) {
        if (points.empty() || point != points.back()) {
            points.push_back(point);
        }
    };
    for (const std::vector<RimSide>& rim : rims_of(grid_, cells)) {
        points.clear();
        RimSide before = rim.back();
        for (const RimSide side : rim) {
            if (camera_.projection.lift(before.cell) != camera_.projection.lift(side.cell)) {
                add(corner(before.cell, (before.side + 1) % corner_offsets(grid_).size()));
            }
            add(corner(side.cell, side.side));
            before = side;
        }
        for (const auto [color, width, inset] : strokes) {
            stroke_inside(points, color, width, inset);
        }
    }
}

void Painter::frame(Cell cell, Rgba color, float share) const {
    if (!shows(cell)) {
        return;
    }
    CornerList line;
    while (line.count < corner_offsets(grid_).size()) {
        line.add(corner(cell, line.count));
    }
    const Point middle = between(line.points[0], line.points[line.count / 2], 0.5F);
    const Point across = right_of(heading(line.points[0], line.points[1]));
    const Point inwards = middle - line.points[0];
    const float depth = std::abs(across.x * inwards.x + across.y * inwards.y);
    for (Point& point : std::span{line.points}.first(line.count)) {
        point = between(point, middle, share / 2);
    }
    list_->loop(line.span(), color, depth * share);
}

void Painter::side(Side side, Rgba color, float width) const {
    if (shows(side.from)) {
        const auto [start, end] = ends(side);
        // Just long enough to close the joint with the next side.
        const Point overhang =
            heading(start, end) * (scaled(width) * (is_hex(grid_) ? 0.29F : 0.5F));
        list_->polyline({start - overhang, end + overhang}, color, scaled(width));
    }
}

} // namespace rangelab::render
