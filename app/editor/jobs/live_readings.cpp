#include "editor/jobs/live_readings.hpp"

namespace rangelab::editor {

using render::Piece;
using WorkClock = std::chrono::steady_clock;

struct LiveReadings::Lane {
    struct Inputs {
        Snapshot snapshot;
        render::View view;
    };
    struct Result {
        render::Readings readings;
        Seconds time;
    };

    explicit Lane(std::shared_ptr<WorkSignal> signal) : work{std::move(signal)} {}

    RangeSolver solver; ///< Used only by the work.
    Background<Result> work;
    std::optional<Inputs> inputs;
    WorkClock::time_point started;
    Seconds last_time{};
};

LiveReadings::LiveReadings(const std::shared_ptr<WorkSignal>& signal) {
    for (std::unique_ptr<Lane>& slot : lanes_) {
        slot = std::make_unique<Lane>(signal);
    }
}

LiveReadings::~LiveReadings() = default;

void LiveReadings::update(const Snapshot& snapshot, const render::View& view) {
    constexpr std::chrono::milliseconds longest_wait{50};
    const WorkClock::time_point deadline = WorkClock::now() + longest_wait;
    for (const bool second_round : {false, true}) {
        std::vector<Piece> round;
        for (std::size_t position = 0; position < render::piece_count; ++position) {
            if (const auto piece = static_cast<Piece>(position);
                render::reads_range(piece) == second_round) {
                refresh(piece, snapshot, view);
                round.push_back(piece);
            }
        }
        for (const Piece piece : round) {
            collect(piece, deadline);
        }
    }
}

void LiveReadings::refresh(Piece piece, const Snapshot& snapshot, const render::View& view) {
    Lane& own = lane(piece);
    const bool wanted = render::is_needed(piece, view) &&
                        (!render::reads_range(piece) || readings_.range != nullptr);
    const render::View inputs = render::inputs_of(piece, view);
    const bool current = own.inputs && own.inputs->view == inputs &&
                         own.inputs->snapshot.detail_index() == snapshot.detail_index();
    if (wanted ? current : !own.inputs) {
        return;
    }
    if (own.work.pending()) {
        // Work that keeps being cancelled never reports a time, but it is slow all the same.
        own.last_time = std::max<Seconds>(own.last_time, WorkClock::now() - own.started);
    }
    render::copy_piece(piece, {}, readings_);
    if (!wanted) {
        own.inputs.reset();
        own.work.cancel();
        return;
    }
    own.inputs = Lane::Inputs{snapshot, inputs};
    own.started = WorkClock::now();
    own.work.start([piece, snapshot, view, &solver = own.solver,
                    range = readings_.range](const base::Progress& progress) {
        const WorkClock::time_point start = WorkClock::now();
        render::Readings readings{.range = range};
        render::read_piece(piece, snapshot, view, readings, solver, progress);
        return Lane::Result{std::move(readings), WorkClock::now() - start};
    });
}

void LiveReadings::collect(Piece piece, WorkClock::time_point deadline) {
    constexpr std::chrono::milliseconds quick{25};
    Lane& own = lane(piece);
    if (own.work.pending() && own.last_time < quick) {
        own.work.wait_for(std::min(deadline, own.started + 2 * quick) - WorkClock::now());
    }
    if (const std::optional<Lane::Result> result = own.work.take()) {
        render::copy_piece(piece, result->readings, readings_);
        own.last_time = result->time;
    }
}

bool LiveReadings::is_pending() const {
    return std::ranges::any_of(lanes_, [](const auto& slot) { return slot->work.pending(); });
}

Seconds LiveReadings::solve_time() const {
    return lane(Piece::range).last_time;
}

} // namespace rangelab::editor
