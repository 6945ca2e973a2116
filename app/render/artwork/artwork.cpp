#include "render/artwork/artwork.hpp"

#include <algorithm>
#include <set>

namespace rangelab::render {
namespace {

bool is_found(const importers::Scenery& scenery, const importers::Decal& decal) {
    return scenery.pictures[static_cast<std::size_t>(decal.picture)] != nullptr;
}

} // namespace

Artwork::Artwork(const importers::SourceMap& source, const importers::Import& import,
                 const std::stop_token& cancel)
    : board_{import.map.scenario.board}, backdrop_{source, import, cancel},
      projection_{backdrop_.projection()} {
    const auto floor = std::ranges::find(board_.terrains, TerrainId{"floor"}, &Terrain::id);
    if (source.scenery->background && import.empty == io::EmptyCells::floor &&
        floor != board_.terrains.end()) {
        background_terrain_ =
            terrain_index(static_cast<std::size_t>(floor - board_.terrains.begin()));
    }
    find_relief(source, import.map.source->mapping);
    find_usual_stacks();
    find_figures(*source.scenery, import);
}

/// Layers that were taken for storeys lift the cells that they have tiles on.
void Artwork::find_relief(const importers::SourceMap& source, const io::ImportMapping& mapping) {
    Relief relief{board_.bounds(), {}, {}};
    std::set<float, std::greater<>> levels{0};
    for (const importers::SourceLayer& layer : source.layers) {
        const auto height = mapping.heights.find(layer.name);
        const auto lift = static_cast<float>(layer.lift / backdrop_.own_zoom());
        if (height == mapping.heights.end() || !std::isnormal(lift)) {
            continue;
        }
        relief.lifts.resize(relief.bounds.area());
        levels.insert(lift);
        for (const importers::TileRun& run : layer.runs) {
            for (const Cell cell : CellRect{run.first, run.length, 1}.intersection(relief.bounds)) {
                // A storey below the main one shows only where that has no tile.
                if (lift > 0 || board_.tiles.height(cell).level == height->second) {
                    float& own = relief.lifts[relief.bounds.index_of(cell)];
                    own = own > 0 ? std::max(own, lift) : lift;
                }
            }
        }
    }
    if (!relief.lifts.empty()) {
        relief.levels.assign(levels.begin(), levels.end());
        projection_.relief = std::make_shared<const Relief>(std::move(relief));
    }
}

void Artwork::find_usual_stacks() {
    std::vector<std::map<float, std::map<Stack, std::size_t>>> counts(board_.terrains.size());
    for (const Cell cell : board_.bounds()) {
        if (const TerrainIndex terrain = board_.tiles.terrain(cell); board_.terrain_at(cell)) {
            const Stack stack = backdrop_.stacks().at(cell);
            ++counts[position_of(terrain)][projection_.lift(cell)][stack];
            has_bare_cells_ |= stack == Stack::empty && terrain != background_terrain_;
        }
    }
    for (const auto& by_lift : counts) {
        std::map<float, Stack>& usual = usual_stacks_.emplace_back();
        for (const auto& [lift, stacks] : by_lift) {
            usual[lift] = std::ranges::max_element(stacks, {}, [](const auto& entry) {
                              return entry.second;
                          })->first;
        }
    }
}

void Artwork::find_figures(const importers::Scenery& scenery, const importers::Import& import) {
    for (const importers::SceneryLayer& layer : scenery.layers) {
        for (const importers::SceneryPiece& piece : layer.pieces) {
            if (const auto unit = import.figures.find(piece.figure);
                unit != import.figures.end() && is_found(scenery, piece.decal)) {
                figures_[unit->second].push_back(piece.decal);
            }
        }
    }
    for (const Unit& unit : import.map.scenario.occupancy.units) {
        const auto figure = figures_.find(unit.id);
        if (figure == figures_.end()) {
            continue;
        }
        const importers::Point centre = scenery.lattice.centre(unit.at);
        const double lift = projection_.lift(unit.at) * backdrop_.own_zoom();
        for (importers::Decal& decal : figure->second) {
            decal.corner = {decal.corner.x - centre.x, decal.corner.y - centre.y + lift};
        }
        models_.try_emplace({unit.team, unit.profile}, unit.id);
    }
}

bool Artwork::suits(Grid grid) const {
    return grid == board_.grid || (!is_hex(grid) && !is_hex(board_.grid));
}

const UnitFigure* Artwork::figure_of(const Unit& unit) const {
    if (const auto own = figures_.find(unit.id); own != figures_.end()) {
        return &own->second;
    }
    const auto model = models_.find({unit.team, unit.profile});
    return model == models_.end() ? nullptr : &figures_.at(model->second);
}

std::shared_ptr<const Artwork> artwork_of(const importers::SourceMap& source,
                                          const importers::Import& import,
                                          const std::stop_token& cancel) {
    if (!source.scenery || std::ranges::all_of(source.scenery->pictures,
                                               [](const auto& picture) { return !picture; })) {
        return nullptr;
    }
    auto artwork = std::make_shared<const Artwork>(source, import, cancel);
    return artwork->suits(source.scenery->lattice.grid) ? artwork : nullptr;
}

Projection projection_of(const Artwork* artwork) {
    return artwork != nullptr ? artwork->projection() : Projection{};
}

} // namespace rangelab::render
