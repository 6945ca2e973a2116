#include "subjects.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/fit.hpp>
#include <rangelab/io/map_file.hpp>

#include <bit>

namespace rangelab::test {
namespace {

using analysis::Fit;
using analysis::FitRequest;
using analysis::Tunable;

/// A bit for each expectation that fails, map after map.
using Failures = std::uint32_t;

Failures failures_under(const FitRequest& request, const std::vector<std::optional<Cost>>& values) {
    Failures failures = 0;
    int bit = 0;
    for (io::Map map : request.tuned.maps) {
        for (std::size_t position = 0; position < values.size(); ++position) {
            if (values[position]) {
                edits::apply_change(
                    map, analysis::setting(request.freedoms[position].tunable, *values[position]));
            }
        }
        for (const bool passed :
             analysis::verdicts(Snapshot{map.scenario}, analysis::checklist_of(map)).run()) {
            failures |= (passed ? 0U : 1U) << bit++;
        }
    }
    return failures;
}

/// Every choice of values, lowest first.
std::vector<std::vector<std::optional<Cost>>> lattice_of(const FitRequest& request) {
    std::vector<std::vector<std::optional<Cost>>> points(1);
    for (const analysis::Freedom& freedom : request.freedoms) {
        for (const auto& start : std::exchange(points, {})) {
            for (Cost value = freedom.low; value <= freedom.high; value += request.step) {
                points.emplace_back(start).emplace_back(value);
            }
        }
    }
    return points;
}

io::Expectation random_expectation(Dice& dice, const io::Map& map) {
    const Unit unit = dice.pick(map.scenario.occupancy.units);
    const CellRect board = map.scenario.board.bounds();
    io::Expectation expectation{.kind = static_cast<io::ExpectationKind>(dice.below(3))};
    expectation.at = dice.cell_in(CellRect{unit.at, 1, 1}.grown(3).intersection(board));
    expectation.region = io::RegionId{dice.percent(20) ? "fort" : ""};
    expectation.variant = io::VariantId{dice.one_of({"", "", "", "rain", "*"})};
    if (expectation.kind == io::ExpectationKind::safe) {
        expectation.team = unit.team;
        return expectation;
    }
    expectation.turns.number = dice.one_of({1, 1, 2});
    if (dice.percent(60)) {
        expectation.unit = unit.id;
    } else {
        expectation.profile = unit.profile;
    }
    if (expectation.kind == io::ExpectationKind::reach) {
        expectation.every = expectation.unit.empty() && dice.percent(30);
        if (dice.percent(25)) {
            expectation.cost = Cost::points(dice.between(1, 4));
        }
    }
    return expectation;
}

/// Two boards under one set of tables. Its expectations all hinge on the values, so that few
/// requests are settled by one that always fails.
FitRequest random_request(std::uint64_t seed) {
    Dice dice{seed};
    io::Map map{
        .scenario = random_scenario(
            seed, {.min_side = 4, .max_side = 6, .max_units = 4, .version_2 = seed % 2 == 0})};
    const Scenario& scenario = map.scenario;
    const ProfileId first = scenario.occupancy.units.front().profile;
    const ProfileId other = dice.pick(scenario.profiles).id;
    const auto ground = [&] {
        const Terrain* terrain = scenario.board.terrain_at(dice.cell_in(scenario.board.bounds()));
        return terrain == nullptr ? scenario.board.terrains.front().id : terrain->id;
    };
    map.regions = {
        {io::RegionId{"fort"}, CellSet{CellRect{dice.cell_in(scenario.board.bounds()), 2, 1}}}};
    map.variants = {
        {.id = io::VariantId{"rain"}, .costs = {{other, {{ground(), Cost::points(2)}}}}}};

    FitRequest request{.step = Cost::parse(dice.one_of({"1", "1", "0.7"}))};
    request.freedoms = {{{first}, Cost::points(1), Cost::points(4)}};
    for (const ProfileId& profile : {first, other}) {
        const Tunable tunable{profile, ground()};
        if (tunable != request.freedoms.back().tunable) {
            request.freedoms.push_back({tunable, Cost::points(1), Cost::points(3)});
        }
    }
    request.tuned.maps = {map};
    for (int tries = 0; tries < 24; ++tries) {
        request.tuned.maps[0].expectations.push_back(random_expectation(dice, map));
    }
    const auto points = lattice_of(request);
    Failures sometimes = 0;
    Failures always = ~Failures{0};
    for (int samples = 0; samples < 4; ++samples) {
        const Failures failures = failures_under(request, dice.pick(points));
        sometimes |= failures;
        always &= failures;
    }
    const std::vector<io::Expectation> drawn = request.tuned.maps[0].expectations;
    request.tuned.maps = {map, map};
    for (std::size_t bit = 0, kept = 0; bit < drawn.size() && kept < 5; ++bit) {
        if (((sometimes & ~always) >> bit & 1U) != 0) {
            request.tuned.maps[kept++ % 2].expectations.push_back(drawn[bit]);
        }
    }
    return request;
}

std::pair<Cost, int> change_to(const FitRequest& request,
                               const std::vector<std::optional<Cost>>& values) {
    std::pair<Cost, int> change;
    for (std::size_t position = 0; position < values.size(); ++position) {
        const Cost today = *request.tuned.today(request.freedoms[position].tunable);
        const Cost from = today.is_finite() ? today : Cost::points(100);
        change.first += std::max(from, *values[position]) - std::min(from, *values[position]);
        change.second += *values[position] == today ? 0 : 1;
    }
    return change;
}

void check_conflict(const FitRequest& request, const Fit& fit, const std::vector<Failures>& seen) {
    const auto conflicts = [&](Failures set) {
        return std::ranges::all_of(seen, [&](Failures failures) { return (failures & set) != 0; });
    };
    Failures named = 0;
    for (const analysis::ExpectationPlace place : fit.conflict) {
        named |= 1U << (place.map * request.tuned.maps[0].expectations.size() + place.position);
    }
    CHECK(conflicts(named));
    for (Failures set = 0; set < 32; ++set) {
        CHECK((std::popcount(set) >= std::popcount(named) || !conflicts(set)));
    }
}

io::Map fit_map(const std::string& rest) {
    return io::read_map(R"({"format": "rangelab", "version": 2, "terrains": [
        {"id": "plain", "symbol": "."}, {"id": "forest", "symbol": "f", "cost": 2}], )" +
                            rest + '}',
                        "a.json")
        .map;
}

