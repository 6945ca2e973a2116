#pragma once

#include "editor/work/worker.hpp"
#include "scene/readings.hpp"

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
    void update(const Snapshot& snapshot, const scene::View& view);

    const scene::Readings& readings() const { return readings_; }
    /// Whether some piece is missing because it is still being worked out.
    bool is_pending() const;
    /// What the latest range took to solve.
    Seconds solve_time() const;

private:
    struct Lane;

    void refresh(scene::Piece piece, const Snapshot& snapshot, const scene::View& view);
    void collect(scene::Piece piece, std::chrono::steady_clock::time_point deadline);
    Lane& lane(scene::Piece piece) const { return *lanes_[static_cast<std::size_t>(piece)]; }

    std::array<std::unique_ptr<Lane>, scene::piece_count> lanes_;
    scene::Readings readings_;
};

} // namespace rangelab::editor
