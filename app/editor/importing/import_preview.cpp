#include "editor/importing/import_preview.hpp"

#include "editor/tools/cell_painting.hpp"
#include "render/artwork/artwork.hpp"

#include <rangelab/base/text.hpp>

#include <algorithm>
#include <cmath>

namespace rangelab::editor {
namespace {

std::vector<ImportedTerrain> tally_terrains(const Board& board) {
    std::vector<ImportedTerrain> tally;
    tally.reserve(board.terrains.size());
    for (const Terrain& terrain : board.terrains) {
        tally.push_back({terrain});
    }
    for (const Cell cell : board.bounds()) {
        if (const std::size_t position = position_of(board.tiles.terrain(cell));
            position < tally.size()) {
            ++tally[position].cells;
        }
    }
    return tally;
}

std::optional<Cell> middle_open_cell(const Board& board) {
    const auto for_each_open = [&](const auto& visit) {
        for (const Cell cell : board.bounds()) {
            if (is_open_ground(board, cell)) {
                visit(cell, static_cast<double>(cell.x), static_cast<double>(cell.y));
            }
        }
    };
    render::WorldPoint sum;
    double count = 0;
    for_each_open([&](Cell /*cell*/, double x, double y) {
        sum = {sum.x + x, sum.y + y};
        ++count;
    });
    std::optional<Cell> nearest;
    double least = 0;
    for_each_open([&](Cell cell, double x, double y) {
        const double distance = std::abs(x - sum.x / count) + std::abs(y - sum.y / count);
        if (!nearest || distance < least) {
            nearest = cell;
            least = distance;
        }
    });
    return nearest;
}

/// Tiles that belong together are usually drawn together. A shorter key has the smaller number.
auto place_in_tileset(const importers::TileKind& kind) {
    const importers::TileImage image = kind.image.value_or(importers::TileImage{});
    return std::tuple{image.file, image.top, image.left, kind.key.size(), kind.key};
}

std::string import_summary(const Scenario& scenario) {
    const Board& board = scenario.board;
    std::string summary = size_text(board.bounds()) + (is_hex(board.grid) ? " hexes" : " squares");
    if (board.bounds().origin != Cell{}) {
        summary += " from " + to_string(board.bounds().origin);
    }
    for (const auto& [count, noun] : {std::pair{board.terrains.size(), "terrain"},
                                      {scenario.occupancy.units.size(), "unit"},
                                      {scenario.occupancy.objects.size(), "object"}}) {
        summary += count > 0 ? "  \u00b7  " + base::counted(count, noun) : "";
    }
    return summary;
}

} // namespace

base::Task<ImportPreview> preview_import(const importers::SourceMap& source,
                                         const io::ImportMapping& corrections,
                                         const std::optional<io::Map>& current,
                                         const std::stop_token& cancel) {
    ImportPreview preview;
    preview.import = importers::apply_mapping(source, corrections, cancel);
    co_yield 0.4;
    importers::Import& import = preview.import;
    const io::LoadedMap merged =
        current ? importers::refresh(*current, import.map) : io::LoadedMap{import.map};
    preview.map = merged.map;
    import.losses.insert(import.losses.end(), merged.warnings.begin(), merged.warnings.end());

    preview.terrains = tally_terrains(preview.map.scenario.board);
    std::erase_if(preview.terrains, [](const ImportedTerrain& each) { return each.cells == 0; });
    for (const auto& [kind, outcome] : import.tiles) {
        preview.tiles.push_back(kind);
    }
    std::ranges::sort(preview.tiles, {}, [&](importers::KindIndex kind) {
        return place_in_tileset(source.kind(kind));
    });
    co_yield 0.5;
    preview.artwork = render::artwork_of(source, import, cancel);
    co_yield 0.7;
    if (!preview.artwork) {
        preview.art =
            draw_source_art(source, preview.mapping(), preview.map.scenario.board, cancel);
    }
    co_yield 0.9;
    preview.middle = middle_open_cell(preview.map.scenario.board);
    preview.summary = import_summary(preview.map.scenario);
    co_return preview;
}

bool is_open_ground(const Board& board, Cell cell) {
    const Terrain* terrain = board.terrain_at(cell);
    return terrain != nullptr && terrain->cost.is_finite();
}

std::vector<TerrainId> terrains_on_offer(const ImportPreview& preview) {
    std::set<TerrainId> terrains{TerrainId{"ground"}, TerrainId{"wall"}};
    for (const Terrain& terrain : preview.map.scenario.board.terrains) {
        terrains.insert(terrain.id);
    }
    std::vector<TerrainId> offer{terrains.begin(), terrains.end()};
    offer.emplace_back(std::string{importers::void_tile});
    offer.emplace_back(std::string{importers::ignored_tile});
    return offer;
}

} // namespace rangelab::editor
