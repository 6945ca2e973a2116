#include "bench/editor/game.hpp"
#include "bench/editor/session.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_file.hpp>

#include <fmt/format.h>

#include <fstream>
#include <iostream>

namespace rangelab::bench {
namespace {

using render::Overlay;

void register_frames(std::string_view name, Setting setting, std::initializer_list<double> zooms) {
    constexpr benchmark::IterationCount frames = 300;
    for (const double zoom : zooms) {
        setting.zoom = zoom;
        for (const auto& [gesture, script] :
             {std::pair{"paint", &Session::paint}, std::pair{"cost", &Session::drag_cost}}) {
            const std::string title = fmt::format("{}/{}/zoom_{}", name, gesture,
                                                  zoom > 0 ? fmt::to_string(zoom) : "fit");
            benchmark::RegisterBenchmark(title.c_str(),
                                         [setting, run = script](benchmark::State& state) {
                                             (Session{setting}.*run)(state);
                                         })
                ->Iterations(frames)
                ->Unit(benchmark::kMillisecond);
        }
    }
}

/// Bakes the fonts, opens the demo map, and draws until the layout has settled.
void start_up(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        const test::Driver ui;
    }
}

void register_editor_benchmarks() {
    benchmark::RegisterBenchmark("start_up", start_up)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("game_50/cost", drag_shared_cost)
        ->Iterations(60)
        ->Unit(benchmark::kMillisecond);
    // Just past 3, 10 and 20 pixels a cell, outlines, shapes and figures set in and are at their
    // most numerous.
    const render::OverlaySet danger{Overlay::range, Overlay::route, Overlay::danger};
    const render::OverlaySet heat{Overlay::range, Overlay::route, Overlay::field};
    register_frames("danger_1024", {1024, danger}, {0, 1, 5, 10, 20, 48});
    register_frames("heat_1024", {1024, heat}, {0, 1, 10, 20});
    register_frames("danger_4096", {limits::board_side, danger}, {0, 20});
    register_frames("heat_4096", {limits::board_side, heat}, {0, 20});
    // At about 10 pixels a cell, one picture of the whole gives way to single tiles.
    register_frames("artwork_256", {256, danger, 0, Tileset::upright}, {0, 10, 11, 12, 13, 20, 48});
    register_frames("isometric_256", {256, danger, 0, Tileset::isometric},
                    {0, 10, 11, 12, 13, 20, 48});
}

void print_usage() {
    std::cout << "rangelab-bench-editor --write-map FILE\n"
                 "    writes the 4096x4096 map, for timing the programs that open it\n"
                 "Without --write-map, Google Benchmark's options apply:\n";
    benchmark::PrintDefaultHelp();
}

} // namespace
} // namespace rangelab::bench

int main(int argc, char** argv) try {
    namespace bench = rangelab::bench;
    if (argc == 3 && argv[1] == std::string_view{"--write-map"}) {
        std::ofstream file{argv[2], std::ios::binary};
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file << rangelab::io::write_map(bench::battlefield(rangelab::limits::board_side));
        return 0;
    }
    benchmark::Initialize(&argc, argv, bench::print_usage);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    bench::register_editor_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "rangelab-bench-editor: " << error.what() << '\n';
    return 1;
}