const Tunable horse_move{ProfileId{"horse"}};
const Tunable horse_forest{ProfileId{"horse"}, TerrainId{"forest"}};

} // namespace

TEST_CASE("fit agrees with brute force, on the values and on the size of a conflict") {
    int solvable = 0;
    int unsolvable = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        const FitRequest request = random_request(seed);
        std::optional<std::vector<std::optional<Cost>>> best;
        std::vector<Failures> seen;
        for (const auto& point : lattice_of(request)) {
            seen.push_back(failures_under(request, point));
            if (seen.back() == 0 &&
                (!best || change_to(request, point) < change_to(request, *best))) {
                best = point;
            }
        }
        const Fit fit = analysis::fit(request).run();
        CHECK(fit.is_sure);
        REQUIRE(fit.found == best.has_value());
        if (!best) {
            check_conflict(request, fit, seen);
            ++unsolvable;
            continue;
        }
        std::vector<std::optional<Cost>> written;
        for (const analysis::FittedValue& value : fit.values) {
            CHECK(value.to == *best->at(written.size()));
            written.push_back(value.is_change ? std::optional{value.to} : std::nullopt);
        }
        CHECK(failures_under(request, written) == 0);
        solvable += failures_under(request, {}) != 0 ? 1 : 0;
    }
    CHECK(solvable > 20);
    CHECK(unsolvable > 20);
}

