#include "editor/jobs/live_readings.hpp"

#include <algorithm>
#include <set>

namespace rangelab::editor {
namespace {

base::Task<render::Reading> read_with(const render::Piece* piece, render::Readings known,
                                      const std::shared_ptr<RangeSolver>& solver,
                                      const Standpoint& key, const base::Progress& progress) {
    return piece->read({key.state.snapshot, key.view, std::move(known), *solver, progress.cancel});
}

} // namespace

LiveReadings::LiveReadings(Executor& executor) {
    for (const render::Piece* piece : render::all_pieces()) {
        lanes_.emplace_back(executor, *piece);
    }
}

void LiveReadings::update(const Snapshot& snapshot, const render::View& view) {
    readings_ = {};
    std::set<const render::Piece*> started;
    std::set<const render::Piece*> ready{nullptr};
    const auto may_start = [&](const render::Piece& piece) {
        return render::is_needed(piece, view) &&
               std::ranges::all_of(piece.needs, [&](auto* need) { return ready.contains(need); });
    };
    // All of a wave start before any is waited for, so that they run side by side.
    for (std::vector<Lane*> wave;; wave.clear()) {
        for (Lane& lane : lanes_) {
            if (may_start(*lane.piece) && started.insert(lane.piece).second) {
                wave.push_back(&lane);
                if (Standpoint key{snapshot, view, *lane.piece}; lane.job.key() != key) {
                    lane.job.start(std::move(key),
                                   std::bind_front(read_with, lane.piece, readings_, lane.solver));
                }
            }
        }
        if (wave.empty()) {
            break;
        }
        for (Lane* lane : wave) {
            if (const auto reading = lane->job.result(); reading && *reading) {
                (*reading)(readings_);
                ready.insert(lane->piece);
            }
        }
    }
    for (Lane& lane : lanes_) {
        if (!started.contains(lane.piece)) {
            lane.job.reset();
        }
    }
}

std::optional<double> LiveReadings::progress() const {
    std::optional<double> least;
    for (const Lane& lane : lanes_) {
        if (lane.job.pending()) {
            least = std::min(least.value_or(1), lane.job.progress());
        }
    }
    return least;
}

const JobControl& LiveReadings::job_for(const render::Piece& piece) const {
    return std::ranges::find(lanes_, &piece, &Lane::piece)->job;
}

} // namespace rangelab::editor
