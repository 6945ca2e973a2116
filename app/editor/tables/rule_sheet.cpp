#include "editor/tables/rule_sheet.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/change.hpp>
#include <rangelab/edits/variants.hpp>

namespace rangelab::editor {
namespace {

bool rule_has_effect(std::string_view key, const Rules& rules, Grid grid) {
    if (key == "diagonal" || key == "diagonal_round" || key == "corners") {
        return grid == Grid::square8;
    }
    if (key == "ally_cost" || key == "enemy_cost") {
        return (key == "ally_cost" ? rules.ally : rules.enemy) != Passage::block;
    }
    if (key == "zoc_cost") {
        return rules.zoc == ZoneOfControl::toll;
    }
    return key != "zoc_ally_lifts" || rules.zoc != ZoneOfControl::none;
}

std::optional<render::Overlay> overlay_showing(const RuleInfo& rule) {
    if (rule.group == edits::rule_info("climb").group) {
        return render::Overlay::heights;
    }
    if (rule.key == "zoc") {
        return render::Overlay::zone;
    }
    return rule.key == "line_of_sight" ? std::optional{render::Overlay::attack} : std::nullopt;
}

} // namespace

RuleState rule_state(const Scenario& scenario, const ProfileId& profile, std::string_view key) {
    const Profile* own = find_by_id(scenario.profiles, profile);
    const Rules rules =
        own == nullptr ? scenario.rules : detail::resolve_profile(scenario, *own).rules;
    RuleState state;
    state.is_rare = key == "stacking" || key == "diagonal_round" || key == "drop_cost";
    state.has_effect = rule_has_effect(key, rules, scenario.board.grid);
    detail::for_each_rule([&](std::string_view name, auto rule, auto replacement) {
        if (name != key) {
            return;
        }
        state.value = detail::spell(rules.*rule);
        state.is_own = own != nullptr && (own->rules.*replacement).has_value();
        state.is_used = scenario.rules.*rule != Rules{}.*rule;
        for (const Profile& other : scenario.profiles) {
            state.is_used = state.is_used || other.rules.*replacement;
            if (own == nullptr && other.rules.*replacement) {
                state.overridden_by.append(state.overridden_by.empty() ? "" : ", ")
                    .append(other.id.text());
            }
        }
    });
    return state;
}

void set_rule(Editor& editor, ProfileId profile, const RuleInfo& rule, std::string_view value) {
    const edits::SetRule change{std::move(profile), std::string{rule.key}, std::string{value}};
    editor.adjust(std::string{"Rule: "}.append(rule.label), [&](io::Map& map) {
        edits::apply_change_under(map, editor.picture().origin.variant, change);
    });
    if (const std::optional<render::Overlay> overlay = overlay_showing(rule)) {
        editor.tab().view.overlays.set(*overlay, true);
    }
}

void inherit_rule(Editor& editor, ProfileId profile, const RuleInfo& rule) {
    const edits::SetRule change{std::move(profile), std::string{rule.key}};
    editor.edit(std::string{"Rule: "}.append(rule.label), [&](io::Map& map) {
        edits::apply_change_under(map, editor.picture().origin.variant, change);
    });
}

} // namespace rangelab::editor
