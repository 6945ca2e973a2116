#include "planes/taught_rules.hpp"

namespace rangelab::detail {
namespace {

template <class Struct, class... Members> void reset(Struct& value, Members Struct::*... members) {
    const Struct blank{};
    ((value.*members = blank.*members), ...);
}

/// A member added to any of these stops the build here. Teach it to `compile_cells`, `Tariff` and
/// `find_changes`, or have `resolve_profile` report its use so that `planes_know` declines it.
[[maybe_unused]] void name_every_member(const Scenario& scenario) {
    [[maybe_unused]] const auto& [board, occupancy, rules, profiles, transitions] = scenario;
    [[maybe_unused]] const auto& [grid, terrains, tiles, edge_types, edges, links] = board;
    [[maybe_unused]] const auto& [teams, alliances, units, objects] = occupancy;
    for ([[maybe_unused]] const auto& [id, symbol, cost, tags, color, pattern, blocks_sight, meta,
                                       no_zone] : terrains) {
    }
    for ([[maybe_unused]] const auto& [id, cost, color, blocks_sight, meta, openable, ends_move] :
         edge_types) {
    }
    for ([[maybe_unused]] const auto& [from, to, type, open, one_way, meta] : edges) {
    }
    for ([[maybe_unused]] const auto& [from, to, cost, two_way, meta, only] : links) {
    }
    for ([[maybe_unused]] const auto& [kind, at, open, cost, reserved_for, meta, ends_move] :
         objects) {
    }
    for ([[maybe_unused]] const auto& [id, at, team, profile, move, attack, spent, zoc, meta, tags,
                                       points, hidden, attacks, size] : units) {
    }
}

} // namespace

bool planes_know(ResolvedProfile profile) {
    Rules& rules = profile.rules;
    if (rules.zoc > ZoneOfControl::same_enemy || rules.last_step > LastStep::first ||
        rules.corners > Corners::always || rules.stacking > Stacking::max) {
        return false;
    }
    reset(rules, &Rules::ally, &Rules::enemy, &Rules::blocker, &Rules::ally_cost,
          &Rules::enemy_cost, &Rules::void_cost, &Rules::diagonal, &Rules::corners, &Rules::zoc,
          &Rules::zoc_cost, &Rules::zoc_ally_lifts, &Rules::climb, &Rules::drop, &Rules::climb_cost,
          &Rules::last_step, &Rules::line_of_sight, &Rules::drop_cost, &Rules::diagonal_round,
          &Rules::stacking);
    using Own = ResolvedProfile;
    reset(profile, &Own::move, &Own::attack, &Own::terrain_costs, &Own::no_stop, &Own::edge_costs,
          &Own::edge_ends_move, &Own::attacks, &Own::size, &Own::tags, &Own::meets,
          &Own::transitions);
    return profile == ResolvedProfile{};
}

} // namespace rangelab::detail
