#include "render/camera.hpp"

namespace rangelab::render {

WorldPoint Camera::ground_at(Grid grid, Point pixel) const {
    if (projection.relief) {
        for (const float lift : projection.relief->levels) {
            const WorldPoint point = to_world(pixel + Point{0, lift * static_cast<float>(zoom)});
            // A cell that is higher still shows its side here.
            if (projection.lift(cell_at(grid, point)) >= lift) {
                return point;
            }
        }
    }
    return to_world(pixel);
}

Quad Camera::to_quad(WorldBox box) const {
    const Point corner = to_pixel(box.min);
    return {corner, to_pixel({box.max.x, box.min.y}) - corner,
            to_pixel({box.min.x, box.max.y}) - corner};
}

WorldBox Camera::world_within(Box pixels) const {
    if (projection.relief) {
        pixels.min.y += projection.relief->levels.back() * static_cast<float>(zoom);
        pixels.max.y += projection.relief->levels.front() * static_cast<float>(zoom);
    }
    WorldBox box{to_world(pixels.min), to_world(pixels.min)};
    for (const Point corner : Quad::of(pixels).corners()) {
        box = box.including(to_world(corner));
    }
    return box;
}

CellRect Camera::visible_cells(Grid grid) const {
    return cells_touching(grid, world_within({{}, viewport}));
}

void Camera::fit(Grid grid, CellRect cells, float margin, double closest) {
    if (cells.empty()) {
        return;
    }
    const WorldBox box = projection.extent_of(grid, cells);
    const double filling =
        std::min((viewport.x - 2.0 * margin) / box.width(),
                 (viewport.y - trim.top - trim.bottom - 2.0 * margin) / box.height());
    centre = projection.undo(between(box.min, box.max, 0.5));
    zoom = std::clamp(std::min(filling, closest), min_zoom, max_zoom);
    pan({0, (trim.top - trim.bottom) / 2});
}

void Camera::pan(Point drag) {
    const WorldPoint step = projection.undo({drag.x / zoom, drag.y / zoom});
    centre = {centre.x - step.x, centre.y - step.y};
}

void Camera::zoom_at(Point pixel, double factor) {
    const WorldPoint held = to_world(pixel);
    zoom = std::clamp(zoom * factor, min_zoom, max_zoom);
    const WorldPoint slipped = to_world(pixel);
    centre = {centre.x + held.x - slipped.x, centre.y + held.y - slipped.y};
}

} // namespace rangelab::render
