#include "hero_queries.hpp"
#include "reference_search.hpp"
#include "support/random_scenario.hpp"

#include <cstdlib>

namespace rangelab::test {
namespace {

/// One unit or probe on one random map, as the library and as the reference see it.
struct Trial {
    Mover mover;
    ReferenceMover reference;
    Dice dice;
};

/// Runs `check(Trial&)` on every grid. RANGELAB_SEEDS sets how many maps each gets.
template <class Check> void for_each_trial(Check check) {
    const char* asked = std::getenv("RANGELAB_SEEDS");
    const std::uint64_t seeds = asked == nullptr ? 360 : std::stoull(asked);
    for (std::uint64_t seed = 0; seed < seeds * all_grids.size(); ++seed) {
        CAPTURE(seed);
        const Scenario scenario =
            random_scenario(seed, {.grid = all_grids[seed % all_grids.size()],
                                   .max_side = 9,
                                   .version_2 = seed / all_grids.size() % 3 != 0});
        const Snapshot snapshot{scenario};
        Dice dice{seed};
        const bool probing = dice.percent(15);
        const Unit unit = probing ? Unit{.at = dice.cell_in(scenario.board.bounds()),
                                         .profile = dice.pick(scenario.profiles).id}
                                  : dice.pick(scenario.occupancy.units);
        Trial trial{probing ? snapshot.probe(unit.at, unit.profile) : snapshot.mover(unit.id),
                    {scenario, unit},
                    dice};
        check(trial);
    }
}

CellRect board_of(const Mover& mover) {
    return mover.step_rules.scenario().board.bounds();
}

/// Validates a route of several turns as the moves that a player would make, one a turn.
void check_turn_by_turn(Mover mover, const Route& route) {
    auto step = route.steps.begin() + 1;
    for (Turn turn; turn <= route.steps.back().turn; ++turn.number) {
        std::vector cells{mover.start};
        Cost cost;
        for (; step != route.steps.end() && step->turn == turn; ++step) {
            cells.push_back(step->cell);
            cost = step->cost;
        }
        const MoveVerdict verdict = validate_move(mover, cells);
        const bool is_home = cells.back() == route.steps.front().cell;
        REQUIRE((verdict.allowed() || is_home));
        CHECK(verdict.route.cost() == cost);
        mover.start = cells.back();
        mover.spent = {};
        mover.points.reset();
    }
    CHECK(step == route.steps.end());
}

std::vector<Cell> random_walk(Trial& trial) {
    const Board& board = trial.mover.step_rules.scenario().board;
    std::vector cells{trial.mover.start};
    for (int left = trial.dice.between(1, 5); left > 0; --left) {
        const Neighbours around = neighbours(board.grid, cells.back());
        std::vector<Cell> choices(around.begin(), around.end());
        for (const Link& link : board.links) {
            if (link.from == cells.back() || link.to == cells.back()) {
                choices.push_back(link.from == cells.back() ? link.to : link.from);
            }
        }
        cells.push_back(trial.dice.pick(choices));
    }
    return cells;
}

} // namespace

TEST_CASE("random maps: the range agrees with the naive reference") {
    RangeSolver solver;
    for_each_trial([&](Trial& trial) {
        for (const int turns : {1, trial.dice.between(2, 4)}) {
            CAPTURE(turns);
            const RangeField range = solver.solve(trial.mover, {.last_turn = {turns}});
            const auto expected = trial.reference.range(turns);
            for (const auto& entry : expected) {
                const Cell cell = entry.first;
                CAPTURE(cell);
                const std::optional<Reach> reach = range.at(cell);
                REQUIRE(reach);
                REQUIRE(reach->turn.number == entry.second.turn);
                REQUIRE(reach->cost == entry.second.cost);
                REQUIRE(reach->may_stop == entry.second.may_stop);
                REQUIRE(reach->ended == entry.second.ended);
                REQUIRE(range.points_left(cell) == entry.second.points_left);
                REQUIRE(range.bounds().contains(cell));
            }
            REQUIRE(range.size() == expected.size());
        }
    });
}

TEST_CASE("random maps: every route shown is a legal move at the cost shown") {
    RangeSolver solver;
    for_each_trial([&](const Trial& trial) {
        const RangeField range = solver.solve(trial.mover);
        range.for_each([&](Cell cell, Reach reach) {
            CAPTURE(cell);
            const std::vector<Cell> cells = range.route_to(cell).value().cells();
            const MoveVerdict verdict = validate_move(trial.mover, cells);
            REQUIRE(verdict.allowed() == reach.may_stop);
            REQUIRE(verdict.route.cells() == cells);
            REQUIRE(verdict.route.cost() == reach.cost);
            REQUIRE(trial.reference.price_of_move(cells) ==
                    (reach.may_stop ? std::optional{reach.cost} : std::nullopt));
        });
    });
}

TEST_CASE("random maps: a route of several turns is a legal move in each of them") {
    RangeSolver solver;
    for_each_trial([&](const Trial& trial) {
        const RangeField range = solver.solve(trial.mover, {.last_turn = {4}});
        range.for_each([&](Cell cell, Reach reach) {
            CAPTURE(cell);
            const Route route = range.route_to(cell).value();
            REQUIRE(route.cost() == reach.cost);
            REQUIRE(route.steps.back().turn == reach.turn);
            if (reach.may_stop) {
                check_turn_by_turn(trial.mover, route);
            }
        });
    });
}

TEST_CASE("random maps: the best way to a cell outside the range is refused") {
    RangeSolver solver;
    for_each_trial([&](const Trial& trial) {
        Mover tireless = trial.mover;
        tireless.set_move(Cost::unlimited());
        const RangeField range = solver.solve(trial.mover);
        const RangeField everywhere = solver.solve(tireless, {.last_turn = {3}});
        everywhere.for_each([&](Cell cell, Reach) {
            if (!range.at(cell)) {
                CAPTURE(cell);
                const Route route = everywhere.route_to(cell).value();
                REQUIRE_FALSE(validate_move(trial.mover, route.cells()).allowed());
            }
        });
    });
}

TEST_CASE("random maps: any walk is judged as the reference judges it, and ends in the range") {
    RangeSolver solver;
    int legal_walks = 0;
    for_each_trial([&](Trial& trial) {
        const RangeField range = solver.solve(trial.mover);
        for (int walk = 0; walk < 25; ++walk) {
            CAPTURE(walk);
            const std::vector<Cell> cells = random_walk(trial);
            const MoveVerdict verdict = validate_move(trial.mover, cells);
            const std::optional<Cost> expected = trial.reference.price_of_move(cells);
            REQUIRE(verdict.allowed() == expected.has_value());
            if (verdict.allowed()) {
                ++legal_walks;
                REQUIRE(verdict.route.cost() == *expected);
                const std::optional<Reach> reach = range.at(cells.back());
                REQUIRE((reach && reach->may_stop && reach->cost <= *expected));
            }
        }
    });
    CHECK(legal_walks > 1000);
}

TEST_CASE("random maps: find_route gives the very route of the field") {
    RangeSolver solver;
    for_each_trial([&](Trial& trial) {
        if (trial.dice.percent(50)) {
            trial.mover.set_move(Cost::unlimited());
        }
        const RangeField range = solver.solve(trial.mover);
        for (const Cell cell : board_of(trial.mover)) {
            CAPTURE(cell);
            REQUIRE(solver.find_route(trial.mover, cell) == range.route_to(cell));
        }
    });
}

} // namespace rangelab::test
