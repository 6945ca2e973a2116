#include "bench/editor/artwork.hpp"

#include <random>

namespace rangelab::bench {

std::shared_ptr<const render::Artwork> busy_artwork(const io::Map& map, Tileset tileset) {
    using namespace importers;
    constexpr std::uint32_t kinds = 64; // On each layer.
    const bool is_upright = tileset == Tileset::upright;
    const std::int32_t width = is_upright ? 16 : 32;
    std::minstd_rand random{17};
    Scenery scenery{.lattice = is_upright ? SceneryLattice{Grid::square4, {16, 0}, {0, 16}}
                                          : SceneryLattice{Grid::square4, {16, 8}, {-16, 8}}};
    for (const std::int32_t height : {16, 16, 32}) {
        const auto first = static_cast<std::uint32_t>(scenery.decals.size());
        for (std::uint32_t kind = first; kind < first + kinds; ++kind) {
            TilePicture picture{width, height,
                                std::vector<Pixel>(CellRect{{}, width, height}.area())};
            for (Pixel& pixel : picture.pixels) {
                const auto shade = static_cast<std::uint8_t>(random());
                pixel = {shade, shade, shade, static_cast<std::uint8_t>(shade % 2 * 255)};
            }
            scenery.pictures.push_back(std::make_shared<const TilePicture>(std::move(picture)));
            scenery.decals.push_back({PictureIndex{kind},
                                      {-width / 2.0, 8.0 - height},
                                      {1.0 * width, 0},
                                      {0, 1.0 * height}});
        }
        SceneryLayer& layer = scenery.layers.emplace_back();
        for (const Cell cell : map.scenario.board.bounds()) {
            if (height == 16 || random() % 3 == 0) {
                layer.runs.push_back({cell, 1, static_cast<DecalIndex>(first + random() % kinds)});
            }
        }
    }
    Import import{.map = map};
    for (const Unit& unit : map.scenario.occupancy.units) {
        const auto figure = static_cast<FigureId>(import.figures.size() + 1);
        import.figures[figure] = unit.id;
        Decal decal = scenery.decals.back();
        const Point centre = scenery.lattice.centre(unit.at);
        decal.corner = {decal.corner.x + centre.x, decal.corner.y + centre.y};
        scenery.layers.back().pieces.push_back({decal, figure});
    }
    return render::artwork_of({.scenery = std::make_shared<const Scenery>(std::move(scenery))},
                              import);
}

} // namespace rangelab::bench
