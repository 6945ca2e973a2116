#pragma once

#include "editor/jobs/job.hpp"
#include "editor/jobs/standpoint.hpp"

namespace rangelab::editor {

/// Keeps the readings of one view up to date, with a job for each piece. A piece starts once those
/// that it needs are there.
class LiveReadings {
public:
    explicit LiveReadings(Executor& executor);

    void update(const Snapshot& snapshot, const render::View& view);
    /// Current or missing, never stale.
    const render::Readings& readings() const { return readings_; }
    /// Of the piece that is furthest behind, from 0 to 1. None if all are there.
    std::optional<double> progress() const;
    bool is_pending() const { return progress().has_value(); }
    const JobControl& job_for(const render::Piece& piece) const;

private:
    struct Lane {
        Lane(Executor& executor, const render::Piece& own)
            : piece{&own}, job{executor, quick::for_the_canvas} {}

        const render::Piece* piece;
        Job<Standpoint, render::Reading> job;
        std::shared_ptr<RangeSolver> solver = std::make_shared<RangeSolver>();
    };

    std::deque<Lane> lanes_;
    render::Readings readings_;
};

} // namespace rangelab::editor
