#include "mapping/vocabulary.hpp"
#include "readers.hpp"
#include "json/json_cells.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/io/json_reader.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace rangelab::importers {
namespace {

/// What the values of a grid stand for.
struct JsonLegend {
    std::map<std::string, Properties> entries{};
    bool is_used = false;
};

/// Finds the grids and lists of cells in a level, wherever they are, and makes a layer of each.
class GameJsonReader {
public:
    explicit GameJsonReader(SourceBuilder& builder) : builder_{&builder} {}

    void read(const io::JsonValue& level) {
        search(level, std::nullopt, "");
        if (std::ranges::none_of(builder_->source().layers,
                                 [](const SourceLayer& layer) { return layer.tile_count > 0; })) {
            level.fail(
                "this is not a Rangelab map: it lacks \"format\": \"rangelab\". Nor does it hold a "
                "grid of names or numbers, or a list of cells with x and y; a CSV grid would open "
                "too");
        }
        builder_->warn(std::string{unknown_shape_warning});
        scale_pixels();
    }

private:
    /// A list whose objects all miss the grid, and all hit it once divided by the size of a cell.
    void scale_pixels() {
        SourceMap& source = builder_->source();
        double size = 0;
        for (const auto& [path, property] : source.properties) {
            if (is_one_of(squeezed(path.substr(path.rfind('/') + 1)),
                          {"cell", "cellsize", "tilesize"})) {
                size = to_number(property.text).value_or(size);
            }
        }
        if (size <= 1) {
            return;
        }
        CellRect ground;
        for (const SourceLayer& layer : source.layers) {
            ground = ground.united(layer.bounds);
        }
        const auto cell_at = [](const SourceObject& object, double scale) {
            return Cell{static_cast<std::int32_t>(std::floor(object.at.x / scale)),
                        static_cast<std::int32_t>(std::floor(object.at.y / scale))};
        };
        const auto is_in_pixels = [&](const SourceObject& object) {
            return !ground.contains(cell_at(object, 1)) && ground.contains(cell_at(object, size));
        };
        for (SourceLayer& layer : source.layers) {
            if (layer.objects.empty() || !std::ranges::all_of(layer.objects, is_in_pixels)) {
                continue;
            }
            for (SourceObject& object : layer.objects) {
                const Cell cell = cell_at(object, size);
                object.at = {cell.x + 0.5, cell.y + 0.5};
            }
            builder_->warn(fmt::format("the places in {} are taken for pixels, {} to a cell",
                                       listed({layer.name}), size));
        }
    }

    void search(const io::JsonValue& value, std::optional<std::int64_t> width,
                const std::string& path) {
        if (is_plain(value)) {
            builder_->source().properties[path].text =
                value.is(io::JsonKind::null) ? "" : value.scalar();
            return;
        }
        layer_ = {.name = path.empty() ? "grid" : path};
        kinds_.clear();
        if (read_rows(value, width) || read_list(value)) {
            builder_->add_layer(std::move(layer_));
            return;
        }
        const std::vector<io::JsonValue> parts = parts_of(value);
        if (value.is(io::JsonKind::array) && std::ranges::all_of(parts, is_plain)) {
            builder_->source().properties[path].list.emplace();
            return;
        }
        const Properties own = properties_of(value);
        for (const char* key : {"width", "columns", "cols"}) {
            width = own.contains(key) ? to_integer(own.at(key).text) : width;
        }
        search_parts(parts, width, path);
    }

    /// A legend among them explains the grids beside and below it.
    void search_parts(const std::vector<io::JsonValue>& parts, std::optional<std::int64_t> width,
                      const std::string& path) {
        const auto path_to = [&](std::string_view key) {
            return path.empty() ? std::string{key} : fmt::format("{}/{}", path, key);
        };
        const auto table = std::ranges::find_if(parts, is_legend);
        if (table != parts.end()) {
            JsonLegend& legend = legends_.emplace_back();
            for (const io::JsonValue& entry : table->members()) {
                legend.entries[std::string{entry.key()}] = properties_of(entry);
            }
        }
        std::size_t position = 0;
        for (auto part = parts.begin(); part != parts.end(); ++part) {
            if (part != table) {
                search(*part, width,
                       part->key().empty() ? path_to(std::to_string(position++))
                                           : path_to(part->key()));
            }
        }
        if (table != parts.end()) {
            const bool was_used = legends_.back().is_used;
            legends_.pop_back();
            if (!was_used) {
                search(*table, width, path_to(table->key()));
            }
        }
    }

