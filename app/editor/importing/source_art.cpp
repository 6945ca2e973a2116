#include "editor/importing/source_art.hpp"

#include "editor/importing/source_outline.hpp"
#include "render/layout.hpp"

#include <rangelab/base/progress.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rangelab::editor {
namespace {

class ArtPainter {
public:
    ArtPainter(const importers::SourceMap& source, const Board& board)
        : source_{&source}, grid_{board.grid}, art_{render::extent_of(grid_, board.bounds())} {
        constexpr double most_texels = 640;
        constexpr double most_texels_a_cell = 32;
        scale_ = std::min<double>(
            most_texels_a_cell, most_texels / std::max(art_.extent.width(), art_.extent.height()));
        art_.width = static_cast<std::int32_t>(std::ceil(art_.extent.width() * scale_));
        art_.height = static_cast<std::int32_t>(std::ceil(art_.extent.height() * scale_));
        art_.texels.resize(texels().area());
    }

    void paint(const importers::TileRun& run) {
        const render::Rgba plain = tile_color(*source_, run.kind);
        const CellRect cells{run.first, run.length, 1};
        const render::WorldBox box = render::extent_of(grid_, cells);
        for (const Cell texel :
             CellRect::spanning(texel_at(box.min), texel_at(box.max)).intersection(texels())) {
            const render::WorldPoint point{art_.extent.min.x + (texel.x + 0.5) / scale_,
                                           art_.extent.min.y + (texel.y + 0.5) / scale_};
            if (cells.contains(render::cell_at(grid_, point))) {
                art_.texels[texels().index_of(texel)] = plain;
            }
        }
    }

    SourceArt take() { return std::move(art_); }

private:
    CellRect texels() const { return {{}, art_.width, art_.height}; }
    Cell texel_at(render::WorldPoint point) const {
        return {static_cast<std::int32_t>((point.x - art_.extent.min.x) * scale_),
                static_cast<std::int32_t>((point.y - art_.extent.min.y) * scale_)};
    }

    const importers::SourceMap* source_;
    Grid grid_;
    SourceArt art_;
    double scale_ = 1; ///< Texels a cell.
};

} // namespace

SourceArt draw_source_art(const importers::SourceMap& source, const io::ImportMapping& mapping,
                          const Board& board, const std::stop_token& cancel) {
    ArtPainter painter{source, board};
    for (const importers::SourceLayer& layer : source.layers) {
        if (layer_counts(layer, mapping)) {
            for (const importers::TileRun& run : layer.runs) {
                base::throw_if_cancelled(cancel);
                painter.paint(run);
            }
        }
    }
    return painter.take();
}

render::Rgba tile_color(const importers::SourceMap& source, importers::KindIndex tile) {
    if (const std::optional<Color>& own = source.kind(tile).color) {
        return render::opaque(*own);
    }
    // Muted hues a golden angle apart.
    const double hue = static_cast<double>(tile) * std::numbers::phi + 0.2;
    const auto channel = [&](double offset) {
        return static_cast<std::uint8_t>(130 +
                                         38 * std::cos(2 * std::numbers::pi * (hue + offset)));
    };
    return {channel(0), channel(2.0 / 3), channel(1.0 / 3), 255};
}

} // namespace rangelab::editor
