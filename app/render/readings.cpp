#include "render/readings.hpp"

#include <rangelab/movement/detail/field_store.hpp>
#include <rangelab/movement/detail/snapshot_index.hpp>

namespace rangelab::render {
namespace {

template <class T> std::shared_ptr<const T> shared(T value) {
    return std::make_shared<const T>(std::move(value));
}

/// Calls `visit` with a pointer to the piece's member.
template <class Visit> void visit_member(Piece piece, Visit visit) {
    constexpr std::tuple members{
        &Readings::range,       &Readings::whole_field, &Readings::route,
        &Readings::explanation, &Readings::attack,      &Readings::firing_positions,
        &Readings::firing,      &Readings::zone,        &Readings::threat,
        &Readings::influence,   &Readings::best_cells,  &Readings::mobility};
    static_assert(std::tuple_size_v<decltype(members)> == piece_count);
    std::apply(
        [&](auto... member) {
            std::size_t position = 0;
            ((position++ == static_cast<std::size_t>(piece) ? visit(member) : void()), ...);
        },
        members);
}

bool holds_enemy(const Mover& mover, Cell cell) {
    const detail::SnapshotIndex& index = *mover.step_rules.detail_index();
    return std::ranges::any_of(index.units_at(cell), [&](std::uint32_t unit) {
        return !index.are_allies(mover.step_rules.detail_identity(), index.identity_of(unit));
    });
}

void read_from_range(Piece piece, const Mover& mover, const View& view, Readings& readings,
                     RangeSolver& solver, const std::stop_token& cancel) {
    const RangeField& range = readings.range->field;
    if (piece == Piece::attack) {
        readings.attack = shared(analysis::attack_field(mover, range, cancel));
    } else if (piece == Piece::best_cells) {
        readings.best_cells = shared(analysis::best_cells(
            mover, range, analysis::threat_to(solver, mover, cancel), view.weights));
    }
    if (!view.target || !mover.step_rules.scenario().board.bounds().contains(*view.target)) {
        return;
    }
    if (piece == Piece::route) {
        if (std::optional<Route> route = range.route_to(*view.target)) {
            readings.route = shared(std::move(*route));
        }
    } else if (piece == Piece::explanation) {
        readings.explanation =
            shared(analysis::explain(mover, range, *view.target, solver, cancel));
    } else if (piece == Piece::firing_positions && holds_enemy(mover, *view.target)) {
        readings.firing_positions = shared(analysis::firing_positions(mover, range, *view.target));
    }
}

void read_from_mover(Piece piece, Mover mover, const View& view, Readings& readings,
                     RangeSolver& solver, const std::stop_token& cancel) {
    if (piece == Piece::range) {
        readings.range = shared(MeasuredRange{solver.solve(mover, {view.last_turn, cancel})});
    } else if (piece == Piece::whole_field) {
        mover.move = Cost::unlimited();
        readings.whole_field = shared(MeasuredRange{solver.solve(mover, {Turn{}, cancel})});
    } else if (piece == Piece::firing) {
        readings.firing = shared(analysis::firing_range(mover, cancel));
    } else if (piece == Piece::zone) {
        readings.zone = shared(analysis::zone_cells(mover.step_rules));
    } else if (piece == Piece::threat) {
        readings.threat = shared(analysis::threat_to(solver, mover, cancel));
    } else if (readings.range) {
        read_from_range(piece, mover, view, readings, solver, cancel);
    }
}

} // namespace

MeasuredRange::MeasuredRange(RangeField range) : field{std::move(range)} {
    const detail::FieldSummary summary = field.detail_store().summary();
    dearest = summary.dearest;
    last_turn = summary.last_turn;
    stops = summary.stops;
}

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

std::optional<Mover> mover_of(const Snapshot& snapshot, const View& view) {
    const Scenario& scenario = snapshot.scenario();
    std::optional<Mover> mover;
    if (const auto* unit = std::get_if<UnitId>(&view.who)) {
        if (snapshot.detail_index()->find_unit(*unit)) {
            mover = snapshot.mover(*unit);
        }
    } else if (const auto* probe = std::get_if<Probe>(&view.who)) {
        const ProfileId profile = profile_of(scenario, view.who);
        if (scenario.board.bounds().contains(probe->at) && find_by_id(scenario.profiles, profile)) {
            mover = snapshot.probe(probe->at, profile);
        }
    }
    if (mover) {
        mover->move = view.move.value_or(mover->move);
        mover->parity = view.parity;
    }
    return mover;
}

bool is_needed(Piece piece, const View& view) {
    const bool moves = !std::holds_alternative<std::monostate>(view.who);
    const bool aims = moves && view.target.has_value();
    switch (piece) {
    case Piece::range:
        return moves;
    case Piece::whole_field:
        return moves && view.shows(Overlay::field);
    case Piece::route:
        return aims && view.shows(Overlay::route);
    case Piece::explanation:
        return aims && view.shows(Overlay::explain);
    case Piece::attack:
        return moves && view.shows(Overlay::attack);
    case Piece::firing_positions:
        return aims && view.shows(Overlay::attack);
    case Piece::firing:
        return moves && view.shows(Overlay::firing);
    case Piece::zone:
        return moves && view.shows(Overlay::zone);
    case Piece::threat:
        return (moves || !view.danger_team.empty()) && view.shows(Overlay::danger);
    case Piece::influence:
        return view.shows(Overlay::influence);
    case Piece::best_cells:
        return moves && view.shows(Overlay::best);
    case Piece::mobility:
        return view.shows(Overlay::mobility);
    }
    return false;
}

bool reads_range(Piece piece) {
    return piece == Piece::route || piece == Piece::explanation || piece == Piece::attack ||
           piece == Piece::firing_positions || piece == Piece::best_cells;
}

View inputs_of(Piece piece, const View& view) {
    View inputs;
    if (piece == Piece::influence) {
        return inputs;
    }
    if (piece == Piece::threat && !view.danger_team.empty()) {
        inputs.danger_team = view.danger_team;
        return inputs;
    }
    inputs.who = view.who;
    if (auto* probe = std::get_if<Probe>(&inputs.who); probe && piece == Piece::mobility) {
        probe->at = {};
    }
    if (piece == Piece::range || piece == Piece::whole_field || reads_range(piece)) {
        inputs.parity = view.parity;
    }
    if (piece == Piece::range || reads_range(piece)) {
        inputs.move = view.move;
        inputs.last_turn = view.last_turn;
    }
    if (piece == Piece::route || piece == Piece::explanation || piece == Piece::firing_positions) {
        inputs.target = view.target;
    }
    if (piece == Piece::best_cells) {
        inputs.weights = view.weights;
    }
    return inputs;
}

void read_piece(Piece piece, const Snapshot& snapshot, const View& view, Readings& readings,
                RangeSolver& solver, const base::Progress& progress) {
    copy_piece(piece, {}, readings);
    const Scenario& scenario = snapshot.scenario();
    if (piece == Piece::influence) {
        constexpr Turn horizon{3};
        readings.influence = shared(analysis::influence_map(snapshot, horizon, progress.cancel));
    } else if (piece == Piece::mobility) {
        if (const ProfileId profile = profile_of(scenario, view.who);
            find_by_id(scenario.profiles, profile)) {
            readings.mobility = shared(
                analysis::mobility_map(scenario, profile, scenario.board.bounds(), progress));
        }
    } else if (piece == Piece::threat && !view.danger_team.empty()) {
        const std::vector<TeamId> teams = scenario.occupancy.team_ids();
        if (std::ranges::find(teams, view.danger_team) != teams.end()) {
            readings.threat =
                shared(analysis::threat_from(solver, snapshot, view.danger_team, progress.cancel));
        }
    } else if (const std::optional<Mover> mover = mover_of(snapshot, view)) {
        read_from_mover(piece, *mover, view, readings, solver, progress.cancel);
    }
}

void copy_piece(Piece piece, const Readings& from, Readings& to) {
    visit_member(piece, [&](auto member) { to.*member = from.*member; });
}

Readings read_all(const Snapshot& snapshot, const View& view, const base::Progress& progress) {
    Readings readings;
    RangeSolver solver;
    for (std::size_t position = 0; position < piece_count; ++position) {
        if (const auto piece = static_cast<Piece>(position); is_needed(piece, view)) {
            read_piece(piece, snapshot, view, readings, solver, progress);
        }
    }
    return readings;
}

} // namespace rangelab::render
