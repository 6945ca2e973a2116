#include "render/readings.hpp"

#include "render/pieces.hpp"

#include <algorithm>

namespace rangelab::render {

MeasuredRange::MeasuredRange(Mover moved, RangeField range)
    : RangeSummary{range.summary()}, mover{std::move(moved)}, field{std::move(range)} {}

ProfileId profile_of(const Scenario& scenario, const Who& who) {
    if (const auto* probe = std::get_if<Probe>(&who); probe && !probe->profile.empty()) {
        return probe->profile;
    }
    if (const auto* id = std::get_if<UnitId>(&who)) {
        if (const Unit* unit = find_by_id(scenario.occupancy.units, *id)) {
            return unit->profile;
        }
    }
    return scenario.profiles.front().id;
}

ProfileId mobility_profile_of(const Scenario& scenario, const View& view) {
    return find_by_id(scenario.profiles, view.mobility_profile) != nullptr
               ? view.mobility_profile
               : profile_of(scenario, view.who);
}

std::optional<Mover> mover_of(const Snapshot& snapshot, const View& view) {
    const Scenario& scenario = snapshot.scenario();
    std::optional<Mover> mover;
    if (const auto* unit = std::get_if<UnitId>(&view.who)) {
        if (snapshot.find_unit(*unit)) {
            mover = snapshot.mover(*unit);
        }
    } else if (const auto* probe = std::get_if<Probe>(&view.who)) {
        const ProfileId profile = profile_of(scenario, view.who);
        if (scenario.board.bounds().contains(probe->at) && find_by_id(scenario.profiles, profile)) {
            mover = snapshot.probe(probe->at, profile);
        }
    }
    if (mover) {
        if (view.move) {
            mover->set_move(*view.move);
        }
        mover->parity = view.parity;
        if (view.has_moved && mover->attacks) {
            std::erase_if(*mover->attacks,
                          [](const Attack& attack) { return attack.needs == Attack::all_points; });
        }
    }
    return mover;
}

base::Task<Readings> read_in_slices(Snapshot snapshot, View view, std::stop_token cancel) {
    std::vector<const Piece*> needed{all_pieces().begin(), all_pieces().end()};
    std::erase_if(needed, [&](const Piece* piece) { return !is_needed(*piece, view); });
    const double share = 1 / static_cast<double>(std::max<std::size_t>(needed.size(), 1));
    Readings readings;
    RangeSolver solver;
    double done = 0;
    for (const Piece* piece : needed) {
        base::Task<Reading> task = piece->read({snapshot, view, readings, solver, cancel});
        const Reading reading = co_await task.as_share(done, done + share);
        if (reading) {
            reading(readings);
        }
        done += share;
    }
    co_return readings;
}

Readings read_all(const Snapshot& snapshot, const View& view, const base::Progress& progress) {
    return read_in_slices(snapshot, view, progress.cancel).run(progress);
}

} // namespace rangelab::render