TEST_CASE("fit stays exact where a dearer cost widens a range") {
    // The diagonal into the hazard costs 2 + 3 at a forest cost of 1.5, and 2 + 2.6 at 1.9.
    const io::Map map = fit_map(R"("grid": "square8", "rows": [". ", " f"],
        "rules": {"stacking": "max", "diagonal_round": "down", "corners": "always"},
        "profiles": [{"id": "horse", "move": 4.6, "costs": {"forest": 1.5}}],
        "units": [{"id": "rider", "at": [0, 0], "team": "red", "profile": "horse"}],
        "objects": [{"kind": "hazard", "at": [1, 1], "cost": 3.5}],
        "expectations": [{"expect": "reach", "unit": "rider", "at": [1, 1]}])");
    const Cost tenth = Cost::parse("0.1");
    const Fit fit =
        analysis::fit({{{map}}, {{horse_forest, Cost::parse("1.4"), Cost::points(3)}}, tenth})
            .run();
    REQUIRE(fit.found);
    CHECK(fit.values[0].to == Cost::parse("1.9"));
}

TEST_CASE("fit and slack on a road through a wood") {
    io::Map map = fit_map(R"("rows": ["....ff.."],
        "profiles": [{"id": "horse", "move": 5}, {"id": "pony", "extends": "horse"}],
        "units": [{"id": "rider", "at": [3, 0], "team": "red", "profile": "horse"}],
        "expectations": [{"expect": "reach", "unit": "rider", "at": [0, 0]},
                         {"expect": "no_reach", "profile": "horse", "at": [7, 0]},
                         {"expect": "reach", "unit": "rider", "at": [4, 0]}])");
    const Cost one = Cost::points(1);
    const Cost nine = Cost::points(9);

    SUBCASE("slack ends where a check that holds would fail") {
        map.expectations.push_back({.at = {1, 0}, .unit = UnitId{"ghost"}});
        const Tunable pony{ProfileId{"pony"}};
        CHECK(analysis::find_slack({{map}}, {horse_move, horse_forest, pony}, one).run() ==
              std::map<Tunable, analysis::Slack>{{horse_move, {Cost::points(3), Cost::points(5)}},
                                                 {horse_forest, {Cost::points(2), Cost::points(5)}},
                                                 {pony, {}}});
    }
    SUBCASE("an heir that is to stay as it is gets a value of its own") {
        map.expectations.push_back({io::ExpectationKind::no_reach, {6, 0}, UnitId{"rider"}});
        const Fit fit =
            analysis::fit({{{map}}, {{horse_move, one, nine}, {{ProfileId{"pony"}}, one, nine}}})
                .run();
        CHECK(fit.values.at(0).to == Cost::points(4));
        CHECK(fit.values.at(1).to == Cost::points(5));
        CHECK(fit.values.at(1).is_change);
    }
    SUBCASE("whenever it is stopped, it says so, and what it has is true") {
        map.expectations.push_back({io::ExpectationKind::no_reach, {1, 0}, UnitId{"rider"}});
        Fit fit{.is_sure = false};
        for (int patience = 0; !fit.is_sure; ++patience) {
            int asked = 0;
            fit = analysis::fit({{{map}}, {{horse_move, one, nine}, {horse_forest, one, nine}}}, {},
                                [&] { return asked++ >= patience; })
                      .run();
            CHECK(fit.is_sure == (asked <= patience));
            CHECK_FALSE(fit.found);
            CHECK((fit.conflict.empty() || fit.conflict.back().position == 3));
        }
        CHECK(fit.conflict == std::vector<analysis::ExpectationPlace>{{0, 0}, {0, 3}});
    }
    SUBCASE("a bad request is refused") {
        const auto run = [&](const std::vector<analysis::Freedom>& freedoms) {
            analysis::fit({{{map}}, freedoms}).run();
        };
        CHECK_THROWS_WITH(run({{{ProfileId{"mule"}}, one, nine}}),
                          "mule: there is no profile \"mule\"");
        CHECK_THROWS_AS(run({{horse_move, nine, one}}), Error);
        CHECK_THROWS_AS(run({{horse_forest, {}, one}}), Error);
        CHECK_THROWS_AS(run({{horse_move, one, one}, {horse_move, one, nine}}), Error);
    }
}

} // namespace rangelab::test
