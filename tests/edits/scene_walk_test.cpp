#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/reshape.hpp>

namespace rangelab::test {
namespace {

/// Names its unit, profile and terrain from every place that it can.
std::vector<io::SavedScene> comparing_scenes(const char* unit_name, const char* profile_name,
                                             const char* terrain_name, Cell cell) {
    const UnitId unit{unit_name};
    const ProfileId profile{profile_name};
    const TerrainId terrain{terrain_name};
    const io::SavedBaseline baseline{.costs = {{profile, {{terrain, Cost::points(3)}}}},
                                     .moves = {{profile, Cost::points(2)}},
                                     .unit_moves = {{unit, Cost::points(1)}},
                                     .positions = {{unit, cell}},
                                     .absent = {unit},
                                     .ground = {{cell, terrain}}};
    return {{.name = "a", .positions = {{unit, cell}}, .comparison = io::SavedComparison{baseline}},
            {.name = "b", .comparison = io::SavedComparison{profile}}};
}

io::Map map_with_comparisons() {
    io::Map map{.scenario = sketch({"S.f."}),
                .scenes = comparing_scenes("hero", "scout", "forest", {3, 0})};
    map.scenario.profiles.push_back({.id = ProfileId{"scout"}});
    return map;
}

const io::SavedBaseline& first_baseline(const io::Map& map) {
    return std::get<io::SavedBaseline>(map.scenes.at(0).comparison.value().rival);
}

} // namespace

TEST_CASE("a scene's positions and comparison follow renames and a new origin") {
    io::Map map = map_with_comparisons();
    edits::rename_entry(map, UnitId{"hero"}, UnitId{"ada"});
    edits::rename_entry(map, ProfileId{"scout"}, ProfileId{"rider"});
    edits::rename_entry(map, TerrainId{"forest"}, TerrainId{"wood"});
    edits::set_origin(map, {2, -1});
    CHECK(map.scenes == comparing_scenes("ada", "rider", "wood", {5, -1}));
}

TEST_CASE("a scene's positions and comparison lose what is deleted or cropped") {
    io::Map map = map_with_comparisons();
    edits::delete_units(map, std::array{UnitId{"hero"}});
    edits::delete_terrain(map, TerrainId{"forest"}, {});
    edits::delete_profile(map, ProfileId{"scout"}, {});
    CHECK(map.scenes[0].positions.empty());
    CHECK(first_baseline(map) == io::SavedBaseline{});
    CHECK(map.scenes[1].comparison == io::SavedComparison{ProfileId{"default"}});

    map = map_with_comparisons();
    edits::set_bounds(map, {{}, 3, 1}, terrain_index(0));
    CHECK(map.scenes[0].positions.empty());
    CHECK(first_baseline(map).positions.empty());
    CHECK(first_baseline(map).ground.empty());
}

} // namespace rangelab::test
