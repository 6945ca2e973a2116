#pragma once

#include "editor/importing/source_art.hpp"
#include "editor/importing/source_outline.hpp"

#include <rangelab/base/task.hpp>

#include <memory>

namespace rangelab::render {
class Artwork;
}

namespace rangelab::editor {

struct ImportedTerrain {
    Terrain terrain;
    std::size_t cells = 0;
};

/// What a source and a mapping give.
struct ImportPreview {
    importers::Import import{};
    io::Map map{}; ///< With whatever is kept of the map that it replaces.
    std::shared_ptr<const render::Artwork> artwork{}; ///< Null if the source has no pictures.
    SourceArt art{};                                  ///< Only in place of that.
    std::optional<Cell> middle{}; ///< The open cell nearest to the middle of all open cells.
    std::vector<ImportedTerrain> terrains{};
    std::vector<importers::KindIndex>
        tiles{};           ///< On the layers that count, as their images order them.
    std::string summary{}; ///< "40 × 40 squares, 3 terrains, 2 units".

    /// With every role filled in.
    const io::ImportMapping& mapping() const { return import.map.source->mapping; }
};

/// `current` is the map whose units, profiles and rules are to stay, if there is one. Throws
/// `Error`. The arguments must outlive the task. O(tiles + board area).
base::Task<ImportPreview> preview_import(const importers::SourceMap& source,
                                         const io::ImportMapping& corrections,
                                         const std::optional<io::Map>& current,
                                         const std::stop_token& cancel);

bool is_open_ground(const Board& board, Cell cell);

/// What a tile can be made into: the terrains so far, and those that every map may want.
std::vector<TerrainId> terrains_on_offer(const ImportPreview& preview);

} // namespace rangelab::editor
