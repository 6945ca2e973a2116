#pragma once

#include <rangelab/board/scenario.hpp>

#include <string_view>
#include <vector>

namespace rangelab::detail {

/// Calls `visit(key, &Rules::member, &RuleOverrides::member)` for each rule, in file order.
/// This is the one list of rules: files, flags and panels are all driven from it.
template <class Visit> constexpr void for_each_rule(Visit visit) {
    using namespace std::string_view_literals;
    visit("ally"sv, &Rules::ally, &RuleOverrides::ally);
    visit("enemy"sv, &Rules::enemy, &RuleOverrides::enemy);
    visit("blocker"sv, &Rules::blocker, &RuleOverrides::blocker);
    visit("ally_cost"sv, &Rules::ally_cost, &RuleOverrides::ally_cost);
    visit("enemy_cost"sv, &Rules::enemy_cost, &RuleOverrides::enemy_cost);
    visit("void"sv, &Rules::void_cost, &RuleOverrides::void_cost);
    visit("diagonal"sv, &Rules::diagonal, &RuleOverrides::diagonal);
    visit("corners"sv, &Rules::corners, &RuleOverrides::corners);
    visit("zoc"sv, &Rules::zoc, &RuleOverrides::zoc);
    visit("zoc_cost"sv, &Rules::zoc_cost, &RuleOverrides::zoc_cost);
    visit("zoc_ally_lifts"sv, &Rules::zoc_ally_lifts, &RuleOverrides::zoc_ally_lifts);
    visit("climb"sv, &Rules::climb, &RuleOverrides::climb);
    visit("drop"sv, &Rules::drop, &RuleOverrides::drop);
    visit("climb_cost"sv, &Rules::climb_cost, &RuleOverrides::climb_cost);
    visit("last_step"sv, &Rules::last_step, &RuleOverrides::last_step);
    visit("line_of_sight"sv, &Rules::line_of_sight, &RuleOverrides::line_of_sight);
    visit("drop_cost"sv, &Rules::drop_cost, &RuleOverrides::drop_cost);
    visit("diagonal_round"sv, &Rules::diagonal_round, &RuleOverrides::diagonal_round);
    visit("stacking"sv, &Rules::stacking, &RuleOverrides::stacking);
}

std::vector<std::string_view> rule_keys();

/// Sets one rule from its spelling. Throws `Error` for a bad value, or for an unknown key, naming
/// the nearest known one.
void set_rule(RuleOverrides& overrides, std::string_view key, std::string_view value);

/// The rules in which `rules` departs from `base`.
RuleOverrides differences(const Rules& rules, const Rules& base = {});

/// Makes `overrides` hold for every unit: sets them on the map and lifts them from its profiles.
void impose_rules(Scenario& scenario, const RuleOverrides& overrides);

} // namespace rangelab::detail
