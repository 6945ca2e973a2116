#include "render/camera.hpp"

namespace rangelab::render {

CellRect Camera::visible_cells(Grid grid) const {
    return cells_touching(grid, {to_world({}), to_world(viewport)});
}

void Camera::fit(Grid grid, CellRect cells, float margin, double closest) {
    if (cells.empty()) {
        return;
    }
    const WorldBox box = extent_of(grid, cells);
    const double filling = std::min((viewport.x - 2.0 * margin) / box.width(),
                                    (viewport.y - 2.0 * margin) / box.height());
    centre = between(box.min, box.max, 0.5);
    zoom = std::clamp(std::min(filling, closest), min_zoom, max_zoom);
}

void Camera::pan(Point drag) {
    centre = {centre.x - drag.x / zoom, centre.y - drag.y / zoom};
}

void Camera::zoom_at(Point pixel, double factor) {
    const WorldPoint held = to_world(pixel);
    zoom = std::clamp(zoom * factor, min_zoom, max_zoom);
    const WorldPoint slipped = to_world(pixel);
    centre = {centre.x + held.x - slipped.x, centre.y + held.y - slipped.y};
}

} // namespace rangelab::render
