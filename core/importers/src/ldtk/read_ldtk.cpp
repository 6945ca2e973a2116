#include "ldtk/ldtk_scenery.hpp"
#include "mapping/vocabulary.hpp"
#include "readers.hpp"
#include "support/placement.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

CellRect ldtk_area(const JsonValue& layer) {
    return {{0, 0},
            static_cast<std::int32_t>(layer.at("__cWid").integer(1, limits::board_side)),
            static_cast<std::int32_t>(layer.at("__cHei").integer(1, limits::board_side))};
}

std::vector<std::int64_t> int_grid_of(const JsonValue& layer, std::size_t count) {
    if (const std::optional<JsonValue> list = present(layer, "intGridCsv")) {
        if (list->is(JsonKind::array) && list->size() != count) {
            list->fail(fmt::format("there are {} values, but the layer's size calls for {}",
                                   list->size(), count));
        }
        return list->integers(0, largest_ldtk_number);
    }
    std::vector<std::int64_t> values(count); // Before 0.8: sparse, and counted from 0.
    for (const JsonValue& entry : layer.at("intGrid").elements()) {
        const std::int64_t position =
            entry.at("coordId").integer(0, static_cast<std::int64_t>(count) - 1);
        values[static_cast<std::size_t>(position)] =
            entry.at("v").integer(-1, largest_ldtk_number) + 1;
    }
    return values;
}

class LdtkReader {
public:
    /// `project` is none for a level file that has strayed from its project.
    LdtkReader(const std::optional<JsonValue>& project, std::filesystem::path project_file,
               SourceBuilder& builder)
        : tilesets_{std::move(project_file), builder}, builder_{&builder} {
        if (const auto definitions = project ? present(*project, "defs") : std::nullopt) {
            for (const JsonValue& layer : list_in(*definitions, "layers")) {
                layer_definitions_.emplace(whole_in(layer, "uid"), layer);
            }
            for (const JsonValue& entity : list_in(*definitions, "entities")) {
                entity_definitions_.emplace(text_in(entity, "identifier"), entity);
            }
            for (const JsonValue& tileset : list_in(*definitions, "tilesets")) {
                tilesets_.define(tileset);
            }
        }
    }

    void read_level(const JsonValue& level) {
        std::vector<JsonValue> layers = list_in(level, "layerInstances");
        std::ranges::reverse(layers);
        const auto is_int_grid = [](const JsonValue& each) {
            return text_in(each, "__type") == "IntGrid";
        };
        const bool has_int_grid = std::ranges::any_of(layers, is_int_grid);
        std::vector<SourceLayer> read;
        std::optional<std::size_t> main;
        std::tuple<bool, bool, bool, double> main_rank;
        for (const JsonValue& instance : layers) {
            builder_->expect_layer(read.size());
            SourceLayer& layer =
                read.emplace_back(is_int_grid(instance) ? read_int_grid(instance)
                                                        : read_tiles(instance, has_int_grid));
            const std::optional<JsonValue> visible = present(instance, "visible");
            layer.visible = !visible || visible->boolean();
            count_tiles(layer);
            const double size = LdtkFrame{instance}.size;
            const std::tuple rank{layer.tile_count > 0, is_obstacle_layer_name(layer.name),
                                  layer.visible,
                                  static_cast<double>(layer.tile_count) * size * size};
            if ((has_int_grid ? is_int_grid(instance) : layer.tile_count > 0) &&
                (!main || rank > main_rank)) {
                main = read.size() - 1;
                main_rank = rank;
            }
        }
        if (!main) {
            level.fail(fmt::format("the level {} has no IntGrid layer, and no tiles placed by hand",
                                   detail::in_quotes(text_in(level, "identifier"))));
        }
        read[*main].visible = true; // Designers hide it to see the artwork that is drawn from it.
        SourceMap& source = builder_->source();
        source.bounds = ldtk_area(layers[*main]);
        source.empty_is_floor = has_int_grid;
        source.properties = fields_of(level);
        const LdtkFrame frame{layers[*main]};
        for (std::size_t i = 0; i < layers.size(); ++i) {
            place_tiles(read[i], LdtkFrame{layers[i]}, frame);
            read_entities(layers[i], frame, read[i]);
            builder_->add_layer(std::move(read[i]));
        }
        read_scenery(*builder_, [&](SceneryBuilder& scenery) {
            read_ldtk_scenery({level, layers, frame, source, tilesets_, entity_definitions_},
                              scenery);
        });
    }

private:
    /// Beside an IntGrid, tiles are artwork unless they have tags or custom data.
    SourceLayer read_tiles(const JsonValue& instance, bool has_int_grid) {
        SourceLayer layer{.name = text_in(instance, "__identifier")};
        const std::int64_t tileset = whole_in(instance, "__tilesetDefUid");
        const double size = LdtkFrame{instance}.size;
        const std::vector<JsonValue> tiles = list_in(instance, "gridTiles");
        builder_->expect_cells(tiles.size());
        std::size_t plain = 0;
        for (const JsonValue& tile : tiles) {
            if (has_int_grid && !tilesets_.is_described(tileset, tile)) {
                ++plain;
                continue;
            }
            const Point at = pair_in(tile, "px");
            place_tile(layer, detail::cell_holding(Grid::square4, {at.x / size, at.y / size}),
                       tilesets_.kind_of(tileset, tile));
        }
        if (layer.runs.empty() && text_in(instance, "__type") != "Entities") {
            layer.misfit = "is artwork with no tags or custom data";
        } else if (plain > 0) {
            builder_->warn(
                fmt::format("left out of the layer {} for having no tags or custom data: {}",
                            detail::in_quotes(layer.name), base::counted(plain, "tile")));
        }
        return layer;
    }

