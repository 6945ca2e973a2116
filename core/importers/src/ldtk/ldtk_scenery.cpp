#include "ldtk/ldtk_scenery.hpp"

#include <algorithm>

namespace rangelab::importers {
namespace {

Pixel faded_by(Pixel tint, const JsonValue& owner, std::string_view key) {
    return multiplied(tint, {1, 1, 1, to_number(text_in(owner, key)).value_or(1)});
}

void read_ldtk_backdrop(const LdtkReading& reading, SceneryBuilder& scenery) {
    const std::string file = text_in(reading.level, "bgRelPath");
    const std::optional<JsonValue> place = present(reading.level, "__bgPos");
    const std::vector<JsonValue> crop =
        place ? list_in(*place, "cropRect") : std::vector<JsonValue>{};
    if (file.empty() || crop.size() != 4) {
        return;
    }
    const auto pixels = [&](std::size_t index) {
        return static_cast<std::int64_t>(std::clamp(crop[index].number(), 0.0, 1e9));
    };
    const TileImage image{beside(reading.tilesets.project_file(), file), pixels(0), pixels(1),
                          pixels(2), pixels(3)};
    const Point scale = pair_in(*place, "scale");
    SceneryLayer layer;
    scenery.add_piece(layer, {{scenery.picture_of(image),
                               pair_in(*place, "topLeftPx"),
                               {crop[2].number() * scale.x, 0},
                               {0, crop[3].number() * scale.y}}});
    scenery.add_layer(std::move(layer));
}

void read_ldtk_tiles(const JsonValue& instance, LdtkTilesets& tilesets, SceneryBuilder& scenery,
                     SceneryLayer& layer) {
    const LdtkFrame frame{instance};
    const std::int64_t tileset = whole_in(instance, "__tilesetDefUid");
    const Pixel tint = faded_by(no_tint, instance, "__opacity");
    for (const std::string_view list : {"autoLayerTiles", "gridTiles"}) {
        for (const JsonValue& tile : list_in(instance, list)) {
            const std::optional<TileImage> image = tilesets.image_of(tileset, tile);
            const Point size = image ? scenery.size_of(image) : Point{frame.size, frame.size};
            const std::int64_t flips = whole_in(tile, "f");
            const Point at = pair_in(tile, "px");
            scenery.add_tile(
                layer,
                flipped(centred_decal(scenery.picture_of(image), size, faded_by(tint, tile, "a")),
                        {(flips & 1) != 0, (flips & 2) != 0}),
                {frame.offset.x + at.x + size.x / 2, frame.offset.y + at.y + size.y / 2});
        }
    }
}

/// Placed from the layer's corner. Nothing if the entity is drawn as a shape.
std::optional<Decal> entity_decal(const JsonValue& entity, Pixel tint, const LdtkReading& reading,
                                  SceneryBuilder& scenery) {
    const std::optional<JsonValue> part = present(entity, "__tile");
    const std::optional<TileImage> image =
        part && part->find("w") ? reading.tilesets.image_of(*part) : std::nullopt;
    if (!image) {
        return std::nullopt;
    }
    const Point own = scenery.size_of(image);
    Point size{to_number(text_in(entity, "width")).value_or(own.x),
               to_number(text_in(entity, "height")).value_or(own.y)};
    if (const auto definition = reading.entity_definitions.find(text_in(entity, "__identifier"));
        definition != reading.entity_definitions.end()) {
        const std::string mode = text_in(definition->second, "tileRenderMode");
        const double scale = mode == "FitInside" ? std::min(size.x / own.x, size.y / own.y) : 1;
        if (mode == "FitInside" || mode.starts_with("FullSize")) {
            size = {own.x * scale, own.y * scale};
        }
        tint = faded_by(tint, definition->second, "tileOpacity");
    }
    const Point pivot = pair_in(entity, "__pivot");
    const Point at = pair_in(entity, "px");
    return moved(centred_decal(scenery.picture_of(image), size, tint),
                 {at.x + (0.5 - pivot.x) * size.x, at.y + (0.5 - pivot.y) * size.y});
}

} // namespace

void read_ldtk_scenery(const LdtkReading& reading, SceneryBuilder& scenery) {
    scenery.lay_out(Grid::square4, [main = reading.main](Point cells) {
        return Point{main.offset.x + cells.x * main.size, main.offset.y + cells.y * main.size};
    });
    scenery.scenery().background = to_color(text_in(reading.level, "__bgColor"));
    read_ldtk_backdrop(reading, scenery);
    for (std::size_t position = 0; position < reading.layers.size(); ++position) {
        const JsonValue& instance = reading.layers[position];
        const std::optional<JsonValue> switched = present(instance, "visible");
        const bool visible = !switched || switched->boolean();
        SceneryLayer layer;
        if (visible) {
            read_ldtk_tiles(instance, reading.tilesets, scenery, layer);
        }
        const Pixel tint = faded_by(no_tint, instance, "__opacity");
        const std::vector<JsonValue> entities = list_in(instance, "entityInstances");
        for (std::size_t index = 0; index < entities.size(); ++index) {
            if (const auto decal = entity_decal(entities[index], tint, reading, scenery)) {
                scenery.add_piece(
                    layer, {moved(*decal, LdtkFrame{instance}.offset),
                            reading.source.layers.at(position).objects.at(index).figure, visible});
            }
        }
        scenery.add_layer(std::move(layer));
    }
}

} // namespace rangelab::importers
