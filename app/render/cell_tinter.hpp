#pragma once

#include "render/painter.hpp"

#include <vector>

namespace rangelab::render {

/// Colours whole cells of the board: with a shape each while they are large, and once they are
/// small by blending into one image that has at most a texel for each pixel. When cells are smaller
/// than pixels, only a sample of them is kept.
class CellTinter {
public:
    /// Adds the image, if there is to be one, filled with `background`, which is opaque or
    /// clear. The painter must outlive it.
    CellTinter(const Painter& painter, CellRect board, Rgba background);

    /// The board's cells in sight.
    CellRect area() const { return area_; }
    bool uses_image() const { return !texels_.empty(); }
    /// The x of each sampled column and the y of each sampled row, ascending.
    std::span<const std::int32_t> columns() const { return columns_.samples; }
    std::span<const std::int32_t> rows() const { return rows_.samples; }

    /// Puts the image in front of what has been drawn since it was added.
    void bring_to_front() const;

    /// Lays a colour over the cell, if it is in `area`. Over artwork, a veil goes beneath it, so
    /// that its hue holds and the pattern under it fades.
    void shade(Cell cell, Rgba color) const {
        fill(cell, is_veiled_ ? layered(color, veil) : color);
    }
    /// The same with no veil.
    void fill(Cell cell, Rgba color) const {
        if (!area_.contains(cell)) {
            return;
        }
        if (!uses_image()) {
            painter_->fill(cell, color);
            return;
        }
        const std::int32_t column =
            columns_.sample_of[static_cast<std::size_t>(cell.x - area_.origin.x)];
        const std::int32_t row = rows_.sample_of[static_cast<std::size_t>(cell.y - area_.origin.y)];
        if (column >= 0 && row >= 0) {
            const std::size_t texel =
                texel_of(static_cast<std::size_t>(column), static_cast<std::size_t>(row));
            texels_[texel] = texels_[texel + twin_] = layered(color, texels_[texel]);
        }
    }
    /// Replaces one row of the image with an opaque colour for each sampled column.
    void set_row(std::size_t row, std::span<const Rgba> colors) const;
    /// Lays a colour over each sampled column in one row of the image.
    void shade_row(std::size_t row, std::span<const Rgba> colors) const;

    /// How many cells `for_each_sample` would visit.
    std::size_t sample_count(CellRect region) const;
    /// Calls `visit(Cell)` for the sampled cells in `region`.
    template <class Visit> void for_each_sample(CellRect region, Visit visit) const {
        const auto xs = columns_.within(region.origin.x, region.width);
        for (const std::int32_t y : rows_.within(region.origin.y, region.height)) {
            for (const std::int32_t x : xs) {
                visit(Cell{x, y});
            }
        }
    }

private:
    static constexpr Rgba veil{226, 229, 236, 72};

    struct Axis {
        Axis(std::int32_t first, std::int32_t cells, double pixels_per_cell);
        std::span<const std::int32_t> within(std::int32_t first, std::int32_t cells) const;

        std::vector<std::int32_t> samples;
        std::vector<std::int32_t> sample_of; ///< By offset from the first cell; -1 if not sampled.
    };

    std::size_t texel_of(std::size_t column, std::size_t row) const {
        if (twin_ == 0) {
            return row * width_ + column;
        }
        return staggers_columns_ ? (2 * row + ((column + first_shift_) & 1U)) * width_ + column
                                 : row * width_ + 2 * column + ((row + first_shift_) & 1U);
    }

    const Painter* painter_;
    CellRect area_;
    Axis columns_;
    Axis rows_;
    bool is_veiled_;
    std::size_t image_position_; ///< Among the draw list's shapes.
    std::span<Rgba> texels_;
    std::size_t width_ = 0;
    /// Hexes of a few pixels take two texels each, to stagger like bricks: the second's offset.
    std::size_t twin_ = 0;
    bool staggers_columns_ = false;
    std::size_t first_shift_ = 0; ///< 1 if the first row or column is a shifted one.
};

} // namespace rangelab::render
