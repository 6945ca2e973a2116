#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <algorithm>

namespace rangelab::test {
namespace {

using edits::Standing;

const TerrainId forest_id{"forest"};
const ProfileId usual_id{"default"};

io::Map linked_sketch(const std::vector<std::string>& rows) {
    io::Map map{.scenario = sketch(rows)};
    edits::make_rulebook(map, "game.json");
    return map;
}

/// As the editor makes every edit.
void edit_shared(io::Map& map, const std::function<void(io::Map&)>& change) {
    const io::Map before = map;
    change(map);
    edits::share_changes(before, map);
}

void follow_map(io::Map& follower, const io::Map& leader) {
    edits::follow_rulebook(follower, leader.rulebook->book, leader.rulebook->successions);
}

Terrain& forest_of(io::Map& map) {
    return *find_by_id(map.scenario.board.terrains, forest_id);
}

/// A rulebook that has some of the scenario's entries, others changed, and more besides.
io::Rulebook rulebook_near(const Scenario& scenario, Dice& dice) {
    io::Rulebook book{.tables = io::tables_of({.scenario = scenario})};
    io::Tables& tables = book.tables;
    std::ranges::reverse(tables.terrains);
    std::ranges::reverse(tables.profiles);
    for (Terrain& terrain : tables.terrains) {
        terrain.cost = dice.percent(30) ? Cost::points(17) : terrain.cost;
    }
    for (Profile& profile : tables.profiles) {
        profile.move = dice.percent(30) ? Cost::points(1) : profile.move;
    }
    tables.terrains.erase(tables.terrains.begin());
    tables.terrains.push_back({.id = TerrainId{"unused"}, .symbol = "\\"});
    tables.rules.zoc = ZoneOfControl::stop;
    tables.transitions.resize(dice.percent(50) ? 0 : tables.transitions.size());
    return book;
}

std::vector<std::optional<Reach>> all_reaches(const Scenario& scenario) {
    const Snapshot snapshot{scenario};
    std::vector<std::optional<Reach>> reaches;
    for (const Unit& unit : scenario.occupancy.units) {
        const RangeField range = RangeSolver{}.solve(snapshot.mover(unit.id), {.last_turn = {2}});
        for (const Cell cell : scenario.board.bounds()) {
            reaches.push_back(range.at(cell));
        }
    }
    return reaches;
}

} // namespace

TEST_CASE("a map through a rulebook has the ranges of the same map written whole") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const io::Map original{.scenario = random_scenario(seed, {.version_2 = true})};
        io::Map attached = original;
        edits::attach_rulebook(attached, "game.json", rulebook_near(original.scenario, dice),
                               edits::Precedence::map);
        const std::string book = io::write_rulebook(attached.rulebook->book);
        const auto find = [&](const std::string& path) { return io::read_rulebook(book, path); };
        const io::Map through = io::read_map(io::write_map(attached), "a", {{}, find}).map;
        const io::Map alone = io::read_map(io::write_map(io::whole(through)), "b").map;
        const auto expected = all_reaches(original.scenario);
        CHECK((all_reaches(through.scenario) == expected));
        CHECK((all_reaches(alone.scenario) == expected));
    }
}

TEST_CASE("an edit to a shared entry reaches other maps, and one to an override does not") {
    io::Map first = linked_sketch({"S.f"});
    io::Map second = linked_sketch({"ffS"});
    edit_shared(first, [](io::Map& map) {
        forest_of(map).cost = Cost::points(4);
        map.scenario.rules.zoc = ZoneOfControl::stop;
    });
    CHECK(io::own_tables(first) == io::Tables{});
    follow_map(second, first);
    CHECK(forest_of(second).cost == Cost::points(4));
    CHECK(second.scenario.rules.zoc == ZoneOfControl::stop);
    edit_shared(first, [](io::Map& map) { map.scenario.rules.zoc = ZoneOfControl::none; });
    CHECK(first.rulebook->book.tables.rules == RuleOverrides{});
    follow_map(second, first);

    const io::EntryName forest = io::entry_name(forest_id);
    edits::override_entry(second, forest);
    edit_shared(second, [](io::Map& map) { forest_of(map).cost = Cost::points(7); });
    CHECK(second.rulebook->book == first.rulebook->book);
    edit_shared(first, [](io::Map& map) { forest_of(map).cost = Cost::points(5); });
    follow_map(second, first);
    CHECK(forest_of(second).cost == Cost::points(7));
    CHECK(edits::standing_of(second, forest) == Standing::overridden);

    io::Map reverted = second;
    edits::revert_entry(reverted, forest);
    CHECK(forest_of(reverted).cost == Cost::points(5));
    edits::share_entry(second, forest);
    follow_map(first, second);
    CHECK(forest_of(first).cost == Cost::points(7));
    CHECK(edits::is_shared(second, forest));
}

