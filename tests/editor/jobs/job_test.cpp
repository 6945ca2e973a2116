#include "editor/jobs/live_readings.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <latch>

namespace rangelab::editor {
namespace {

/// Goes on for ever, unless `slices` is given.
base::Task<int> count_slices(std::optional<int> slices, std::shared_ptr<std::atomic<int>> done) {
    while (done->load() != slices) {
        ++*done;
        co_yield 0.5;
    }
    co_return *slices;
}

} // namespace

TEST_CASE("starting a job again cancels the earlier work and discards its result") {
    Executor executor{2};
    Job<int, int> job{executor, quick::never};
    std::latch started{1};
    std::atomic<bool> first_is_running = true;
    job.start(1, [&](int key, const base::Progress& progress) {
        started.count_down();
        while (!progress.cancel.stop_requested()) {
            std::this_thread::yield();
        }
        first_is_running = false;
        return key;
    });
    started.wait();
    CHECK_FALSE(job.take());
    job.start(
        2, [&](int key, const base::Progress& /*progress*/) { return first_is_running ? 0 : key; });
    executor.finish_all();
    CHECK(job.take() == 2);
    CHECK_FALSE(job.pending());
    CHECK_FALSE(executor.is_busy());
}

TEST_CASE("an error in a job reaches whoever takes the result, or else the user, once") {
    for (const std::size_t threads : {0U, 2U}) {
        Executor executor{threads};
        Job<int, int> job{executor, quick::never};
        const auto fail = [](int /*key*/, const base::Progress& /*progress*/) -> int {
            throw Error{"too far"};
        };
        job.start(1, fail);
        job.finish();
        CHECK_THROWS_WITH(job.take(), "too far");
        job.start(2, fail);
        job.finish();
        CHECK_FALSE(job.of(2, fail));
        CHECK_FALSE(job.of(2, fail));
        CHECK(executor.take_failures() == std::vector<std::string>{"too far"});
    }
}

TEST_CASE(
    "endless work leaves frames and other jobs their turn, shows progress and can be cancelled") {
    for (const std::size_t threads : {0U, 1U}) {
        Executor executor{threads};
        const auto slices = std::make_shared<std::atomic<int>>();
        Job<int, int> brief{executor, quick::for_the_canvas};
        Job<int, int> endless{executor, quick::for_the_canvas};
        const auto for_ever = [slices](int /*key*/, const base::Progress& /*progress*/) {
            return count_slices(std::nullopt, slices);
        };
        const auto a_few = [](int key, const base::Progress& /*progress*/) {
            return count_slices(key, std::make_shared<std::atomic<int>>());
        };
        while (endless.of(0, for_ever) == nullptr && (!brief.of(5, a_few) || *slices < 2)) {
            executor.begin_frame();
        }
        CHECK(*brief.result() == 5);
        CHECK(endless.progress() == 0.5);
        endless.cancel();
        executor.finish_all();
        CHECK_FALSE(endless.of(0, for_ever));
        CHECK_FALSE(executor.is_busy());
    }
}

TEST_CASE("the best cells and the danger overlay share one threat map") {
    Executor executor;
    LiveReadings live{executor};
    const Snapshot snapshot{test::sketch({"S...E"})};
    const auto readings_with = [&](render::OverlaySet overlays) {
        do {
            executor.begin_frame();
            live.update(snapshot, {.who = UnitId{"hero"}, .overlays = overlays});
        } while (live.is_pending());
        return live.readings();
    };
    const render::Readings best = readings_with({render::Overlay::best});
    CHECK((best.best_cells && best.threat_to_mover && !best.threat));
    CHECK(readings_with({render::Overlay::best, render::Overlay::danger}).threat ==
          best.threat_to_mover);
}

TEST_CASE("live readings are current or missing, never stale, and hovering solves nothing") {
    Executor executor{2};
    LiveReadings live{executor};
    const auto finish = [&](const Snapshot& snapshot, const render::View& view) {
        do {
            live.update(snapshot, view);
        } while (live.is_pending());
    };
    render::View view{.who = UnitId{"hero"}, .target = Cell{2, 0}};
    const Snapshot open{test::sketch({"S...."})};
    finish(open, view);
    const auto range = live.readings().range;
    REQUIRE(range);

    view.target = Cell{4, 0};
    finish(open, view);
    CHECK(live.readings().range == range);
    CHECK(live.readings().route->cost() == Cost::points(4));

    const Snapshot walled{test::sketch({"S.#.."})};
    live.update(walled, view);
    CHECK(live.readings().range != range);
    CHECK_FALSE(live.readings().route);
    finish(walled, view);
    CHECK(live.readings().range->field.size() == 2);
}

} // namespace rangelab::editor
