#pragma once

#include "render/draw_list.hpp"

#include <rangelab/board/cell.hpp>

/// Pictures drawn without a graphics card, by the same rule: a pixel takes the texel under its
/// centre.
namespace rangelab::render {

/// Calls `visit(Cell pixel, Rgba texel)` for the pixels of `clip` that the picture covers. Its rows
/// begin `stride` texels apart.
template <class Visit>
void for_each_pixel(const Quad& place, std::span<const Rgba> texels, CellRect picture,
                    std::int32_t stride, CellRect clip, Visit visit) {
    const double area =
        double{place.across.x} * place.down.y - double{place.across.y} * place.down.x;
    if (!std::isnormal(area) || clip.empty()) {
        return;
    }
    const auto held = [&](Point point) {
        return Cell{
            static_cast<std::int32_t>(std::clamp<double>(point.x, clip.origin.x, clip.last().x)),
            static_cast<std::int32_t>(std::clamp<double>(point.y, clip.origin.y, clip.last().y))};
    };
    const WorldPoint scale{picture.width / area, picture.height / area};
    const WorldPoint per_x{place.down.y * scale.x, -place.across.y * scale.y};
    const WorldPoint per_y{-place.down.x * scale.x, place.across.x * scale.y};
    const CellRect rows{{}, stride, picture.last().y + 1};
    for (const Cell pixel :
         CellRect::spanning(held(place.bounds().min), held(place.bounds().max))) {
        const double x = pixel.x + 0.5 - place.corner.x;
        const double y = pixel.y + 0.5 - place.corner.y;
        const double column = x * per_x.x + y * per_y.x;
        const double row = x * per_x.y + y * per_y.y;
        if (column >= 0 && column < picture.width && row >= 0 && row < picture.height) {
            visit(pixel,
                  texels[rows.index_of({picture.origin.x + static_cast<std::int32_t>(column),
                                        picture.origin.y + static_cast<std::int32_t>(row)})]);
        }
    }
}

template <class Visit>
void for_each_pixel(const Sprite& sprite, const Texture& texture, CellRect clip, Visit visit) {
    const auto [left, top, width, height] = sprite.part;
    for_each_pixel(sprite.place, texture.texels, {{left, top}, width, height}, texture.width, clip,
                   [&](Cell pixel, Rgba texel) {
                       if (texel.alpha != 0) {
                           visit(pixel, sprite.tint == white ? texel : tinted(texel, sprite.tint));
                       }
                   });
}

/// Lays the sprite over the target, whose texels are the pixels of its place, within `clip`.
inline void paint_sprite(Texture& target, const Sprite& sprite, const Texture& texture,
                         CellRect clip) {
    const CellRect pixels{{}, target.width, target.height};
    for_each_pixel(sprite, texture, clip.intersection(pixels), [&](Cell pixel, Rgba color) {
        Rgba& shown = target.texels[pixels.index_of(pixel)];
        shown = layered(color, shown);
    });
}

} // namespace rangelab::render
