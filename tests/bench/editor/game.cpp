#include "bench/editor/game.hpp"

#include "bench/boards.hpp"
#include "bench/timing.hpp"
#include "editor/files/file_commands.hpp"
#include "editor/game/game_survey.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"

#include <rangelab/edits/sharing.hpp>
#include <rangelab/io/map_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace rangelab::bench {
namespace {

/// A quarter each: one unit in one turn, one in three turns, a team in two turns, and safety.
io::Expectation random_expectation(const Scenario& scenario, std::size_t number, test::Dice& dice) {
    const Cell at = open_cell(scenario, dice);
    const Unit unit = dice.pick(scenario.occupancy.units);
    switch (number % 4) {
    case 0:
        return {.at = at, .unit = unit.id};
    case 1:
        return {.at = at, .unit = unit.id, .turns = {3}};
    case 2:
        return {.kind = io::ExpectationKind::no_reach, .at = at, .turns = {2}, .team = unit.team};
    default:
        return {.kind = io::ExpectationKind::safe, .at = at, .team = unit.team};
    }
}

std::filesystem::path write_large_game(const test::TempFolder& folder) {
    test::Dice dice{18};
    io::Rulebook book;
    for (int number = 0; number < 50; ++number) {
        io::Map map{.scenario = mixed_ground(32, dice)};
        map.scenario.profiles.front().move = Cost::points(8);
        add_units(map.scenario, 30, two_teams(), dice);
        while (map.expectations.size() < 20) {
            map.expectations.push_back(
                random_expectation(map.scenario, map.expectations.size(), dice));
        }
        edits::make_rulebook(map, "game.json");
        book.tables = map.rulebook->book.tables;
        folder.write(book.maps.emplace_back(fmt::format("{}.json", number)), io::write_map(map));
    }
    return folder.write("game.json", io::write_rulebook(book));
}

} // namespace

void drag_shared_cost(benchmark::State& state) {
    const test::TempFolder folder;
    test::Driver ui;
    open_file(ui.editor(), write_large_game(folder));
    ui.settle();
    const render::Point field = ui.find("cost of forest").centre();
    ui.move_to(field);
    ui.press();
    std::vector<double> elapsed;
    std::vector<double> processor;
    double edits = 0;
    const auto follow_the_pointer = [&] {
        // The last frame is the one that shows them all.
        for (bool is_complete = false; !is_complete;) {
            const editor::Revision before = ui.tab().document().revision();
            ui.frame();
            is_complete = ui.tab().document().revision() == before &&
                          editor::totals_of(ui.features().game.survey()).is_complete;
        }
    };
    for ([[maybe_unused]] const auto iteration : state) {
        const editor::Revision before = ui.tab().document().revision();
        const auto notch = static_cast<float>(elapsed.size() % 6 + 1);
        ui.send(ui::PointerMoved{field + render::Point{notch * 24, 0}});
        const auto start = std::chrono::steady_clock::now();
        processor.push_back(time_of(follow_the_pointer, Threads::all).count());
        elapsed.push_back(Seconds{std::chrono::steady_clock::now() - start}.count());
        edits += ui.tab().document().revision() != before ? 1 : 0;
    }
    ui.release();
    state.counters["p50"] = percentile(elapsed, 0.5);
    state.counters["worst"] = percentile(elapsed, 1);
    state.counters["cpu_p50"] = percentile(processor, 0.5);
    state.counters["edits"] = {edits, benchmark::Counter::kAvgIterations};
}

} // namespace rangelab::bench