    std::string_view own_name() const {
        return std::string_view{layer_.name}.substr(layer_.name.rfind('/') + 1);
    }
    bool names_ground() const {
        return is_ground_name(to_integer(own_name()) ? layer_.name : own_name());
    }

    /// Rows of values, rows of letters, or one list that `width` folds.
    bool read_rows(const io::JsonValue& grid, std::optional<std::int64_t> width) {
        if (!grid.is(io::JsonKind::array) || grid.size() == 0) {
            return false;
        }
        const std::vector<io::JsonValue> rows = grid.elements();
        const auto all_rows = [&](auto test) { return std::ranges::all_of(rows, test); };
        const bool is_named = names_ground() || is_obstacle_layer_name(layer_.name);
        if (all_rows([](const io::JsonValue& row) { return row.is(io::JsonKind::array); })) {
            return read_lists(rows, is_named);
        }
        if (!is_named || !all_rows(is_plain)) {
            return false;
        }
        const bool is_lettered = rows.size() > 1 && all_rows([&](const io::JsonValue& row) {
                                     return row.is(io::JsonKind::string) &&
                                            row.string().size() == rows[0].string().size();
                                 }) &&
                                 (!width || *width == std::ssize(rows[0].string()));
        if (is_lettered) {
            for (const Cell cell : area_of(rows[0].string().size(), rows.size())) {
                const std::string_view letter =
                    rows[static_cast<std::size_t>(cell.y)].string().substr(
                        static_cast<std::size_t>(cell.x), 1);
                place({cell,
                       letter == " " ? Properties{} : Properties{{"", {codec::as_utf8(letter)}}}});
            }
            return true;
        }
        if (!width || *width < 1 || std::ssize(rows) % *width != 0) {
            return false;
        }
        const auto columns = static_cast<std::size_t>(*width);
        const CellRect area = area_of(columns, rows.size() / columns);
        for (const Cell cell : area) {
            place({cell, properties_of(rows[area.index_of(cell)])});
        }
        return true;
    }

    bool read_lists(const std::vector<io::JsonValue>& rows, bool is_named) {
        const std::size_t width = std::ranges::max(rows, {}, &io::JsonValue::size).size();
        const auto holds_cells = [&](const io::JsonValue& row) {
            const std::vector<io::JsonValue> values = row.elements();
            return (is_named || values.size() == width) &&
                   std::ranges::none_of(values, [](const io::JsonValue& value) {
                       return value.is(io::JsonKind::array);
                   });
        };
        // Rows of two numbers are more often coordinates.
        const bool is_pairs = width <= 2 && !names_ground();
        if (width == 0 || is_pairs || (!is_named && rows.size() < 2) ||
            !std::ranges::all_of(rows, holds_cells)) {
            return false;
        }
        for (const Cell first : CellRect{{0, 0}, 1, area_of(width, rows.size()).height}) {
            Cell cell = first;
            for (const io::JsonValue& value : rows[static_cast<std::size_t>(first.y)].elements()) {
                place({cell, properties_of(value)});
                ++cell.x;
            }
        }
        layer_.misfit = is_named ? "" : "has a name that does not suggest a grid";
        return true;
    }

    bool read_list(const io::JsonValue& list) {
        std::vector<JsonCell> cells = listed_cells(list);
        if (std::ranges::any_of(cells, &JsonCell::had_three_axes)) {
            builder_->warn(fmt::format("in {}, z is taken for the row and y for the height",
                                       listed({layer_.name})));
        }
        const bool is_ground =
            !object_role_by_name(own_name()) && (names_ground() || list.is(io::JsonKind::object));
        for (JsonCell& cell : cells) {
            if (is_ground) {
                cell.properties.emplace("", Property{.is_set = false});
                place(std::move(cell));
            } else {
                add_object(std::move(cell));
            }
        }
        return !cells.empty();
    }

    void add_object(JsonCell cell) {
        const auto take = [&](std::initializer_list<const char*> keys, std::string_view otherwise) {
            for (const char* key : keys) {
                if (auto entry = cell.properties.extract(key)) {
                    return entry.mapped().text;
                }
            }
            return std::string{otherwise};
        };
        SourceObject object{.kind = take({"type", "class", "kind", ""}, own_name()),
                            .name = take({"name", "id"}, ""),
                            .at = {cell.at.x + 0.5, cell.at.y + 0.5}};
        object.properties = std::move(cell.properties);
        layer_.objects.push_back(std::move(object));
    }

