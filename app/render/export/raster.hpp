#pragma once

#include "render/export/picture.hpp"

namespace rangelab::render {

/// Opaque pixels, row by row.
struct Bitmap {
    PixelSize size;
    std::vector<Color> pixels;

    Color at(std::int32_t x, std::int32_t y) const {
        return pixels[CellRect{{}, size.width, size.height}.index_of({x, y})];
    }
};

/// Draws the picture without a display, over white.
base::Task<Bitmap> rasterise(Drawing picture);

} // namespace rangelab::render
