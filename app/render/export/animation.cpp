#include "render/export/animation.hpp"

#include "render/export/gif.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <functional>

namespace rangelab::render {
namespace {

using namespace std::chrono_literals;

/// Frames are made on demand, since those of a large map would not all fit in memory.
/// It must outlive the tasks that it hands out.
struct Film {
    std::size_t frames = 0;
    std::function<base::Task<Shot>(std::size_t)> shot;
    std::chrono::milliseconds delay{};
};

Film search_film(const Shot& outcome, const Mover& mover) {
    constexpr std::size_t most_frames = 60;
    const auto playback = std::make_shared<const analysis::SearchPlayback>(mover);
    const std::size_t last = std::min(playback->steps(), most_frames);
    const auto shot_at = [=](std::size_t frame) -> base::Task<Shot> {
        Shot shot = outcome;
        if (frame > last) {
            if (shot.remark.empty()) {
                shot.remark = base::counted(outcome.readings.range->stops, "cell") + " to stop on";
            }
            co_return shot;
        }
        const auto state = std::make_shared<analysis::SearchFrame>(
            playback->frame(frame * playback->steps() / std::max<std::size_t>(last, 1)));
        shot.readings = {.search = state};
        shot.remark =
            fmt::format("{} settled, {} on the frontier", base::counted(state->settled, "cell"),
                        state->cells.size() - state->settled);
        co_return shot;
    };
    return {last + 2, shot_at, last < 20 ? 250ms : 100ms};
}

/// Both ends, and round values between them.
std::vector<Cost> sweep_values(const analysis::Sweep& sweep) {
    constexpr std::int64_t most_steps = 16;
    const std::int64_t span = (sweep.to - sweep.from).ticks();
    std::int64_t step = 1;
    for (std::int64_t decade = 1; step * most_steps < span; decade *= 10) {
        for (const std::int64_t next : {decade * 5 / 2, decade * 5, decade * 10}) {
            step = step * most_steps < span ? next : step;
        }
    }
    std::vector<Cost> values{sweep.from};
    for (std::int64_t ticks = (sweep.from.ticks() / step + 1) * step; ticks < sweep.to.ticks();
         ticks += step) {
        values.push_back(Cost::from_ticks(ticks));
    }
    values.push_back(sweep.to);
    return values;
}

void require_playable(const analysis::Sweep& sweep, const Scenario& scenario) {
    if (!sweep.to.is_finite() || sweep.from >= sweep.to) {
        throw Error{"a sweep runs from a number up to a higher one"};
    }
    if (sweep.terrain && !find_by_id(scenario.board.terrains, *sweep.terrain)) {
        throw Error{"there is no terrain " + detail::in_quotes(sweep.terrain->text()) +
                    " to sweep"};
    }
    if (sweep.terrain && sweep.from == Cost{}) {
        throw Error{"a terrain's cost must be above 0, so a sweep of it cannot start at 0"};
    }
}

Film sweep_film(const ExportRequest& request, const Snapshot& snapshot, const View& view,
                const Mover& mover, const std::stop_token& cancel) {
    const analysis::Sweep& sweep = *request.sweep;
    require_playable(sweep, snapshot.scenario());
    const std::vector<Cost> values = sweep_values(sweep);
    const auto shot_at = [=, &request](std::size_t frame) -> base::Task<Shot> {
        const Cost value = values[frame];
        Scenario scenario = snapshot.scenario();
        View swept = view;
        if (sweep.terrain) {
            scenario = changed(std::move(scenario), analysis::sweep_change(mover, sweep, value));
        } else {
            swept.move = value;
        }
        auto shooting = take_shot(request, Snapshot{std::move(scenario)}, swept, cancel);
        Shot shot = co_await shooting.as_share(0, 1);
        shot.remark = fmt::format(
            "{} {}: {} to stop on", sweep.terrain ? sweep.terrain->text() + " costs" : "Move",
            to_string(value), base::counted(shot.readings.range->stops, "cell"));
        co_return shot;
    };
    return {values.size(), shot_at, 500ms};
}

base::Task<Bitmap> draw_frame(const ExportRequest& request, const Film& film, std::size_t frame,
                              std::int32_t height) {
    auto shooting = film.shot(frame);
    const Shot shot = co_await shooting.as_share(0, 0.3);
    auto rasterising = rasterise(compose_drawing(request, shot, ExportFormat::gif, height));
    co_return co_await rasterising.as_share(0.3, 1);
}

base::Task<std::string> encode_film(const ExportRequest& request, Film film) {
    const auto share = [&](std::size_t frame) { return base::share(frame, film.frames); };
    // Legends come and go, so every frame takes the height of the tallest.
    std::int32_t height = 0;
    for (std::size_t frame = 0; frame < film.frames; ++frame) {
        auto shooting = film.shot(frame);
        const Shot shot = co_await shooting.as_share(0.2 * share(frame), 0.2 * share(frame + 1));
        height = compose_drawing(request, shot, ExportFormat::gif, height).size.height;
    }
    const std::size_t last = film.frames - 1;
    const std::array sampled{last / 4, last * 2 / 3, last};
    std::vector<Bitmap> samples(sampled.size());
    for (std::size_t position = 0; position < sampled.size(); ++position) {
        auto drawing = draw_frame(request, film, sampled[position], height);
        samples[position] = co_await drawing.as_share(0.2, 0.2);
    }
    GifWriter gif{samples};
    for (std::size_t frame = 0; frame <= last; ++frame) {
        auto drawing = draw_frame(request, film, frame, height);
        const Bitmap bitmap =
            co_await drawing.as_share(0.2 + 0.8 * share(frame), 0.2 + 0.8 * share(frame + 1));
        gif.add_frame(bitmap, frame == last ? 2500ms : film.delay);
    }
    co_return gif.finish();
}

} // namespace

base::Task<std::string> write_animation(const ExportRequest& request, std::stop_token cancel) {
    const Snapshot snapshot{shown_scenario(request)};
    const std::vector<Unit>& units = snapshot.scenario().occupancy.units;
    View view = request.view;
    if (!mover_of(snapshot, view) && !units.empty()) {
        view.who = units.front().id;
    }
    const std::optional<Mover> mover = mover_of(snapshot, view);
    if (!mover) {
        throw Error{"an animation needs something to move, and the map has no units: place one or "
                    "use a probe"};
    }
    Film film;
    if (request.sweep) {
        film = sweep_film(request, snapshot, view, *mover, cancel);
    } else {
        auto shooting = take_shot(request, snapshot, view, cancel);
        const Shot outcome = co_await shooting.as_share(0, 0);
        film = search_film(outcome, *mover);
    }
    auto encoding = encode_film(request, std::move(film));
    co_return co_await encoding.as_share(0, 1);
}

} // namespace rangelab::render
