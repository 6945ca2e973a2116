#pragma once

#include "support/source_builder.hpp"

#include <tuple>

namespace rangelab::importers {

/// Gives each kind of tile its picture and average colour, and finishes the scenery. Each image is
/// decoded once. One that is missing, too large or in an unknown format gives null pictures and a
/// warning.
void load_pictures(SourceBuilder& builder);

/// An image's width and height, without decoding it; 0,0 if it cannot be read.
Point measure_image(SourceBuilder& builder, const std::filesystem::path& file);

/// Whether the tile's image was found, and shows nothing.
bool is_invisible(const TileKind& kind);

/// Orders images, and is equal for those that give the same picture.
inline auto key_of(const TileImage& image) {
    const auto number = [](Color color) { return color.red << 16 | color.green << 8 | color.blue; };
    return std::tuple{image.left,
                      image.top,
                      image.width,
                      image.height,
                      image.transparent ? number(*image.transparent) : -1,
                      number(image.tint),
                      image.file.native()};
}
using ImageKey = decltype(key_of(TileImage{}));

} // namespace rangelab::importers
