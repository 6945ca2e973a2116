#include "render/artwork/tile_stacks.hpp"

#include <rangelab/base/progress.hpp>

#include <algorithm>
#include <unordered_map>

namespace rangelab::render {
namespace {

bool shows_nothing(const std::shared_ptr<const importers::TilePicture>& picture) {
    return picture && std::ranges::none_of(picture->pixels,
                                           [](importers::Pixel pixel) { return pixel[3] != 0; });
}

CellRect cells_of(const importers::DecalRun& run, CellRect limit) {
    return CellRect{run.first, run.length, 1}.intersection(limit);
}

} // namespace

TileStacks::TileStacks(const importers::Scenery& scenery, CellRect limit,
                       const std::stop_token& cancel) {
    for (const importers::SceneryLayer& layer : scenery.layers) {
        for (const importers::DecalRun& run : layer.runs) {
            bounds_ = bounds_.united(cells_of(run, limit));
        }
    }
    cells_.resize(bounds_.area());
    std::vector<bool> is_blank(scenery.pictures.size());
    std::transform(scenery.pictures.begin(), scenery.pictures.end(), is_blank.begin(),
                   shows_nothing);

    std::size_t tiles = 0;
    for (std::uint32_t layer = 0; layer < scenery.layers.size(); ++layer) {
        base::throw_if_cancelled(cancel);
        std::unordered_map<std::uint64_t, Stack> known; // By what lies below, and the decal.
        const auto topped = [&](Stack below, importers::DecalIndex decal) {
            const auto [entry, is_new] = known.try_emplace(
                static_cast<std::uint64_t>(below) << 32U | static_cast<std::uint32_t>(decal),
                static_cast<Stack>(tops_.size()));
            if (is_new) {
                tops_.push_back({below, {layer, decal}});
            }
            return entry->second;
        };
        for (const importers::DecalRun& run : scenery.layers[layer].runs) {
            const auto picture = static_cast<std::size_t>(
                scenery.decals[static_cast<std::size_t>(run.decal)].picture);
            for (const Cell cell : is_blank[picture] ? CellRect{} : cells_of(run, limit)) {
                Stack& stack = cells_[bounds_.index_of(cell)];
                stack = stack == Stack::broken || !scenery.pictures[picture]
                            ? Stack::broken
                            : topped(stack, run.decal);
                ++tiles;
            }
        }
    }
    const auto covered = std::ssize(cells_) - std::ranges::count(cells_, Stack::empty);
    depth_ = covered == 0 ? 1 : static_cast<double>(tiles) / static_cast<double>(covered);
}

} // namespace rangelab::render