    SourceLayer read_int_grid(const JsonValue& instance) {
        SourceLayer layer{.name = text_in(instance, "__identifier")};
        const CellRect area = ldtk_area(instance);
        builder_->expect_cells(area.area());
        const std::vector<std::int64_t> values = int_grid_of(instance, area.area());

        std::map<std::int64_t, JsonValue> described;
        std::map<std::int64_t, std::string> groups;
        if (const auto definition = layer_definitions_.find(whole_in(instance, "layerDefUid"));
            definition != layer_definitions_.end()) {
            for (const JsonValue& group : list_in(definition->second, "intGridValuesGroups")) {
                groups[whole_in(group, "uid")] = text_in(group, "identifier");
            }
            std::int64_t position = 0;
            for (const JsonValue& entry : list_in(definition->second, "intGridValues")) {
                described.emplace(entry.find("value") ? whole_in(entry, "value") : ++position,
                                  entry);
            }
        }
        std::map<std::int64_t, KindIndex> kinds;
        for (const Cell cell : area) {
            const std::int64_t value = values[area.index_of(cell)];
            if (value != 0 && !kinds.contains(value)) {
                TileKind kind{.key = fmt::format("{}:{}", layer.name, value)};
                if (const auto entry = described.find(value); entry != described.end()) {
                    describe(entry->second, groups[whole_in(entry->second, "groupUid")], kind);
                }
                kinds[value] = builder_->add_kind(std::move(kind));
            }
            if (value != 0) {
                place_tile(layer, cell, kinds[value]);
            }
        }
        return layer;
    }

    void describe(const JsonValue& entry, const std::string& group, TileKind& kind) {
        if (!group.empty()) {
            kind.tags.push_back(group);
        }
        if (std::string name = text_in(entry, "identifier"); !name.empty()) {
            kind.properties["terrain"].text = std::move(name);
        }
        kind.color = to_color(text_in(entry, "color"));
        if (const std::optional<JsonValue> tile = present(entry, "tile")) {
            kind.image = tilesets_.image_of(*tile);
        }
    }

    void place_tiles(SourceLayer& layer, const LdtkFrame& own, const LdtkFrame& main) {
        if (layer.runs.empty()) {
            return;
        }
        if (own.size != main.size) {
            layer.misfit = "has cells of another size than the main layer";
        } else if (!line_up(layer,
                            {0.5 + (own.offset.x - main.offset.x) / main.size,
                             0.5 + (own.offset.y - main.offset.y) / main.size},
                            *builder_)) {
            builder_->warn(
                fmt::format("the layer {} is drawn off the main layer's grid; its values "
                            "keep their own cells",
                            detail::in_quotes(layer.name)));
        }
    }

    static Properties fields_of(const JsonValue& owner) {
        Properties fields;
        for (const JsonValue& field : list_in(owner, "fieldInstances")) {
            if (const std::optional<JsonValue> value = present(field, "__value")) {
                const bool is_scalar = !value->is(JsonKind::array) && !value->is(JsonKind::object);
                fields[text_in(field, "__identifier")] =
                    is_scalar ? Property{std::string{value->scalar()}}
                              : Property{.list = std::vector<std::string>{}};
            }
        }
        return fields;
    }

