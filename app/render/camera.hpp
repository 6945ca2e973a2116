#pragma once

#include "render/projection.hpp"

namespace rangelab::render {

/// Pixels along a picture's top and bottom that are kept for a title and a legend.
struct Trim {
    float top = 0;
    float bottom = 0;

    friend bool operator==(Trim, Trim) = default;
};

/// Which part of the map's plane fills a picture. Plain data, so two canvases link their cameras by
/// copying `centre` and `zoom`.
struct Camera {
    static constexpr double min_zoom = 1.0 / 64;
    static constexpr double max_zoom = 512;

    WorldPoint centre{}; ///< What shows in the middle of the picture.
    double zoom = 48;    ///< Pixels between the centres of cells that share a side.
    Point viewport{};    ///< The picture's size in pixels.
    Projection projection{};
    Trim trim{};

    Point to_pixel(WorldPoint point) const {
        const WorldPoint offset = projection.apply({point.x - centre.x, point.y - centre.y});
        return {static_cast<float>(offset.x * zoom + viewport.x / 2.0),
                static_cast<float>(offset.y * zoom + viewport.y / 2.0)};
    }
    WorldPoint to_world(Point pixel) const {
        const WorldPoint offset = projection.undo(
            {(pixel.x - viewport.x / 2.0) / zoom, (pixel.y - viewport.y / 2.0) / zoom});
        return {centre.x + offset.x, centre.y + offset.y};
    }
    /// Where a point that belongs to the cell shows, which is higher if the cell is lifted.
    Point to_pixel(WorldPoint point, Cell cell) const {
        return to_pixel(point) - Point{0, projection.lift(cell) * static_cast<float>(zoom)};
    }
    /// The point of the highest cell that shows at the pixel.
    WorldPoint ground_at(Grid grid, Point pixel) const;
    Quad to_quad(WorldBox box) const;

    /// The part of the map's plane that can show within these pixels.
    WorldBox world_within(Box pixels) const;
    /// Every cell that shows, on the board or not, and more on hex grids or if the view is turned.
    CellRect visible_cells(Grid grid) const;

    /// Centres the cells within the trim, and zooms to leave `margin` pixels round them, but to at
    /// most `closest`.
    void fit(Grid grid, CellRect cells, float margin, double closest = max_zoom);
    /// Moves the map by `drag`, as a hand would.
    void pan(Point drag);
    /// Multiplies the zoom, within its limits, and keeps what is under `pixel` in place.
    void zoom_at(Point pixel, double factor);

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace rangelab::render
