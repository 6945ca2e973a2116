#include "render/marks.hpp"

namespace rangelab::render {
namespace {

/// A stretch that is in sight and can be drawn as one line.
struct Leg {
    std::vector<Point> points;
    bool dotted = false;
};

float alignment(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// Breaks the way where it leaves the picture, turns back or takes a link, and drops the points in
/// the middle of straight runs. `last` replaces the final cell's centre.
std::vector<Leg> legs_of(const Painter& painter, std::span<const Cell> cells, Point last,
                         ArrowStyle style) {
    std::vector<Leg> legs;
    bool joined = false;
    Point direction;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const Point from = painter.centre(cells[index - 1]);
        const Point to = index + 1 == cells.size() ? last : painter.centre(cells[index]);
        if (!painter.shows(Box::spanning(from, to).grown(painter.cell_size()))) {
            joined = false;
            continue;
        }
        const bool dotted = style == ArrowStyle::dotted ||
                            grid_distance(painter.grid(), cells[index - 1], cells[index]) > 1;
        const float straightness = alignment(direction, heading(from, to));
        direction = heading(from, to);
        if (!joined || dotted != legs.back().dotted || straightness < -0.6F) {
            legs.push_back({{from, to}, dotted});
        } else if (straightness > 0.999F) {
            legs.back().points.back() = to;
        } else {
            legs.back().points.push_back(to);
        }
        joined = true;
    }
    return legs;
}

std::vector<Point> with_round_bends(const std::vector<Point>& points, float radius) {
    std::vector<Point> line{points.front()};
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Point corner = points[index];
        const Point in = corner + heading(corner, points[index - 1]) * radius;
        const Point out = corner + heading(corner, points[index + 1]) * radius;
        for (const float share : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F, 1.0F}) {
            line.push_back(between(between(in, corner, share), between(corner, out, share), share));
        }
    }
    line.push_back(points.back());
    return line;
}

void draw_dots(const Painter& painter, std::span<const Point> line, Rgba color, float radius,
               float gap) {
    float next = 0; // How far along the segment the next dot is.
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Point from = line[index - 1];
        const Point direction = heading(from, line[index]);
        const float span = length(line[index] - from);
        const auto dots = static_cast<int>(std::ceil((span - next) / gap));
        for (int dot = 0; dot < dots; ++dot) {
            const Point centre = from + direction * (next + static_cast<float>(dot) * gap);
            if (painter.shows(Box{centre, centre}.grown(radius))) {
                painter.list().circle(centre, radius, color);
            }
        }
        next += static_cast<float>(std::max(dots, 0)) * gap - span;
    }
}

} // namespace

void draw_route_arrow(const Painter& painter, std::span<const Cell> cells, Rgba color,
                      ArrowStyle style) {
    if (cells.size() < 2) {
        return;
    }
    DrawList& list = painter.list();
    const float width = painter.sized(style == ArrowStyle::solid ? 0.17F : 0.12F, 2, 40);
    const float head = std::max(painter.cell_size() * 0.36F, width * 2.1F);
    const Point end = painter.centre(cells.back());
    const Point direction = heading(painter.centre(cells[cells.size() - 2]), end);
    const Point neck = end - direction * (painter.cell_size() * 0.18F);

    std::vector<Leg> legs = legs_of(painter, cells, neck, style);
    if (painter.cells_reach(8)) {
        for (Leg& leg : legs) {
            leg.points = with_round_bends(leg.points, painter.cell_size() * 0.36F);
        }
    }
    const auto draw_pass = [&](Rgba paint, float rim) {
        for (const Leg& leg : legs) {
            if (leg.dotted) {
                draw_dots(painter, leg.points, paint, width / 2 + rim, width * 2.1F);
            } else {
                list.polyline(leg.points, paint, width + 2 * rim);
                list.circle(leg.points.front(), width / 2 + rim, paint);
                list.circle(leg.points.back(), width / 2 + rim, paint);
            }
        }
        const Point base = neck - direction * rim;
        const Point across = right_of(direction) * (head * 0.64F + rim * 1.8F);
        list.polygon({neck + direction * (head + rim * 1.85F), base + across, base - across},
                     paint);
    };
    draw_pass(ink::dark.faded(static_cast<float>(color.alpha) / 255), painter.sized(0.035F, 1, 4));
    draw_pass(color, 0);
}

} // namespace rangelab::render
