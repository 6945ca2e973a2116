#pragma once

#include "render/camera.hpp"
#include "render/cell_mask.hpp"
#include "render/draw_list.hpp"
#include "render/palette.hpp"

#include <rangelab/board/body.hpp>

namespace rangelab::render {

/// A line `inset` pixels inside a rim.
struct RimStroke {
    Rgba color;
    float width = 1;
    float inset = 0;
};

/// Adds shapes to a draw list in terms of cells, and skips those out of sight. Overlays draw with
/// it, and so do the editor's tools for their previews. Widths are in pixels before `Look::scale`.
/// See also marks.hpp.
class Painter {
public:
    /// The list must outlive it.
    Painter(DrawList& list, const Camera& camera, Grid grid, Look look);

    DrawList& list() const { return *list_; }
    const Camera& camera() const { return camera_; }
    Grid grid() const { return grid_; }
    Look look() const { return look_; }

    /// The cells in sight, on the board or not, and one more all round.
    CellRect visible() const { return visible_; }
    bool shows(Cell cell) const { return visible_.contains(cell); }
    bool shows(Box box) const { return box.overlaps({{}, camera_.viewport}); }
    Point centre(Cell cell) const { return camera_.to_pixel(cell_centre(grid_, cell), cell); }
    Point centre(const Body& body) const { return through_middle_of(body).centre(body.at); }
    /// A painter whose cells' centres lie where the middle of such a body would, for its routes.
    Painter through_middle_of(const Body& body) const;
    /// Numbered as in `corner_offsets`.
    Point corner(Cell cell, std::size_t index) const;
    /// The ends of the side, clockwise round `side.from`, on the higher of its two cells.
    std::array<Point, 2> ends(Side side) const;
    /// A cell's width in pixels.
    float cell_size() const { return static_cast<float>(camera_.zoom); }
    float scaled(float pixels) const { return pixels * look_.scale; }
    /// Whether cells are at least this wide, before `Look::scale`.
    bool cells_reach(float pixels) const { return cell_size() >= scaled(pixels); }
    /// `share` of a cell's width in pixels, held between two sizes before `Look::scale`.
    float sized(float share, float least, float most) const {
        return std::clamp(cell_size() * share, scaled(least), scaled(most));
    }

    void fill(Cell cell, Rgba color) const;
    /// One shape, unless the cells are hexes large enough to tell.
    void fill(CellRect cells, Rgba color) const;
    /// Diagonal stripes, which run on from cell to cell.
    void hatch(Cell cell, Rgba color) const;

    /// Outlines lie inside their cells, `inset` pixels in from the border.
    void outline(Cell cell, Rgba color, float width, float inset = 0) const;
    void outline(CellRect cells, Rgba color, float width) const;
    /// The rim of the set as a whole.
    void outline(std::span<const Cell> cells, Rgba color, float width, float inset = 0) const;
    void outline(const CellMask& cells, Rgba color, float width, float inset = 0) const;
    /// Several lines for the price of tracing the rim once.
    void outline(const CellMask& cells, std::span<const RimStroke> strokes) const;
    /// A band inside the cell's border that covers `share` of the way to its centre.
    void frame(Cell cell, Rgba color, float share) const;
    /// A line along the side that two cells share.
    void side(Side side, Rgba color, float width) const;

private:
    /// The cells as one shape, or as the box round them if they are hexes.
    std::array<Point, 4> corners(CellRect cells) const;
    /// Whether a block of cells has a rim that `corners` would visibly get wrong.
    bool shows_ragged_rims() const;
    void stroke_inside(std::span<const Point> rim, Rgba color, float width, float inset) const;

    DrawList* list_;
    Camera camera_;
    Grid grid_;
    Look look_;
    CellRect visible_;
};

} // namespace rangelab::render
