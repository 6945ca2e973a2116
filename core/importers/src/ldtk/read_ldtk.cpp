#include "readers.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/json_reader.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace rangelab::importers {
namespace {

using io::JsonKind;
using io::JsonValue;

constexpr std::int64_t largest_ldtk_number = std::numeric_limits<std::int32_t>::max();

std::optional<JsonValue> present(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> member = object.find(key);
    return member && !member->is(JsonKind::null) ? member : std::nullopt;
}

std::vector<JsonValue> list_in(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> list = present(object, key);
    return list ? list->elements() : std::vector<JsonValue>{};
}

std::string text_in(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> member = present(object, key);
    return member ? std::string{member->scalar()} : "";
}

/// An id or an IntGrid value; 0 if it is absent.
std::int64_t whole_in(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> member = present(object, key);
    return member ? member->integer(-largest_ldtk_number, largest_ldtk_number) : 0;
}

Point pair_in(const JsonValue& object, std::string_view key) {
    const std::vector<JsonValue> pair = list_in(object, key);
    return pair.size() == 2 ? Point{pair[0].number(), pair[1].number()} : Point{};
}

/// Where a layer's cells lie, in pixels.
struct LdtkFrame {
    double size = 1;
    Point offset;

    explicit LdtkFrame(const JsonValue& layer)
        : size{static_cast<double>(layer.at("__gridSize").integer(1, largest_ldtk_number))},
          offset{to_number(text_in(layer, "__pxTotalOffsetX")).value_or(0),
                 to_number(text_in(layer, "__pxTotalOffsetY")).value_or(0)} {}
};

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
        : project_file_{std::move(project_file)}, builder_{&builder} {
        if (const auto definitions = project ? present(*project, "defs") : std::nullopt) {
            for (const JsonValue& layer : list_in(*definitions, "layers")) {
                layer_definitions_.emplace(whole_in(layer, "uid"), layer);
            }
            for (const JsonValue& tileset : list_in(*definitions, "tilesets")) {
                images_[whole_in(tileset, "uid")] = text_in(tileset, "relPath");
            }
        }
    }

    void read_level(const JsonValue& level) {
        std::vector<JsonValue> layers = list_in(level, "layerInstances");
        std::ranges::reverse(layers);
        std::optional<JsonValue> main;
        std::size_t most_tiles = 0;
        std::map<std::size_t, SourceLayer> int_grids;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (text_in(layers[i], "__type") == "IntGrid") {
                builder_->expect_layer(int_grids.size());
                const SourceLayer& read = int_grids[i] = read_int_grid(layers[i]);
                if (!main || read.runs.size() > most_tiles) {
                    main = layers[i];
                    most_tiles = read.runs.size();
                }
            }
        }
        if (!main) {
            level.fail(fmt::format("the level {} has no IntGrid layer",
                                   detail::in_quotes(text_in(level, "identifier"))));
        }
        builder_->source().bounds = ldtk_area(*main);
        builder_->source().empty_is_floor = true;
        const LdtkFrame frame{*main};
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (int_grids.contains(i)) {
                add_int_grid(std::move(int_grids[i]), LdtkFrame{layers[i]}, frame);
            } else if (text_in(layers[i], "__type") == "Entities") {
                read_entities(layers[i], frame);
            }
        }
    }

private:
    SourceLayer read_int_grid(const JsonValue& instance) {
        SourceLayer layer{.name = text_in(instance, "__identifier")};
        const CellRect area = ldtk_area(instance);
        builder_->expect_cells(area.area());
        const std::vector<std::int64_t> values = int_grid_of(instance, area.area());

        std::map<std::int64_t, JsonValue> described;
        if (const auto definition = layer_definitions_.find(whole_in(instance, "layerDefUid"));
            definition != layer_definitions_.end()) {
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
                    describe(entry->second, kind);
                }
                kinds[value] = builder_->add_kind(std::move(kind));
            }
            if (value != 0) {
                place_tile(layer, cell, kinds[value]);
            }
        }
        return layer;
    }

    void describe(const JsonValue& entry, TileKind& kind) {
        if (std::string name = text_in(entry, "identifier"); !name.empty()) {
            kind.properties["terrain"].text = std::move(name);
        }
        kind.color = to_color(text_in(entry, "color"));
        if (const std::optional<JsonValue> tile = present(entry, "tile")) {
            const auto pixels = [&](std::string_view key) {
                return tile->at(key).integer(0, largest_ldtk_number);
            };
            if (const std::string& image = images_[whole_in(*tile, "tilesetUid")]; !image.empty()) {
                kind.image = TileImage{beside(project_file_, image), pixels("x"), pixels("y"),
                                       pixels("w"), pixels("h")};
            }
        }
    }

    void add_int_grid(SourceLayer layer, const LdtkFrame& own, const LdtkFrame& main) {
        if (own.size != main.size) {
            layer.misfit = "has cells of another size than the main layer";
        } else if (own.offset.x != main.offset.x || own.offset.y != main.offset.y) {
            builder_->warn(
                fmt::format("the layer {} is drawn off the main layer's grid; its values "
                            "keep their own cells",
                            detail::in_quotes(layer.name)));
        }
        builder_->add_layer(std::move(layer));
    }

    void read_entities(const JsonValue& instance, const LdtkFrame& main) {
        SourceLayer layer{.name = text_in(instance, "__identifier")};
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
                .at = in_cells((cell.x + 0.5) * own.size, (cell.y + 0.5) * own.size),
                .outline = {in_cells(left, top), in_cells(left + size.x, top),
                            in_cells(left + size.x, top + size.y), in_cells(left, top + size.y)}};
            for (const JsonValue& field : list_in(entity, "fieldInstances")) {
                const std::optional<JsonValue> value = present(field, "__value");
                if (value && !value->is(JsonKind::array) && !value->is(JsonKind::object)) {
                    object.properties[text_in(field, "__identifier")].text = value->scalar();
                }
            }
            layer.objects.push_back(std::move(object));
        }
        builder_->add_layer(std::move(layer));
    }

    std::filesystem::path project_file_;
    SourceBuilder* builder_;
    std::map<std::int64_t, JsonValue> layer_definitions_; ///< By uid, as are the images.
    std::map<std::int64_t, std::string> images_;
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
    std::vector<std::string>& names = builder.source().levels;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::string name = text_in(levels[i], "identifier");
        names.push_back(taken.insert(name).second ? name : worlds[i] + name);
    }

    const std::string& wanted = builder.options().level;
    auto position = static_cast<std::size_t>(std::ranges::find(names, wanted) - names.begin());
    if (position == names.size()) {
        position =
            wanted.empty() ? 0 : static_cast<std::size_t>(to_integer(wanted).value_or(0)) - 1;
    }
    if (position >= names.size()) {
        builder.fail(fmt::format("there is no level {}; the levels, numbered from 1, are {}",
                                 detail::in_quotes(wanted), listed(names)));
    }
    builder.source().name = builder.source().level = names[position];
    return levels[position];
}

/// LDtk keeps the levels of "World.ldtk" in a folder "World" beside it.
void read_level_file(const JsonValue& level, SourceBuilder& builder) {
    std::error_code ignored;
    std::filesystem::path file =
        std::filesystem::absolute(builder.source().file, ignored).lexically_normal().parent_path();
    file += ".ldtk";
    if (const std::optional<std::string> text = builder.read(file)) {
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
