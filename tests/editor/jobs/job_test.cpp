#include "editor/jobs/live_readings.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <latch>

namespace rangelab::editor {
namespace {

constexpr Seconds ample_time{60};

} // namespace

TEST_CASE("starting background work again cancels the earlier work and discards its result") {
    const auto signal = std::make_shared<WorkSignal>();
    Background<int> work{signal};
    std::latch started{1};
    work.start([&](const base::Progress& progress) {
        started.count_down();
        while (!progress.cancel.stop_requested()) {
            std::this_thread::yield();
        }
        return 1;
    });
    started.wait();
    CHECK_FALSE(work.take());
    work.start([](const base::Progress& /*progress*/) { return 2; });
    work.wait_for(ample_time);
    CHECK(work.take() == 2);
    CHECK_FALSE(work.pending());
    CHECK(signal->busy == 0);
}

TEST_CASE("an error in background work reaches whoever takes the result") {
    Background<int> work{std::make_shared<WorkSignal>()};
    work.start([](const base::Progress& /*progress*/) -> int { throw Error{"too far"}; });
    work.wait_for(ample_time);
    CHECK_THROWS_WITH(work.take(), "too far");
}

TEST_CASE("live readings are current or missing, never stale, and hovering solves nothing") {
    LiveReadings live{std::make_shared<WorkSignal>()};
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