    void read_entities(const JsonValue& instance, const LdtkFrame& main, SourceLayer& layer) {
        const LdtkFrame own{instance};
        const auto in_cells = [&](double x, double y) {
            return Point{(x + own.offset.x - main.offset.x) / main.size,
                         (y + own.offset.y - main.offset.y) / main.size};
        };
        for (const JsonValue& entity : list_in(instance, "entityInstances")) {
            const Point pivot = pair_in(entity, "__pivot");
            const Point size{to_number(text_in(entity, "width")).value_or(own.size),
                             to_number(text_in(entity, "height")).value_or(own.size)};
            const double left = pair_in(entity, "px").x - pivot.x * size.x;
            const double top = pair_in(entity, "px").y - pivot.y * size.y;
            const Point cell = pair_in(entity, "__grid");
            SourceObject object{
                .kind = text_in(entity, "__identifier"),
                .number = text_in(entity, "iid").substr(0, 8),
                .properties = fields_of(entity),
                // On another grid than the main one, its own cell says less than where its feet
                // are.
                .at = own.size == main.size
                          ? in_cells((cell.x + 0.5) * own.size, (cell.y + 0.5) * own.size)
                          : in_cells(left + size.x / 2,
                                     top + size.y - std::min(size.y, main.size) / 2),
                .outline = {in_cells(left, top), in_cells(left + size.x, top),
                            in_cells(left + size.x, top + size.y), in_cells(left, top + size.y)}};
            for (const JsonValue& tag : list_in(entity, "__tags")) {
                object.group.append(tag.scalar()) += ' ';
            }
            object.figure = static_cast<FigureId>(++figures_);
            layer.objects.push_back(std::move(object));
        }
    }

    LdtkTilesets tilesets_;
    SourceBuilder* builder_;
    std::map<std::int64_t, JsonValue> layer_definitions_; ///< By uid.
    std::map<std::string, JsonValue> entity_definitions_;
    std::uint32_t figures_ = 0;
};

/// Lists the project's levels in the source, and returns the one that was asked for.
JsonValue choose_level(const JsonValue& project, SourceBuilder& builder) {
    std::vector<JsonValue> levels = list_in(project, "levels");
    std::vector<std::string> worlds(levels.size());
    for (const JsonValue& world : list_in(project, "worlds")) {
        std::ranges::copy(list_in(world, "levels"), std::back_inserter(levels));
        worlds.resize(levels.size(), text_in(world, "identifier") + '/');
    }
    if (levels.empty()) {
        builder.fail("this is not an LDtk project with any levels");
    }
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::string name = text_in(levels[i], "identifier");
        names.push_back(taken.insert(name).second ? name : worlds[i] + name);
    }
    return levels[builder.choose_level(std::move(names))];
}

/// LDtk keeps the levels of "World.ldtk" or "World.json" in a folder "World" beside it.
void read_level_file(const JsonValue& level, SourceBuilder& builder) {
    std::error_code ignored;
    std::filesystem::path file =
        std::filesystem::absolute(builder.source().file, ignored).lexically_normal().parent_path();
    file += ".ldtk";
    std::optional<std::string> text = builder.read(file);
    if (const auto as_json = std::filesystem::path{file}.replace_extension(".json"); !text) {
        text = builder.read(as_json);
        file = text ? as_json : file;
    }
    if (text) {
        const io::JsonDocument project{*text, os::to_utf8(file)};
        LdtkReader{project.root(), file, builder}.read_level(level);
    } else {
        builder.warn(fmt::format("the project {} is missing, so the IntGrid values have no names",
                                 os::to_utf8(file)));
        LdtkReader{std::nullopt, file, builder}.read_level(level);
    }
}

} // namespace

void read_ldtk(std::string_view text, SourceBuilder& builder) {
    const std::filesystem::path file = builder.source().file;
    const io::JsonDocument document{text, os::to_utf8(file)};
    if (document.root().find("layerInstances")) {
        read_level_file(document.root(), builder);
        return;
    }
    const JsonValue level = choose_level(document.root(), builder);
    LdtkReader reader{document.root(), file, builder};
    if (present(level, "layerInstances")) {
        reader.read_level(level);
        return;
    }
    const std::filesystem::path level_file = beside(file, level.at("externalRelPath").string());
    const std::optional<std::string> level_text = builder.read(level_file);
    if (!level_text) {
        level.fail(fmt::format("the level's file {} is missing", os::to_utf8(level_file)));
    }
    reader.read_level(io::JsonDocument{*level_text, os::to_utf8(level_file)}.root());
}

} // namespace rangelab::importers
