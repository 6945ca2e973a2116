#include "importing.hpp"

#include <rangelab/importers/mapping.hpp>

#include <map>

namespace rangelab::test {
namespace {

/// What independent decoders found in a real project's map.
struct KnownMap {
    std::string_view project;
    std::string_view file;
    Grid grid;
    CellRect bounds;
    std::size_t cells;
    std::string_view cells_by_cost{};
};

std::vector<KnownMap> known_maps() {
    return {
        {"godot-open-rpg", "main.tscn", Grid::square4, {{-12, -8}, 84, 51}, 2899},
        {"PathfindingAlgo",
         "main_map.tscn",
         Grid::square4,
         {{-1, -1}, 74, 43},
         3182,
         "1:2937 blocked:245"},
        {"godot-hexagon-tile-map-layer",
         "demo.tscn",
         Grid::hex_odd_r,
         {{-9, -7}, 17, 14},
         238,
         "1:110 5:128"},
        {"comedot",
         "ComponentSwappingExampleScene.tscn",
         Grid::square4,
         {{-12, -13}, 20, 25},
         159,
         "1:10 blocked:149"},
        {"Godot-4-Tactical-RPG-Tutorials",
         "Main.tscn",
         Grid::square4,
         {{-2, -2}, 24, 24},
         576,
         "1:360 2:35 blocked:181"},
        {"Lost-Pilot", "world.tscn", Grid::square4, {{-6, -5}, 24, 11}, 202},
        {"2DTacticalRPGDemo", "terrain.tscn", Grid::square4, {{0, 0}, 37, 22}, 814, "1:794 2:20"},
        {"time_travel_game_project",
         "level.tscn",
         Grid::square4,
         {{0, 0}, 21, 14},
         294,
         "1:259 blocked:35"},
        {"godot-demo-projects", "hexagonal_map/map.tscn", Grid::hex_odd_q, {{1, -7}, 17, 13}, 159},
        {"godot-demo-projects", "isometric/dungeon.tscn", Grid::square4, {{-3, -16}, 22, 29}, 373},
        {"tiled", "desert.tmx", Grid::square4, {{0, 0}, 40, 40}, 1600},
        {"tiled", "hexagonal-mini.tmx", Grid::hex_odd_r, {{0, 0}, 20, 20}, 400},
        {"tiled", "test_hexagonal_tile_60x60x30.tmx", Grid::hex_odd_q, {{0, 0}, 20, 20}, 14},
        {"tiled", "isometric_grass_and_water.tmx", Grid::square4, {{0, 0}, 25, 25}, 625},
        {"rs-tiled", "tiled_xml.tmx", Grid::square4, {{0, 0}, 100, 100}, 70},
        {"rs-tiled", "tiled_base64_zstandard.tmx", Grid::square4, {{0, 0}, 100, 100}, 161},
        {"rs-tiled", "tiled_base64_zlib_infinite.tmx", Grid::square4, {{-16, 0}, 48, 48}, 2304},
        {"tileson", "infinite.json", Grid::square4, {{-16, -16}, 32, 32}, 148},
        {"bevy_ecs_tiled",
         "infinite_pointy_top_even.tmx",
         Grid::hex_even_r,
         {{-8, -6}, 16, 14},
         180},
        {"bevy_ecs_tiled", "finite_flat_top_even.tmx", Grid::hex_even_q, {{0, 0}, 20, 22}, 64},
        {"terra-arcana",
         "chasm.tmx",
         Grid::square4,
         {{0, 0}, 29, 19},
         551,
         "1:320 2:8 blocked:223"},
        {"terra-arcana",
         "spire.tmx",
         Grid::square4,
         {{0, 0}, 25, 19},
         475,
         "1:348 2:10 blocked:117"},
        {"tactical-adventure",
         "1/terrains.tmx",
         Grid::square4,
         {{0, 0}, 16, 14},
         224,
         "1:174 2:38 blocked:12"},
        {"rpg_tactical_fantasy_game",
         "level_1/map.tmx",
         Grid::square4,
         {{0, 0}, 18, 9},
         162,
         "1:145 blocked:17"},
        {"battle-of-zboriv-simulation",
         "map.tmx",
         Grid::square4,
         {{0, 0}, 160, 100},
         16000,
         "1:1517 1.5:9904 2.5:1725 10:407 50:288 90:82 blocked:2077"},
        {"The-Mongol-Horde", "map.tmj", Grid::square4, {{0, 0}, 25, 17}, 239},
        {"ldtk",
         "SeparateLevelFiles.ldtk",
         Grid::square4,
         {{0, 0}, 15, 15},
         225,
         "1:207 blocked:18"},
        {"ldtk",
         "AutoLayers_5_Advanced.ldtk",
         Grid::square4,
         {{0, 0}, 37, 38},
         1406,
         "1:833 blocked:573"},
        {"ldtk",
         "Typical_TopDown_example.ldtk",
         Grid::square4,
         {{0, 0}, 32, 16},
         512,
         "1:312 blocked:200"},
        {"ldtk", "multiWorldsTest.ldtk", Grid::square4, {{0, 0}, 16, 16}, 256, "1:242 blocked:14"},
    };
}

void check_against(const KnownMap& known, const Board& board) {
    std::map<Cost, std::size_t> counts;
    std::size_t cells = 0;
    for (const Cell cell : board.bounds()) {
        if (const Terrain* terrain = board.terrain_at(cell)) {
            ++counts[terrain->cost];
            ++cells;
        }
    }
    std::string by_cost;
    for (const auto& [cost, count] : counts) {
        by_cost += (by_cost.empty() ? "" : " ") + to_string(cost) + ':' + std::to_string(count);
    }
    CHECK(board.grid == known.grid);
    CHECK(board.bounds() == known.bounds);
    CHECK(cells == known.cells);
    if (!known.cells_by_cost.empty()) {
        CHECK(by_cost == known.cells_by_cost);
    }
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos;
         at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

/// Walks the source itself, and wants each thing in it to be used or else named.
void check_account(const std::filesystem::path& file) {
    using importers::PartKind;
    const std::string text = contents_of(file);
    const importers::SourceMap source = *importers::read_source(file, text);
    const importers::Import import = importers::apply_mapping(source, {});
    const auto check = [&](PartKind kind, const std::string& name) {
        CAPTURE(name);
        REQUIRE(import.parts.contains({kind, name}));
        const bool is_used = import.parts.at({kind, name}).is_used;
        CHECK((is_used || std::ranges::any_of(import.losses, [&](const std::string& loss) {
                   return holds(loss, '"' + name.substr(0, 20)) || loss.ends_with(" more");
               })));
        return is_used;
    };
    const auto check_all = [&](PartKind kind, const importers::Properties& properties) {
        for (const auto& [name, property] : properties) {
            if (property.is_set) {
                check(kind, name);
            }
        }
    };
    check_all(PartKind::level_property, source.properties);
    std::size_t objects = 0;
    for (const importers::SourceLayer& layer : source.layers) {
        objects += layer.objects.size();
        if (!check(PartKind::layer, layer.name)) {
            continue;
        }
        for (const auto& [kind, count] : layer.tile_counts) {
            check(PartKind::tile, source.kind(kind).key);
            check_all(PartKind::tile_property, source.kind(kind).properties);
        }
        for (const importers::SourceObject& object : layer.objects) {
            check(PartKind::object, object.kind);
            check_all(PartKind::object_property, object.properties);
        }
    }
    // The reader has dropped nothing either, going by the file's own text.
    if (file.extension() == ".tmx") {
        const std::string layers =
            text.substr(holds(text, "</tileset>") ? text.rfind("</tileset>") : 0);
        CHECK(objects == occurrences(layers, "<object "));
        CHECK(source.layers.size() == occurrences(layers, "<layer ") +
                                          occurrences(layers, "<objectgroup") +
                                          occurrences(layers, "<imagelayer"));
    }
}

} // namespace

TEST_CASE("real projects' maps open with their own sizes, cell counts and costs") {
    const std::optional<std::filesystem::path> folder = corpus();
    if (!folder) {
        return;
    }
    std::size_t checked = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{*folder}) {
        const std::string path = entry.path().generic_string();
        const std::string extension = entry.path().extension().string();
        const bool is_map = holds(".tscn .tmx .tmj .json .ldtk .ldtkl ", extension + ' ');
        if (extension.empty() || !entry.is_regular_file() || !is_map ||
            path.ends_with("tileset.json")) {
            continue;
        }
        CAPTURE(path);
        if (holds(path, "staggered")) {
            CHECK(holds(refusal_of([&] { importers::open_map(entry.path()); }), "\"staggered\""));
            continue;
        }
        const io::Map map = importers::open_map(entry.path()).map;
        CHECK(importers::import_again(map).map == map);
        check_account(entry.path());
        for (const KnownMap& known : known_maps()) {
            if (holds(path, known.project) && path.ends_with('/' + std::string{known.file})) {
                check_against(known, map.scenario.board);
                ++checked;
            }
        }
    }
    CHECK(checked == known_maps().size());
}

} // namespace rangelab::test
