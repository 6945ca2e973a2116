#include "bench/editor/session.hpp"

#include "bench/boards.hpp"
#include "bench/timing.hpp"
#include "editor/importing/shown_artwork.hpp"

#include <cmath>

namespace rangelab::bench {
namespace {

/// So that the ground around it fills the canvas.
const Unit& most_central_unit(const Scenario& scenario) {
    const CellRect board = scenario.board.bounds();
    return *std::ranges::min_element(scenario.occupancy.units, {}, [&](const Unit& unit) {
        return grid_distance(Grid::square4, unit.at, {board.width / 2, board.height / 2});
    });
}

} // namespace

io::Map battlefield(std::int32_t side) {
    test::Dice dice{6};
    Scenario scenario = mixed_ground(side, dice);
    scenario.profiles.front().move = Cost::points(8);
    scenario.profiles.front().attack = AttackRange{1, 2};
    add_units(scenario, 1000, two_teams(), dice);
    return {.scenario = std::move(scenario)};
}

Session::Session(const Setting& setting) {
    io::Map map = battlefield(setting.side);
    std::shared_ptr<const render::Artwork> artwork;
    if (setting.tileset != Tileset::none) {
        map.source = io::SourceLink{.path = "battlefield.tmx"};
        artwork = busy_artwork(map, setting.tileset);
    }
    ui_.load(std::move(map));
    editor::Tab& tab = ui_.tab();
    tab.state<editor::TabArtwork>().artwork = artwork;
    const Unit& unit = most_central_unit(ui_.scenario());
    tab.view.who = unit.id;
    tab.view.overlays = setting.overlays;
    if (setting.zoom > 0) {
        tab.fitted = false;
        tab.camera.zoom = setting.zoom;
        tab.camera.centre = render::cell_centre(Grid::square4, unit.at);
    }
    ui_.settle();
}

void Session::paint(benchmark::State& state) {
    ui_.editor().use_tool("brush");
    ui_.tab().palette.brush.size = 3;
    const render::Box canvas = ui_.bench().canvas_box();
    // A figure that keeps crossing the middle. Changing terrain makes each frame an edit.
    drag(state, [&](std::size_t frame) {
        ui_.tab().palette.terrain = ui_.scenario().board.terrains[frame % 3].id;
        const float angle = static_cast<float>(frame) / 20;
        return canvas.centre() + render::Point{std::sin(angle) * canvas.size().x,
                                               std::sin(angle * 1.3F) * canvas.size().y} *
                                     0.3F;
    });
}

void Session::drag_cost(benchmark::State& state) {
    const render::Point field = ui_.find("cost of forest").centre();
    // From 2 up past the swamp's 3 and back, which changes the order of the terrains' costs.
    drag(state, [&](std::size_t frame) {
        constexpr std::size_t period = 12;
        const std::size_t steps = std::min(frame % period, period - frame % period);
        return field + render::Point{static_cast<float>(steps) * 12, 0};
    });
}

void Session::drag(benchmark::State& state, const std::function<render::Point(std::size_t)>& path) {
    ui_.move_to(path(0));
    ui_.press();
    std::vector<double> elapsed;
    std::vector<double> processor;
    double edits = 0;
    double complete = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const editor::Revision before = ui_.tab().document().revision();
        ui_.send(ui::PointerMoved{path(elapsed.size() + 1)});
        const auto start = std::chrono::steady_clock::now();
        processor.push_back(time_of([&] { ui_.frame(); }, Threads::all).count());
        elapsed.push_back(Seconds{std::chrono::steady_clock::now() - start}.count());
        edits += ui_.tab().document().revision() != before ? 1 : 0;
        complete += ui_.editor().live_readings().is_pending() ? 0 : 1;
    }
    ui_.release();
    state.counters["p50"] = percentile(elapsed, 0.5);
    state.counters["p99"] = percentile(elapsed, 0.99);
    state.counters["cpu_p50"] = percentile(processor, 0.5);
    state.counters["cpu_p99"] = percentile(processor, 0.99);
    state.counters["edits"] = {edits, benchmark::Counter::kAvgIterations};
    state.counters["complete"] = {complete, benchmark::Counter::kAvgIterations};
}

} // namespace rangelab::bench
