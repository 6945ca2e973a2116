#include "ui/tables/rules_page.hpp"

#include "editor/tables/rule_sheet.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tables/rare_controls.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::ui {
namespace {

using editor::RuleChoice;
using editor::RuleInfo;

struct RulesPageState : editor::Tab::State {
    ProfileId profile; ///< Empty for the map's own rules.
};

std::optional<std::string> rule_number_field(const RuleInfo& rule, const std::string& value) {
    constexpr std::int32_t most_levels = 65'535;
    const std::string name = std::string{rule.label} + " value";
    if (rule.number == RuleInfo::Number::levels) {
        const auto levels =
            whole_field(name, detail::parse<LevelLimit>(value).levels, 0, most_levels);
        return levels ? std::optional{std::to_string(*levels)} : std::nullopt;
    }
    const bool is_factor = rule.number == RuleInfo::Number::factor;
    const Cost above_zero =
        rule.number == RuleInfo::Number::entry_cost ? Cost::from_ticks(1) : Cost{};
    const auto cost =
        cost_field(name, Cost::parse(value),
                   {.least = is_factor ? Cost::points(1) : above_zero, .may_block = !is_factor});
    return cost ? std::optional{to_string(is_factor ? std::min(*cost, Cost::points(2)) : *cost)}
                : std::nullopt;
}

std::optional<std::string> rule_field(const RuleInfo& rule, const std::string& value, float width) {
    const auto choice = std::ranges::find(rule.choices, value, &RuleChoice::value);
    const bool is_number = choice == rule.choices.end();
    const float number_width = px(56);
    std::optional<std::string> given;
    if (!rule.choices.empty()) {
        std::vector<RuleChoice> choices = rule.choices;
        if (rule.number != RuleInfo::Number::never) {
            choices.push_back({is_number ? value : rule.number_default, rule.number_label});
        }
        ImGui::SetNextItemWidth(is_number ? width - number_width - ImGui::GetStyle().ItemSpacing.x
                                          : width);
        if (const auto chosen = choice_field(
                rule.label, is_number ? rule.number_label : choice->label, choices.size(),
                [&](std::size_t position) { return std::string{choices[position].label}; })) {
            given = choices[*chosen].value;
        }
        if (is_number) {
            ImGui::SameLine();
        }
    }
    if (is_number) {
        ImGui::SetNextItemWidth(number_width);
        if (auto number = rule_number_field(rule, value)) {
            given = std::move(number);
        }
    }
    return given;
}

void draw_rule(Editor& editor, const ProfileId& profile, const RuleInfo& rule, RareControls& rare) {
    const Scope scope{rule.key};
    const editor::RuleState state =
        editor::rule_state(editor.tab().snapshot().scenario(), profile, rule.key);
    const io::Variant* const variant = editor.tab().variant_in_effect();
    const io::EntryName entry{io::EntryKind::rule, std::string{rule.key}};
    const bool is_varied =
        variant != nullptr && io::entry_names({.rules = variant->rules}).contains(entry);
    const bool has_standing = profile.empty() && variant == nullptr && editor.map().rulebook;
    if (state.is_rare && !rare.shows(rule.key, state.is_used)) {
        return;
    }
    const DisabledIf idle{!state.has_effect};
    row(rule.label, 120);
    const float reset_width =
        profile.empty() && !is_varied && !has_standing ? 0 : ImGui::GetFrameHeight() + px(2);
    if (const auto value = rule_field(
            rule, state.value, std::max(px(90), ImGui::GetContentRegionAvail().x - reset_width))) {
        set_rule(editor, profile, rule, *value);
    }
    if (state.is_own || is_varied) {
        ImGui::SameLine(0, px(2));
        if (icon_button(icon::undo,
                        is_varied ? "Follow the plain rule" : "Follow the map's rule")) {
            inherit_rule(editor, profile, rule);
        }
    } else if (has_standing) {
        ImGui::SameLine(0, px(2));
        draw_standing_button(editor, entry);
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(3));
    note(rule.help);
    if (!state.overridden_by.empty()) {
        paragraph("Not for " + state.overridden_by + ": see their own rules.", colors().accent);
    }
}

} // namespace

ProfileId draw_rule_owner(Editor& editor) {
    const Snapshot snapshot = editor.document().snapshot();
    const std::vector<Profile>& profiles = snapshot.scenario().profiles;
    ProfileId& profile = editor.tab().state<RulesPageState>().profile;
    if (find_by_id(profiles, profile) == nullptr) {
        profile = {};
    }
    const auto id_at = [&](std::size_t position) {
        return position == 0 ? ProfileId{} : profiles[position - 1].id;
    };
    const auto label_of = [](const ProfileId& id) {
        return id.empty() ? "The whole map" : id.text();
    };
    row("Rules for", 120);
    if (const auto chosen =
            choice_field("Rules for", label_of(profile), profiles.size() + 1,
                         [&](std::size_t position) { return label_of(id_at(position)); })) {
        profile = id_at(*chosen);
    }
    return profile;
}

void draw_rules_page(Editor& editor) {
    draw_sharing_header(editor);
    const ProfileId profile = draw_rule_owner(editor);
    if (!profile.empty()) {
        draw_standing_row(editor, io::entry_name(profile), 120);
    }
    RareControls rare{editor, "More rules"};
    std::string_view group;
    for (const RuleInfo& rule : editor::rule_sheet()) {
        if (std::exchange(group, rule.group) != rule.group) {
            ImGui::Separator();
            heading(group);
        }
        draw_rule(editor, profile, rule, rare);
    }
    ImGui::Separator();
    if (rare.shows("meets", rare.used().meets)) {
        action_button(editor, "map.passing", -1);
    }
    if (rare.shows("transitions", rare.used().transitions)) {
        action_button(editor, "map.crossings", -1);
    }
    rare.draw_switch();
}

} // namespace rangelab::ui
