#include "render/artwork/dressing.hpp"

#include <string_view>

namespace rangelab::render {

Dressing::Dressing(const Artwork& artwork, const Board& board)
    : artwork_{&artwork}, board_{&board}, imported_(board.terrains.size(), unknown_terrain) {
    const std::vector<Terrain>& originals = artwork.board_.terrains;
    std::unordered_map<TerrainId, TerrainIndex> unclaimed;
    for (std::size_t position = 0; position < originals.size(); ++position) {
        unclaimed.emplace(originals[position].id, terrain_index(position));
    }
    for (std::size_t position = 0; position < imported_.size(); ++position) {
        if (const auto same = unclaimed.extract(board.terrains[position].id)) {
            imported_[position] = same.mapped();
        }
    }
    // A terrain that was renamed here still has its symbol.
    std::unordered_map<std::string_view, TerrainIndex> by_symbol;
    for (const auto& [id, index] : unclaimed) {
        by_symbol.emplace(originals[position_of(index)].symbol, index);
    }
    for (std::size_t position = 0; position < imported_.size(); ++position) {
        if (const auto same = by_symbol.find(board.terrains[position].symbol);
            same != by_symbol.end() && imported_[position] == unknown_terrain) {
            imported_[position] = same->second;
        }
    }
}

Dressing::CellLook Dressing::at(Cell cell) const {
    const Stack stack = artwork_->backdrop().stacks().at(cell);
    if (!board_->bounds().contains(cell)) {
        return {stack};
    }
    const TerrainIndex terrain = as_imported(board_->tiles.terrain(cell));
    if (terrain != artwork_->board_.tiles.terrain(cell)) {
        return painted(cell, terrain);
    }
    if (stack > Stack::broken || terrain == TerrainIndex::none) {
        return {stack};
    }
    if (stack == Stack::broken) {
        return {stack, Plain::above};
    }
    return {stack, terrain == artwork_->background_terrain_ ? Plain::nowhere : Plain::beneath};
}

Dressing::CellLook Dressing::painted(Cell cell, TerrainIndex terrain) const {
    if (position_of(terrain) < artwork_->usual_stacks_.size()) {
        const std::map<float, Stack>& stacks = artwork_->usual_stacks_[position_of(terrain)];
        const auto usual = stacks.find(artwork_->projection().lift(cell));
        if (usual != stacks.end() &&
            (usual->second > Stack::broken ||
             (usual->second == Stack::empty && terrain == artwork_->background_terrain_))) {
            return {usual->second, Plain::nowhere, true};
        }
    }
    // A block keeps its sides, and only its top takes the colour.
    const bool is_raised = artwork_->projection().lift(cell) != 0 && terrain != TerrainIndex::none;
    return {is_raised ? artwork_->backdrop().stacks().at(cell) : Stack::empty, Plain::above, true};
}

std::vector<importers::Decal> Dressing::decals_of(TerrainIndex terrain) const {
    const std::size_t position = position_of(as_imported(terrain));
    if (position >= artwork_->usual_stacks_.size() || artwork_->usual_stacks_[position].empty()) {
        return {};
    }
    return artwork_->backdrop().decals_of(artwork_->usual_stacks_[position].begin()->second);
}

} // namespace rangelab::render
