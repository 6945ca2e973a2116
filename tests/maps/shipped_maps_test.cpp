#include "maps/catalogue.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/lint.hpp>
#include <rangelab/analysis/oddities.hpp>
#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/io/map_file.hpp>

#include <set>

namespace rangelab::test {
namespace {

Scenario shipped_scenario(std::string_view id) {
    const maps::ShippedMap* shipped = maps::find_shipped(id);
    REQUIRE(shipped != nullptr);
    return io::read_map(shipped->text, id).map.scenario;
}

/// A profile's cost for each terrain in file order, with "-" for blocked.
std::string cost_row(const Scenario& scenario, const std::string& profile) {
    const detail::ResolvedProfile resolved =
        detail::resolve_profile(scenario, *find_by_id(scenario.profiles, ProfileId{profile}));
    std::string row = "move " + to_string(resolved.move) + ':';
    for (const Cost cost : resolved.terrain_costs) {
        row.append(" ").append(cost.is_finite() ? to_string(cost) : "-");
    }
    return row;
}

} // namespace

TEST_CASE("the catalogue lists each file in maps/ once") {
    std::multiset<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator{in_source("maps")}) {
        if (entry.path().extension() == ".json") {
            files.insert(entry.path().stem().string());
        }
    }
    std::multiset<std::string> listed;
    for (const maps::ShippedMap& shipped : maps::catalogue()) {
        listed.emplace(shipped.id);
        CHECK(shipped.text == contents_of(in_source("maps") / (std::string{shipped.id} + ".json")));
    }
    CHECK(listed == files);
    CHECK(std::ranges::count(maps::catalogue(), true, &maps::ShippedMap::is_preset) == 9);
    CHECK(maps::find_shipped("no-such-map") == nullptr);
}

TEST_CASE("each shipped map is captioned, in saved form, free of lint and true to itself") {
    for (const maps::ShippedMap& shipped : maps::catalogue()) {
        CAPTURE(shipped.id);
        const io::LoadedMap loaded =
            io::read_map(shipped.text, shipped.id, {analysis::oddities_of});
        const io::Map& map = loaded.map;
        CHECK(loaded.warnings.empty());
        CHECK(map.name == shipped.title);
        CHECK_FALSE(map.caption.empty());
        CHECK(io::write_map(map) == shipped.text);

        const Snapshot snapshot{map.scenario};
        for (const analysis::Finding& finding : analysis::lint(snapshot).run()) {
            FAIL_CHECK(finding.message);
        }
        CHECK(map.expectations.size() >= 3);
        const auto outcomes =
            analysis::check_expectations(snapshot, analysis::checklist_of(map)).run();
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            CHECK_MESSAGE(outcomes[index].passed, io::describe(map.expectations[index]), ": ",
                          outcomes[index].found);
        }
    }
}

TEST_CASE("the Fire Emblem style costs") {
    // plain, forest, fort, desert, mountain, peak, river, sea, bridge
    const Scenario scenario = shipped_scenario("fire-emblem");
    CHECK(cost_row(scenario, "infantry") == "move 5: 1 2 2 2 4 - - - 1");
    CHECK(cost_row(scenario, "armour") == "move 4: 1 2 2 3 - - - - 1");
    CHECK(cost_row(scenario, "cavalry") == "move 7: 1 3 2 4 - - - - 1");
    CHECK(cost_row(scenario, "flier") == "move 7: 1 1 1 1 1 1 1 1 1");
    CHECK(cost_row(scenario, "pirate") == "move 5: 1 2 2 2 3 - 2 2 1");
}

TEST_CASE("the Advance Wars style costs") {
    // plain, road, wood, mountain, river, sea, reef
    const Scenario scenario = shipped_scenario("advance-wars");
    CHECK(cost_row(scenario, "foot") == "move 3: 1 1 1 2 2 - -");
    CHECK(cost_row(scenario, "mech") == "move 2: 1 1 1 1 1 - -");
    CHECK(cost_row(scenario, "treads") == "move 6: 1 1 2 - - - -");
    CHECK(cost_row(scenario, "tyres") == "move 8: 2 1 3 - - - -");
    CHECK(cost_row(scenario, "ship") == "move 5: - - - - - 1 2");
}

} // namespace rangelab::test
