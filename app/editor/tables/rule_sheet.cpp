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

} // namespace

const std::vector<RuleInfo>& rule_sheet() {
    using enum RuleInfo::Number;
    using render::Overlay;
    static const std::vector<RuleChoice> passages{
        {"block", "Block the way"}, {"pass", "Cross, but do not stop"}, {"share", "Cross or stop"}};
    static const std::vector<RuleInfo> sheet{
        {"ally", "Occupied cells", "Allies", "What a cell with a friendly unit allows.", passages},
        {"ally_cost",
         "Occupied cells",
         "Ally cost",
         "Added for each ally on the cell entered.",
         {},
         cost},
        {"enemy", "Occupied cells", "Enemies", "What a cell with a hostile unit allows.", passages},
        {"enemy_cost",
         "Occupied cells",
         "Enemy cost",
         "Added for each enemy on the cell entered.",
         {},
         cost},
        {"blocker", "Occupied cells", "Blockers", "What a blocker or a closed door allows.",
         passages},
        {"stacking",
         "Occupied cells",
         "Added costs",
         "How the costs of units and hazards on one cell combine.",
         {{"add", "All add up"}, {"max", "Only the dearest counts"}}},
        {"zoc",
         "Zone of control",
         "Next to an enemy",
         "What the cells around an enemy do.",
         {{"none", "Nothing special"},
          {"stop", "Entering ends the move"},
          {"no_slip", "No step from zone to zone"},
          {"same_enemy", "Circling one ends the move"},
          {"toll", "Leaving costs extra"}},
         never,
         {},
         {},
         Overlay::zone},
        {"zoc_cost",
         "Zone of control",
         "Toll",
         "Added for each step out of a zone cell.",
         {},
         cost},
        {"zoc_ally_lifts",
         "Zone of control",
         "An ally's cell",
         "Whether a friend shields the cell it holds.",
         {{"false", "Is in the zone"}, {"true", "Is out of the zone"}}},
        {"diagonal",
         "Steps",
         "Diagonals",
         "The price of a diagonal on an eight-way grid.",
         {{"alternate", "5-10-5"}},
         factor,
         "Cost times",
         "1.5"},
        {"diagonal_round",
         "Steps",
         "Rounding",
         "What becomes of the fraction in a diagonal's price.",
         {{"exact", "It is paid"}, {"down", "Down to whole points"}}},
        {"corners",
         "Steps",
         "Cutting corners",
         "When a diagonal may pass the two cells beside it.",
         {{"never", "Both must be open"},
          {"one", "One must be open"},
          {"always", "Even between walls"}}},
        {"last_step",
         "Steps",
         "The last step",
         "Whether points left over buy a dearer step.",
         {{"afford", "Must be paid in full"},
          {"any", "Any point left will do"},
          {"first", "Paid, unless it is the first"}}},
        {"void",
         "Steps",
         "Void",
         "What a cell with no tile costs.",
         {{"blocked", "Blocked"}},
         entry_cost,
         "Costs",
         "1"},
        {"climb",
         "Heights",
         "Climbing",
         "The most levels that one step may go up.",
         {{"any", "Any height"}},
         levels,
         "At most",
         "1",
         Overlay::heights},
        {"drop",
         "Heights",
         "Dropping",
         "The most levels that one step may go down.",
         {{"any", "Any height"}},
         levels,
         "At most",
         "2",
         Overlay::heights},
        {"climb_cost",
         "Heights",
         "Climb cost",
         "Added for each level up.",
         {},
         cost,
         {},
         {},
         Overlay::heights},
        {"drop_cost",
         "Heights",
         "Drop cost",
         "Added for each level down.",
         {},
         cost,
         {},
         {},
         Overlay::heights},
        {"line_of_sight",
         "Attacks",
         "Line of sight",
         "Whether walls and blockers stop a shot.",
         {{"false", "Not needed"}, {"true", "Needed"}},
         never,
         {},
         {},
         Overlay::attack},
    };
    return sheet;
}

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
    if (rule.shown_by) {
        editor.tab().view.overlays.set(*rule.shown_by, true);
    }
}

void inherit_rule(Editor& editor, ProfileId profile, const RuleInfo& rule) {
    const edits::SetRule change{std::move(profile), std::string{rule.key}};
    editor.edit(std::string{"Rule: "}.append(rule.label), [&](io::Map& map) {
        edits::apply_change_under(map, editor.picture().origin.variant, change);
    });
}

} // namespace rangelab::editor
