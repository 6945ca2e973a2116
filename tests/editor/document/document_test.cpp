#include "editor/document/document.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"
#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>
#include <rangelab/edits/regions.hpp>
#include <rangelab/edits/reshape.hpp>

#include <rangelab/board/error.hpp>
#include <rangelab/io/map_file.hpp>

#include <random>

namespace rangelab::editor {
namespace {

MapChange painting_one(Cell cell, std::size_t terrain) {
    return
        [=](io::Map& map) { map.scenario.board.tiles.set_terrain(cell, terrain_index(terrain)); };
}

Document corridor_document() {
    return Document{{.scenario = test::sketch({"S....E"})}};
}

/// One edit to some part of the map. It may be one that the document has to refuse.
void edit_at_random(io::Map& map, std::mt19937& random) {
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto number = [&](std::int32_t count) {
        return static_cast<std::int32_t>(below(static_cast<std::size_t>(count)));
    };
    Board& board = map.scenario.board;
    std::vector<Unit>& units = map.scenario.occupancy.units;
    const CellRect bounds = board.bounds();
    const Cell cell{bounds.origin.x + number(bounds.width),
                    bounds.origin.y + number(bounds.height)};
    const Profile profile = map.scenario.profiles[below(map.scenario.profiles.size())];
    const TerrainId terrain = board.terrains[below(board.terrains.size())].id;
    const std::vector<std::function<void()>> edits{
        [&] {
            edits::paint_cells(board.tiles, CellSet{CellRect{cell, 5, 3}},
                               terrain_index(below(board.terrains.size())));
        },
        [&] { board.tiles.set_terrain(cell, TerrainIndex::none); },
        [&] { board.tiles.set_height(cell, {static_cast<std::int16_t>(number(9) - 4)}); },
        [&] {
            units.insert(units.begin() + number(static_cast<std::int32_t>(units.size()) + 1),
                         {.id = edits::unique_id(units, "new"),
                          .at = cell,
                          .team = TeamId{"red"},
                          .profile = profile.id});
        },
        [&] {
            edits::delete_units(
                map, std::vector(units.empty() ? 0 : 1,
                                 units.empty() ? UnitId{} : units[below(units.size())].id));
        },
        [&] { map.scenario.occupancy.objects.push_back({.kind = ObjectKind::door, .at = cell}); },
        [&] {
            find_by_id(map.scenario.profiles, profile.id)->costs[terrain] = Cost::points(number(4));
        },
        [&] { map.scenario.rules.ally = static_cast<Passage>(below(3)); },
        [&] { edits::rename_entry(map, terrain, edits::unique_id(board.terrains, "renamed")); },
        [&] { edits::delete_terrain(map, terrain); },
        [&] { edits::delete_profile(map, profile.id); },
        [&] { edits::set_bounds(map, {cell, 1 + number(80), 1 + number(80)}, terrain_index(0)); },
        [&] { edits::set_grid(map.scenario, static_cast<Grid>(below(6))); },
        [&] { map.caption += "and more "; },
    };
    edits[below(edits.size())]();
}

} // namespace

TEST_CASE("random edits, all undone, restore the same saved bytes, and so does each step between") {
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        std::mt19937 random{seed};
        Document document{{.scenario = test::random_scenario(seed)}};
        std::vector<std::string> saved{io::write_map(document.map())};
        for (int edit = 0; edit < 40; ++edit) {
            try {
                document.edit("Edit", [&](io::Map& map) { edit_at_random(map, random); });
            } catch (const Error&) {
                CHECK(io::write_map(document.map()) == saved.back());
            }
            saved.resize(document.history().size() + 1, io::write_map(document.map()));
        }
        REQUIRE(saved.size() > 15);
        for (std::size_t position = saved.size() - 1; position-- > 0;) {
            document.undo();
            REQUIRE(io::write_map(document.map()) == saved[position]);
        }
        CHECK_FALSE(document.is_modified());
        document.travel(saved.size() - 1);
        CHECK(io::write_map(document.map()) == saved.back());
    }
}

TEST_CASE("a gesture is one step, and can be redone from its start or rolled back") {
    Document document = corridor_document();
    const io::Map original = document.map();
    document.begin_gesture("Stroke");
    document.edit("", painting_one({1, 0}, 2));
    document.redo_gesture(painting_one({2, 0}, 2));
    document.edit("", painting_one({3, 0}, 2));
    SUBCASE("committed") {
        document.commit();
        CHECK(document.scenario() == test::sketch({"S.~~.E"}));
        CHECK(document.history().size() == 1);
        CHECK(document.history().label(0) == "Stroke");
        document.undo();
    }
    SUBCASE("rolled back") {
        document.roll_back();
        CHECK(document.history().size() == 0);
    }
    CHECK(document.map() == original);
    CHECK(document.snapshot().scenario() == original.scenario);
}

TEST_CASE("an edit that changes nothing, or breaks the map, leaves no trace") {
    Document document = corridor_document();
    const Revision before = document.revision();
    document.edit("Same", painting_one({1, 0}, 0));
    CHECK_THROWS_WITH(
        document.edit("Bad", [](io::Map& map) { map.scenario.occupancy.units[0].at = {9, 9}; }),
        "units[0].at: 9,9 is off the board, which runs from 0,0 to 5,0");
    CHECK(document.revision() == before);
    CHECK_FALSE(document.can_undo());
    CHECK_FALSE(document.is_modified());
}

TEST_CASE("revisions are never reused, by undo or by a fork") {
    Document document = corridor_document();
    std::vector<Revision> seen{document.revision()};
    Document fork = document.fork();
    seen.push_back(fork.revision());
    for (Document* each : {&document, &fork}) {
        each->edit("Paint", painting_one({1, 0}, 1));
        seen.push_back(each->revision());
        each->undo();
        seen.push_back(each->revision());
    }
    std::ranges::sort(seen);
    CHECK(std::ranges::adjacent_find(seen) == seen.end());
}

TEST_CASE("history stores differences and not boards, and forgets the oldest past its limit") {
    io::Map map{.scenario = test::sketch({"."})};
    map.scenario.board.tiles = Tiles{{{}, 4096, 4096}, terrain_index(0)};
    constexpr std::size_t limit = 4096;
    Document document{map, History{limit}};
    document.edit("Dot", painting_one({2000, 2000}, 1));
    CHECK(document.history().footprint() < 256);

    for (std::int32_t x = 0; x < 100; ++x) {
        document.edit("Dot", painting_one({x, 0}, 1));
    }
    CHECK(document.history().footprint() <= limit);
    const auto kept = static_cast<std::int32_t>(document.history().size());
    REQUIRE(kept > 10);
    REQUIRE(kept < 100);
    document.travel(0);
    CHECK(document.scenario().board.tiles.terrain({99 - kept, 0}) == terrain_index(1));
    CHECK(document.scenario().board.tiles.terrain({100 - kept, 0}) == terrain_index(0));
}

} // namespace rangelab::editor
