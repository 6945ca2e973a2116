#include "render/export/animation.hpp"

#include "render/export/gif.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <functional>

namespace rangelab::render {
namespace {

using namespace std::chrono_literals;

/// Frames are made on demand, since those of a large map would not all fit in memory.
struct Film {
    std::size_t frames = 0;
    std::function<Shot(std::size_t)> shot;
    std::chrono::milliseconds delay{};
};

std::string counted_cells(std::size_t count) {
    return fmt::format("{} cell{}", count, count == 1 ? "" : "s");
}

Film search_film(const Shot& outcome, const Mover& mover) {
    constexpr std::size_t most_frames = 60;
    const auto playback = std::make_shared<const analysis::SearchPlayback>(mover);
    const std::size_t last = std::min(playback->steps(), most_frames);
    const auto shot_at = [=](std::size_t frame) {
        Shot shot = outcome;
        if (frame > last) {
            if (shot.remark.empty()) {
                shot.remark = counted_cells(outcome.readings.range->stops) + " to stop on";
            }
            return shot;
        }
        const auto state = std::make_shared<analysis::SearchFrame>(
            playback->frame(frame * playback->steps() / std::max<std::size_t>(last, 1)));
        shot.readings = {.search = state};
        shot.remark = fmt::format("{} settled, {} on the frontier", counted_cells(state->settled),
                                  state->cells.size() - state->settled);
        return shot;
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
    const auto shot_at = [=, &request](std::size_t frame) {
        const Cost value = values[frame];
        Scenario scenario = snapshot.scenario();
        View swept = view;
        if (sweep.terrain) {
            scenario = changed(std::move(scenario), analysis::sweep_change(mover, sweep, value));
        } else {
            swept.move = value;
        }
        Shot shot = take_shot(request, Snapshot{std::move(scenario)}, swept, {cancel});
        shot.remark = fmt::format("{} {}: {} to stop on",
                                  sweep.terrain ? sweep.terrain->text() + " costs" : "Move",
                                  to_string(value), counted_cells(shot.readings.range->stops));
        return shot;
    };
    return {values.size(), shot_at, 500ms};
}

std::string encode_film(const ExportRequest& request, const Film& film,
                        const base::Progress& progress) {
    const auto share = [&](std::size_t frame) {
        return static_cast<double>(frame) / static_cast<double>(film.frames);
    };
    // Legends come and go, so every frame takes the height of the tallest.
    std::int32_t height = 0;
    const auto picture_at = [&](std::size_t frame) {
        return compose_drawing(request, film.shot(frame), ExportFormat::gif, height);
    };
    for (std::size_t frame = 0; frame < film.frames; ++frame) {
        progress.reached(0.2 * share(frame));
        height = picture_at(frame).size.height;
    }
    const std::size_t last = film.frames - 1;
    GifWriter gif{std::array{rasterise(picture_at(last / 4)), rasterise(picture_at(last * 2 / 3)),
                             rasterise(picture_at(last))}};
    for (std::size_t frame = 0; frame <= last; ++frame) {
        progress.reached(0.25 + 0.75 * share(frame));
        gif.add_frame(rasterise(picture_at(frame)), frame == last ? 2500ms : film.delay);
    }
    return gif.finish();
}

} // namespace

std::string write_animation(const ExportRequest& request, const base::Progress& progress) {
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
    const Film film =
        request.sweep ? sweep_film(request, snapshot, view, *mover, progress.cancel)
                      : search_film(take_shot(request, snapshot, view, {progress.cancel}), *mover);
    return encode_film(request, film, progress);
}

} // namespace rangelab::render
