#pragma once

#include "render/export/raster.hpp"
#include "support/printing.hpp"

namespace rangelab::test {

inline const UnitId sketched_hero{"hero"};

/// Shows the whole board at this many pixels a cell.
inline render::Camera camera_over(const Board& board, double zoom) {
    const render::WorldBox box = render::extent_of(board.grid, board.bounds());
    return {between(box.min, box.max, 0.5),
            zoom,
            {static_cast<float>(std::ceil(box.width() * zoom) + 8),
             static_cast<float>(std::ceil(box.height() * zoom) + 8)}};
}

/// A view as the canvas would show it, with ways to look at the result.
struct Drawn {
    Drawn(const Scenario& scenario, const render::View& view, const render::Camera& seen_by,
          const std::optional<render::Readings>& given = {},
          const render::Artwork* artwork = nullptr)
        : camera{seen_by}, grid{scenario.board.grid} {
        const render::Readings readings = given ? *given : read_all(Snapshot{scenario}, view);
        picture.size = {static_cast<std::int32_t>(camera.viewport.x),
                        static_cast<std::int32_t>(camera.viewport.y)};
        legend = draw_map(picture.list, {scenario, view, readings, artwork}, camera, {});
    }

    /// The pixel at an offset, in cells, from the cell's centre.
    Color color_at(Cell cell, render::WorldPoint offset = {}) const {
        const render::WorldPoint centre = render::cell_centre(grid, cell);
        const render::Point pixel =
            camera.to_pixel({centre.x + offset.x, centre.y + offset.y}, cell);
        return color_of({static_cast<std::int32_t>(pixel.x), static_cast<std::int32_t>(pixel.y)});
    }
    Color color_of(Cell pixel) const {
        if (!bitmap) {
            bitmap = rasterise(picture).run();
        }
        return bitmap->at(pixel.x, pixel.y);
    }

    /// The words and figures that stand in the cell.
    std::vector<std::string> texts_in(Cell cell) const {
        std::vector<std::string> texts;
        for (const render::Shape& shape : picture.list.shapes()) {
            const auto* text = std::get_if<render::Text>(&shape);
            if (text && text->style.font != render::Font::icons &&
                cell_at(grid, camera.to_world(text->at)) == cell) {
                texts.emplace_back(picture.list.letters(*text));
            }
        }
        return texts;
    }

    bool lists(std::string_view label) const {
        return std::ranges::find(legend, label, &render::LegendEntry::label) != legend.end();
    }

    render::Camera camera;
    Grid grid;
    render::Drawing picture;
    render::Legend legend;
    mutable std::optional<render::Bitmap> bitmap;
};

inline int brightness(Color color) {
    return (299 * color.red + 587 * color.green + 114 * color.blue) / 1000;
}

} // namespace rangelab::test
