#pragma once

#include "render/layout.hpp"

namespace rangelab::render {

/// Which part of the map's plane fills a picture. Plain data, so two canvases link their cameras by
/// copying `centre` and `zoom`.
struct Camera {
    static constexpr double min_zoom = 1.0 / 64;
    static constexpr double max_zoom = 512;

    WorldPoint centre{}; ///< What shows in the middle of the picture.
    double zoom = 48;    ///< Pixels between the centres of cells that share a side.
    Point viewport{};    ///< The picture's size in pixels.

    Point to_pixel(WorldPoint point) const {
        return {static_cast<float>((point.x - centre.x) * zoom + viewport.x / 2.0),
                static_cast<float>((point.y - centre.y) * zoom + viewport.y / 2.0)};
    }
    WorldPoint to_world(Point pixel) const {
        return {centre.x + (pixel.x - viewport.x / 2.0) / zoom,
                centre.y + (pixel.y - viewport.y / 2.0) / zoom};
    }
    /// Every cell that shows, on the board or not, and on hex grids a few more.
    CellRect visible_cells(Grid grid) const;

    /// Centres the cells and zooms to leave `margin` pixels round them, but to at most `closest`.
    void fit(Grid grid, CellRect cells, float margin, double closest = max_zoom);
    /// Moves the map by `drag`, as a hand would.
    void pan(Point drag);
    /// Multiplies the zoom, within its limits, and keeps what is under `pixel` in place.
    void zoom_at(Point pixel, double factor);

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace rangelab::render