TEST_CASE("a new entry is the map's own until a shared one names it") {
    io::Map map = linked_sketch({"S.f"});
    const TerrainId lava{"lava"};
    edit_shared(map, [&](io::Map& each) { each.scenario.board.terrains.push_back({lava, "!"}); });
    CHECK(edits::standing_of(map, io::entry_name(lava)) == Standing::own);
    CHECK_THROWS_AS(edits::delete_terrain(map, forest_id, lava), Error);
    edit_shared(map,
                [&](io::Map& each) { each.scenario.profiles[0].costs[lava] = Cost::points(3); });
    CHECK(edits::is_shared(map, io::entry_name(lava)));
    CHECK(edits::is_shared(map, io::entry_name(usual_id)));

    io::Map other = linked_sketch({"S.f"});
    edit_shared(other, [](io::Map& each) {
        each.scenario.board.terrains.push_back({TerrainId{"ice"}, "!"});
        each.scenario.board.tiles.set_terrain(
            {1, 0}, terrain_index(each.scenario.board.terrains.size() - 1));
    });
    follow_map(other, map);
    CHECK(other.scenario.board.terrain_at({1, 0})->id == TerrainId{"ice"});
    CHECK(other.scenario.board.terrain_at({1, 0})->symbol != "!");
    CHECK(edits::is_shared(other, io::entry_name(lava)));
}

TEST_CASE("transitions are edited where they live") {
    io::Map map = linked_sketch({"S.f"});
    const auto add = [](io::Map& each) {
        each.scenario.transitions.push_back({.ends_move = true});
    };
    edit_shared(map, add);
    CHECK(map.rulebook->book.tables.transitions.empty());
    edits::share_transitions(map);
    edit_shared(map, [](io::Map& each) { each.scenario.transitions[0].cost = Cost::points(2); });
    CHECK(map.rulebook->book.tables.transitions == map.scenario.transitions);
    edit_shared(map, [](io::Map& each) { each.scenario.transitions.clear(); });
    CHECK(map.rulebook->book.tables.transitions.empty());
}

TEST_CASE("other maps follow a renaming and a deletion, and back again") {
    io::Map first = linked_sketch({"S.f~"});
    io::Map second = linked_sketch({"~fS"});
    second.expectations.push_back({.profile = usual_id});
    const io::Map start = second;
    edit_shared(first, [](io::Map& map) {
        edits::rename_entry(map, usual_id, ProfileId{"foot"});
        edits::rename_entry(map, forest_id, TerrainId{"wood"});
        map.scenario.profiles[0].move = Cost::points(9);
    });
    follow_map(second, first);
    CHECK(second.scenario.occupancy.units[0].profile == ProfileId{"foot"});
    CHECK(second.scenario.profiles[0].move == Cost::points(9));
    CHECK(second.expectations[0].profile == ProfileId{"foot"});
    CHECK(second.scenario.board.terrain_at({1, 0})->id == TerrainId{"wood"});
    CHECK(io::own_tables(second) == io::Tables{});

    io::Map back = second;
    follow_map(back, start);
    CHECK(back == start);

    edits::delete_terrain(first, TerrainId{"wood"}, TerrainId{"swamp"});
    follow_map(second, first);
    CHECK(second.scenario.board.terrain_at({1, 0})->id == TerrainId{"swamp"});
    CHECK(io::own_tables(second) == io::Tables{});
}

TEST_CASE("what a map uses outlives its removal from the rulebook") {
    io::Map map = linked_sketch({"S.f"});
    edits::follow_rulebook(map, {}, {});
    CHECK(map.scenario.board.terrain_at({2, 0})->id == forest_id);
    CHECK(map.scenario.board.terrains.size() == 2);
}

TEST_CASE("a map that cannot follow a renaming stays as it was") {
    io::Map plain = linked_sketch({"Sf"});
    io::Map awkward = linked_sketch({"S.f"});
    awkward.scenario.board.terrains.push_back({TerrainId{"wood"}, "!"});
    io::Map edited = plain;
    edits::rename_entry(edited, forest_id, TerrainId{"wood"});
    const io::RulebookLink& link = *edited.rulebook;

    const io::Map before = awkward;
    CHECK_THROWS_AS(edits::follow_rulebook(awkward, link.book, link.successions), Error);
    CHECK((awkward == before));
    edits::follow_rulebook(plain, link.book, link.successions);
    CHECK(plain.scenario.board.terrain_at({1, 0})->id == TerrainId{"wood"});
}

TEST_CASE("attaching lists the differences, and settles them either way") {
    const io::Rulebook book = linked_sketch({"S"}).rulebook->book;
    io::Map map{.scenario = sketch({"S.f"}, 3)};
    forest_of(map) = {forest_id, "T", Cost::points(6)};
    map.scenario.rules.ally = Passage::block;
    const std::vector<std::string> lines = edits::differences_from(map, book);
    for (const char* line :
         {R"(terrain "forest", cost: 6 here, 2 in the rulebook)",
          R"(profile "default", move: 3 here, 5 in the rulebook)",
          R"(rule "Allies": "Block the way" here, "Cross, but do not stop" in the rulebook)"}) {
        CHECK(std::ranges::count(lines, line) == 1);
    }
    io::Map kept = map;
    edits::attach_rulebook(kept, "game.json", book, edits::Precedence::map);
    CHECK(io::entry_names(io::own_tables(kept)).size() == 3);
    edits::attach_rulebook(map, "game.json", book, edits::Precedence::rulebook);
    CHECK(io::own_tables(map) == io::Tables{});
    CHECK(map.scenario.board.terrain_at({2, 0})->cost == Cost::points(2));
}

} // namespace rangelab::test
