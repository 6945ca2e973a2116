#pragma once

#include "editor/jobs/worker.hpp"
#include "render/readings.hpp"

#include <array>

namespace rangelab::editor {

/// Keeps the readings of one view up to date, each piece on a thread of its own.
///
/// A piece is dropped the moment its inputs change, so nothing stale is ever drawn. One that was
/// quick last time is waited for, and shows in the same frame as the edit; a slow one is left to
/// finish in the background, unless the next edit cancels it.
class LiveReadings {
public:
    explicit LiveReadings(const std::shared_ptr<WorkSignal>& signal);
    ~LiveReadings();

    /// Throws the `Error` of a piece that could not be worked out, once.
    void update(const Snapshot& snapshot, const render::View& view);

    const render::Readings& readings() const { return readings_; }
    /// Whether some piece is missing because it is still being worked out.
    bool is_pending() const;
    /// What the latest range took to solve.
    Seconds solve_time() const;

private:
    struct Lane;

    void refresh(render::Piece piece, const Snapshot& snapshot, const render::View& view);
    void collect(render::Piece piece, std::chrono::steady_clock::time_point deadline);
    Lane& lane(render::Piece piece) const { return *lanes_[static_cast<std::size_t>(piece)]; }

    std::array<std::unique_ptr<Lane>, render::piece_count> lanes_;
    render::Readings readings_;
};

} // namespace rangelab::editor
