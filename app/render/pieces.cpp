#include "render/pieces.hpp"

#include <algorithm>

namespace rangelab::render {
namespace {

using ReadingTask = base::Task<Reading>;

template <class T> Reading put(Readings::Shared<T> Readings::* member, T value) {
    return [member, shared = std::make_shared<const T>(std::move(value))](Readings& readings) {
        readings.*member = shared;
    };
}

// When a piece shows.

bool has_mover(const View& view) {
    return !std::holds_alternative<std::monostate>(view.who);
}
template <Overlay overlay> bool with(const View& view) {
    return view.shows(overlay);
}
template <Overlay overlay> bool with_mover(const View& view) {
    return view.shows(overlay) && has_mover(view);
}
template <Overlay overlay> bool with_target(const View& view) {
    return with_mover<overlay>(view) && view.target;
}

// What it depends on.

View mover_inputs(const View& view) {
    return {.who = view.who, .has_moved = view.has_moved};
}
View range_inputs(const View& view) {
    return {.who = view.who,
            .move = view.move,
            .parity = view.parity,
            .last_turn = view.last_turn,
            .has_moved = view.has_moved};
}
View target_inputs(const View& view) {
    View inputs = range_inputs(view);
    inputs.target = view.target;
    return inputs;
}
View best_cell_inputs(const View& view) {
    View inputs = range_inputs(view);
    inputs.weights = view.weights;
    return inputs;
}
View mobility_inputs(const View& view) {
    View inputs{.who = view.who, .mobility_profile = view.mobility_profile};
    if (auto* probe = std::get_if<Probe>(&inputs.who)) {
        probe->at = {};
    }
    return inputs;
}

// How it is worked out.

/// For a piece that takes one slice, and is nothing without a mover.
template <Reading (*read)(const PieceRequest&, const Mover&)>
ReadingTask for_mover(PieceRequest request) {
    const std::optional<Mover> mover = mover_of(request.snapshot, request.view);
    co_return mover ? read(request, *mover) : Reading{};
}

template <Reading (*read)(const PieceRequest&, const Mover&)>
Reading on_board(const PieceRequest& request, const Mover& mover) {
    return request.snapshot.scenario().board.bounds().contains(*request.view.target)
               ? read(request, mover)
               : Reading{};
}

Reading read_range(const PieceRequest& request, const Mover& mover) {
    return put(&Readings::range,
               MeasuredRange{
                   mover, request.solver.solve(mover, {request.view.last_turn, request.cancel})});
}

Reading read_whole_field(const PieceRequest& request, const Mover& mover) {
    Mover tireless = mover;
    tireless.set_move(Cost::unlimited());
    return put(&Readings::whole_field,
               MeasuredRange{tireless, request.solver.solve(tireless, {Turn{}, request.cancel})});
}

Reading read_route(const PieceRequest& request, const Mover& /*mover*/) {
    std::optional<Route> route = request.known.range->field.route_to(*request.view.target);
    return route ? put(&Readings::route, std::move(*route)) : Reading{};
}

Reading read_explanation(const PieceRequest& request, const Mover& mover) {
    return put(&Readings::explanation,
               analysis::explain(mover, request.known.range->field, *request.view.target,
                                 request.solver, request.cancel, request.view.last_turn));
}

Reading read_attack(const PieceRequest& request, const Mover& mover) {
    return put(&Readings::attack,
               analysis::attack_field(mover, request.known.range->field, request.cancel));
}

Reading read_firing_positions(const PieceRequest& request, const Mover& mover) {
    const Cell target = *request.view.target;
    const bool holds_enemy =
        std::ranges::any_of(mover.step_rules.units_met_at(target), [&](UnitIndex unit) {
            return mover.step_rules.relation_to(unit) == Relation::enemy;
        });
    return holds_enemy ? put(&Readings::firing_positions,
                             analysis::firing_positions(mover, request.known.range->field, target))
                       : Reading{};
}

Reading read_firing(const PieceRequest& request, const Mover& mover) {
    return put(&Readings::firing, analysis::firing_range(mover, request.cancel));
}

Reading read_zone(const PieceRequest& /*request*/, const Mover& mover) {
    return put(&Readings::zone, analysis::zone_cells(mover.step_rules));
}

ReadingTask read_threat_to_mover(PieceRequest request) {
    const std::optional<Mover> mover = mover_of(request.snapshot, request.view);
    if (!mover) {
        co_return Reading{};
    }
    auto striking = analysis::threat_to(request.solver, *mover, request.cancel);
    analysis::ThreatMap found = co_await striking.as_share(0, 1);
    co_return put(&Readings::threat_to_mover, std::move(found));
}

Reading show_threat_to_mover(const PieceRequest& request, const Mover& /*mover*/) {
    return [threat = request.known.threat_to_mover](Readings& all) { all.threat = threat; };
}

ReadingTask read_threat_from_team(PieceRequest request) {
    const std::vector<TeamId> teams = request.snapshot.scenario().occupancy.team_ids();
    if (std::ranges::find(teams, request.view.danger_team) == teams.end()) {
        co_return Reading{};
    }
    auto striking = analysis::threat_from(request.solver, request.snapshot,
                                          request.view.danger_team, request.cancel);
    analysis::ThreatMap found = co_await striking.as_share(0, 1);
    co_return put(&Readings::threat, std::move(found));
}

ReadingTask read_influence(PieceRequest request) {
    constexpr Turn horizon{3};
    auto claiming = analysis::influence_map(request.snapshot, horizon, request.cancel);
    analysis::InfluenceMap found = co_await claiming.as_share(0, 1);
    co_return put(&Readings::influence, std::move(found));
}

Reading read_best_cells(const PieceRequest& request, const Mover& mover) {
    return put(&Readings::best_cells,
               analysis::best_cells(mover, request.known.range->field,
                                    *request.known.threat_to_mover, request.view.weights));
}

ReadingTask read_mobility(PieceRequest request) {
    const Scenario& scenario = request.snapshot.scenario();
    const ProfileId profile = mobility_profile_of(scenario, request.view);
    if (find_by_id(scenario.profiles, profile) == nullptr) {
        co_return Reading{};
    }
    auto surveying =
        analysis::mobility_map(scenario, profile, scenario.board.bounds(), request.cancel);
    analysis::MobilityMap found = co_await surveying.as_share(0, 1);
    co_return put(&Readings::mobility, std::move(found));
}

constexpr Piece whole_field_piece{
    with_mover<Overlay::field>,
    [](const View& view) { return View{.who = view.who, .parity = view.parity}; },
    for_mover<read_whole_field>};
constexpr Piece route_piece{
    with_target<Overlay::route>, target_inputs, for_mover<on_board<read_route>>, {&range_piece}};
constexpr Piece explanation_piece{with_target<Overlay::explain>,
                                  target_inputs,
                                  for_mover<on_board<read_explanation>>,
                                  {&range_piece}};
constexpr Piece attack_piece{
    with_mover<Overlay::attack>, range_inputs, for_mover<read_attack>, {&range_piece}};
constexpr Piece firing_positions_piece{with_target<Overlay::attack>,
                                       target_inputs,
                                       for_mover<on_board<read_firing_positions>>,
                                       {&range_piece}};
constexpr Piece firing_piece{with_mover<Overlay::firing>, mover_inputs, for_mover<read_firing>};
constexpr Piece zone_piece{with_mover<Overlay::zone>, mover_inputs, for_mover<read_zone>};
constexpr Piece threat_to_mover_piece{[](const View& /*view*/) { return false; }, mover_inputs,
                                      read_threat_to_mover};
constexpr Piece danger_to_mover_piece{[](const View& view) {
                                          return view.shows_danger() && has_mover(view) &&
                                                 view.danger_team.empty();
                                      },
                                      mover_inputs,
                                      for_mover<show_threat_to_mover>,
                                      {&threat_to_mover_piece}};
constexpr Piece danger_from_team_piece{
    [](const View& view) { return view.shows_danger() && !view.danger_team.empty(); },
    [](const View& view) { return View{.danger_team = view.danger_team}; }, read_threat_from_team};
constexpr Piece influence_piece{with<Overlay::influence>,
                                [](const View& /*view*/) { return View{}; }, read_influence};
constexpr Piece best_cells_piece{with_mover<Overlay::best>,
                                 best_cell_inputs,
                                 for_mover<read_best_cells>,
                                 {&range_piece, &threat_to_mover_piece}};

} // namespace

constexpr Piece range_piece{has_mover, range_inputs, for_mover<read_range>};
constexpr Piece mobility_piece{with<Overlay::mobility>, mobility_inputs, read_mobility};

std::span<const Piece* const> all_pieces() {
    static constexpr std::array pieces{&range_piece,
                                       &whole_field_piece,
                                       &route_piece,
                                       &explanation_piece,
                                       &attack_piece,
                                       &firing_positions_piece,
                                       &firing_piece,
                                       &zone_piece,
                                       &threat_to_mover_piece,
                                       &danger_to_mover_piece,
                                       &danger_from_team_piece,
                                       &influence_piece,
                                       &best_cells_piece,
                                       &mobility_piece};
    return pieces;
}

bool is_needed(const Piece& piece, const View& view) {
    return piece.is_shown(view) || std::ranges::any_of(all_pieces(), [&](const Piece* other) {
               return std::ranges::count(other->needs, &piece) > 0 && is_needed(*other, view);
           });
}

} // namespace rangelab::render
