#include "export/writers.hpp"
#include "mapping/import_record.hpp"
#include "support/source_builder.hpp"
#include "tiled/tiled_geometry.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace rangelab::importers {
namespace {

using XmlAttributes = std::initializer_list<std::pair<const char*, std::string>>;

void set_attributes(pugi::xml_node element, XmlAttributes attributes) {
    for (const auto& [name, value] : attributes) {
        element.append_attribute(name).set_value(shown_name(value).c_str());
    }
}

pugi::xml_node add_element(pugi::xml_node parent, const char* tag, XmlAttributes attributes = {}) {
    const pugi::xml_node element = parent.append_child(tag);
    set_attributes(element, attributes);
    return element;
}

void add_typed_property(pugi::xml_node properties, const char* name, const char* type,
                        const std::string& value) {
    add_element(properties, "property", {{"name", name}, {"type", type}, {"value", value}});
}

std::string csv_of(const Board& board, CellRect area) {
    std::string text;
    for (const Cell cell : area) {
        text += cell.x == area.origin.x ? "\n" : "";
        text += board.terrain_at(cell) == nullptr
                    ? "0"
                    : std::to_string(position_of(board.tiles.terrain(cell)) + 1);
        text += cell == area.last() ? '\n' : ',';
    }
    return text;
}

void add_tileset(pugi::xml_node map, const Board& board, const TileSheet& sheet) {
    using std::to_string;
    const pugi::xml_node tileset =
        add_element(map, "tileset",
                    {{"firstgid", "1"},
                     {"name", "terrains"},
                     {"tilewidth", to_string(sheet.tile_width)},
                     {"tileheight", to_string(sheet.tile_height)},
                     {"tilecount", to_string(sheet.columns * sheet.rows)},
                     {"columns", to_string(sheet.columns)}});
    add_element(tileset, "image",
                {{"source", sheet.file_name},
                 {"width", to_string(sheet.columns * sheet.tile_width)},
                 {"height", to_string(sheet.rows * sheet.tile_height)}});
    for (std::size_t i = 0; i < board.terrains.size(); ++i) {
        const Terrain& terrain = board.terrains[i];
        const pugi::xml_node properties =
            add_element(add_element(tileset, "tile", {{"id", to_string(i)}}), "properties");
        if (terrain.cost.is_finite()) {
            add_typed_property(properties, "move_cost", "float", to_string(terrain.cost));
        }
        add_typed_property(properties, "terrain", "string", terrain.id.text());
        add_typed_property(properties, "walkable", "bool", detail::spell(terrain.cost.is_finite()));
    }
}

/// Only an infinite map can have an origin of its own; it keeps its cells in chunks.
void add_chunks(pugi::xml_node data, const Board& board) {
    constexpr std::int32_t side = 16;
    const auto chunk_of = [](Cell cell) { return Cell{cell.x >> 4, cell.y >> 4}; };
    for (const Cell chunk :
         CellRect::spanning(chunk_of(board.bounds().origin), chunk_of(board.bounds().last()))) {
        const CellRect area{{chunk.x * side, chunk.y * side}, side, side};
        add_element(data, "chunk",
                    {{"x", std::to_string(area.origin.x)},
                     {"y", std::to_string(area.origin.y)},
                     {"width", std::to_string(side)},
                     {"height", std::to_string(side)}})
            .text()
            .set(csv_of(board, area).c_str());
    }
}

/// Returns how many there are.
std::size_t add_objects(pugi::xml_node layer, const Occupancy& occupancy,
                        const TiledGeometry& geometry) {
    std::size_t count = 0;
    const auto add = [&](const std::string& type, Cell cell) {
        constexpr int side = 20;
        const Point centre = geometry.to_pixels(detail::centre_of(geometry.grid, cell));
        return add_element(layer, "object",
                           {{"id", std::to_string(++count)},
                            {"type", type},
                            {"x", std::to_string(std::lround(centre.x) - side / 2)},
                            {"y", std::to_string(std::lround(centre.y) - side / 2)},
                            {"width", std::to_string(side)},
                            {"height", std::to_string(side)}});
    };
    for (const Object& object : occupancy.objects) {
        if (is_shown_in_source(object)) {
            add(detail::spell(object.kind), object.at);
        }
    }
    for (const Unit& unit : occupancy.units) {
        const pugi::xml_node object = add("unit", unit.at);
        set_attributes(object, {{"name", unit.id.text()}});
        const pugi::xml_node properties = add_element(object, "properties");
        add_typed_property(properties, "profile", "string", unit.profile.text());
        add_typed_property(properties, "team", "string", unit.team.text());
        if (unit.move) {
            add_typed_property(properties, "move", "float", to_string(*unit.move));
        }
        add_element(object, "ellipse");
    }
    return count;
}

} // namespace

std::string write_tiled_map(const io::Map& map, const TileSheet& sheet) {
    const Board& board = map.scenario.board;
    const bool is_infinite = board.bounds().origin != Cell{0, 0};
    const std::string width = std::to_string(board.bounds().width);
    const std::string height = std::to_string(board.bounds().height);
    const std::int32_t hex_side = std::max(sheet.tile_width, sheet.tile_height) / 2;

    pugi::xml_document document;
    set_attributes(document.append_child(pugi::node_declaration),
                   {{"version", "1.0"}, {"encoding", "UTF-8"}});
    const pugi::xml_node root =
        add_element(document.root(), "map",
                    {{"version", "1.8"},
                     {"orientation", is_hex(board.grid) ? "hexagonal" : "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", width},
                     {"height", height},
                     {"tilewidth", std::to_string(sheet.tile_width)},
                     {"tileheight", std::to_string(sheet.tile_height)},
                     {"infinite", is_infinite ? "1" : "0"}});
    if (is_hex(board.grid)) {
        const bool shifts_odd = board.grid == Grid::hex_odd_r || board.grid == Grid::hex_odd_q;
        set_attributes(root, {{"hexsidelength", std::to_string(hex_side)},
                              {"staggeraxis", detail::shifts_rows(board.grid) ? "y" : "x"},
                              {"staggerindex", shifts_odd ? "odd" : "even"}});
    }
    add_element(add_element(root, "properties"), "property", {{"name", std::string{carried_key}}})
        .text()
        .set(carried_text(map).c_str());
    add_tileset(root, board, sheet);

    const pugi::xml_node data = add_element(
        add_element(root, "layer",
                    {{"id", "1"}, {"name", "ground"}, {"width", width}, {"height", height}}),
        "data", {{"encoding", "csv"}});
    if (is_infinite) {
        add_chunks(data, board);
    } else {
        data.text().set(csv_of(board, board.bounds()).c_str());
    }

    const TiledGeometry geometry{
        .grid = board.grid,
        .tile = {static_cast<double>(sheet.tile_width), static_cast<double>(sheet.tile_height)},
        .hex_side = static_cast<double>(hex_side)};
    const std::size_t objects =
        add_objects(add_element(root, "objectgroup", {{"id", "2"}, {"name", "objects"}}),
                    map.scenario.occupancy, geometry);
    set_attributes(root, {{"nextlayerid", "3"}, {"nextobjectid", std::to_string(objects + 1)}});

    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

} // namespace rangelab::importers