    CellRect area_of(std::size_t width, std::size_t height) {
        if (std::max(width, height) > static_cast<std::size_t>(limits::board_side)) {
            builder_->fail(
                fmt::format("the grid {} is {} by {} cells, and the limit is {} each way",
                            layer_.name, width, height, limits::board_side));
        }
        builder_->expect_cells(width * height);
        return {{0, 0}, static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
    }

    /// What a bare value means depends on the grid's name: a height, a cost, a flag, or a tile.
    void place(JsonCell cell) {
        for (const char* key :
             {"x", "y", "z", "id", "index"}) { // They make no two cells differ in kind.
            cell.properties.erase(key);
        }
        if (cell.properties.empty()) {
            return;
        }
        std::string key = layer_.name + ':';
        for (const auto& [name, property] : cell.properties) {
            key += name.empty() ? property.text : fmt::format(" {} {}", name, property.text);
        }
        auto known = kinds_.find(key);
        if (known == kinds_.end()) {
            const auto bare = cell.properties.extract("");
            if (bare && bare.mapped().is_set) {
                const std::string& text = bare.mapped().text;
                if (is_obstacle_layer_name(layer_.name) && to_flag(text) == false) {
                    return;
                }
                describe(text, cell.properties);
            }
            known =
                kinds_.emplace(key, builder_->add_kind({key, std::move(cell.properties)})).first;
        }
        place_tile(layer_, cell.at, known->second);
    }

    void describe(const std::string& text, Properties& properties) {
        const std::string name{own_name()};
        if (has_word(name, {"height", "heightmap", "elevation"})) {
            properties["height"].text = text;
        } else if (has_word(name, {"cost", "weight"})) {
            properties["cost"].text = text;
        } else if (role_by_name(name) == io::PropertyRole::walkable) {
            properties["walkable"].text = text;
        } else if (!look_up(text, properties) && !to_number(text) &&
                   !is_one_of(text, {"true", "false"})) {
            properties["terrain"].text = text == "." ? "floor" : text;
        }
    }

    /// Adds what the nearest legend says of a value, and tells whether that names the terrain.
    bool look_up(const std::string& text, Properties& properties) {
        if (legends_.empty() || !legends_.back().entries.contains(text)) {
            return false;
        }
        legends_.back().is_used = true;
        bool is_named = false;
        for (const auto& [key, property] : legends_.back().entries.at(text)) {
            const std::string name = key.empty() ? "terrain" : key;
            is_named |= role_by_name(name) == io::PropertyRole::terrain;
            properties.emplace(name, property);
        }
        return is_named;
    }

    SourceBuilder* builder_;
    std::vector<JsonLegend> legends_; ///< The nearest last.
    SourceLayer layer_;
    std::map<std::string, KindIndex> kinds_; ///< Of that layer.
};

/// The chosen one of a list or table of levels, or else the whole file.
io::JsonValue level_in(const io::JsonValue& root, SourceBuilder& builder) {
    io::JsonValue list = root;
    for (const io::JsonValue& member :
         root.is(io::JsonKind::object) ? root.members() : std::vector<io::JsonValue>{}) {
        if (!is_plain(member) && is_one_of(squeezed(member.key()),
                                           {"levels", "maps", "stages", "missions", "battles"})) {
            list = member;
        }
    }
    const bool is_root_record = root.is(io::JsonKind::object) && list.key().empty();
    const std::vector<io::JsonValue> levels =
        is_root_record ? std::vector<io::JsonValue>{} : parts_of(list);
    const auto is_level = [](const io::JsonValue& level) {
        return level.is(io::JsonKind::object) && !placed_record(level);
    };
    if (levels.empty() || !std::ranges::all_of(levels, is_level)) {
        return root;
    }
    std::vector<std::string> names;
    UniqueNames taken;
    for (const io::JsonValue& level : levels) {
        Properties own = properties_of(level);
        std::string name{level.key()};
        for (const std::string& other :
             {own["name"].text, own["id"].text, std::to_string(names.size() + 1)}) {
            name = name.empty() ? other : name;
        }
        names.push_back(taken.claim(name));
    }
    return levels[builder.choose_level(std::move(names))];
}

} // namespace

void read_game_json(std::string_view text, SourceBuilder& builder) {
    const io::JsonDocument document{text, os::to_utf8(builder.source().file)};
    GameJsonReader{builder}.read(level_in(document.root(), builder));
}

} // namespace rangelab::importers
