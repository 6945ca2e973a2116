#include "editor/tables/keys_in_use.hpp"
#include "editor/tables/rule_sheet.hpp"
#include "editor/tuning/comparer.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::ui {
namespace {

using editor::Comparer;

void draw_rival_kind(Comparer& comparer) {
    std::vector<std::string_view> kinds{"Nothing", "A baseline", "Another profile", "Another rule"};
    if (editor::keys_in_use(comparer.editor().scenario()).hidden ||
        std::holds_alternative<editor::NobodyHidden>(comparer.settings().rival)) {
        kinds.emplace_back("Nobody hidden");
    }
    row("Compare with");
    const auto chosen = enum_field("Compare with", comparer.settings().rival.index(), kinds);
    if (chosen == 0) {
        comparer.settings().rival = {};
    } else if (chosen == 1) {
        comparer.pin_baseline();
    } else if (chosen == 2) {
        comparer.compare_profiles();
    } else if (chosen == 3) {
        comparer.compare_policies("ally");
    } else if (chosen == 4) {
        comparer.settings().rival = editor::NobodyHidden{};
    }
}

void draw_policy_choice(Comparer& comparer, const editor::OtherPolicy& policy) {
    std::vector<const editor::RuleInfo*> rules;
    for (const editor::RuleInfo& rule : editor::rule_sheet()) {
        if (rule.choices.size() > 1) {
            rules.push_back(&rule);
        }
    }
    const auto& rule = *std::ranges::find(editor::rule_sheet(), policy.key, &editor::RuleInfo::key);
    const auto choice = std::ranges::find(rule.choices, policy.value, &editor::RuleChoice::value);
    row("Rule");
    const auto other_rule =
        choice_field("Compared rule", rule.label, rules.size(),
                     [&](std::size_t at) { return std::string{rules[at]->label}; });
    row("Instead");
    const auto other_value = choice_field(
        "Compared value", choice == rule.choices.end() ? policy.value : choice->label,
        rule.choices.size(), [&](std::size_t at) { return std::string{rule.choices[at].label}; });
    if (other_rule) {
        comparer.compare_policies(rules[*other_rule]->key);
    } else if (other_value) {
        comparer.settings().rival =
            editor::OtherPolicy{policy.key, std::string{rule.choices[*other_value].value}};
    }
}

void draw_unit_diff_row(Editor& editor, const analysis::UnitDiff& unit) {
    const auto stops = [](std::optional<std::size_t> count) {
        return count ? std::to_string(*count) : "-";
    };
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (selectable(unit.unit.text(), editor.tab().view.who == render::Who{unit.unit}) &&
        unit.stops_after) {
        editor.tab().view.who = unit.unit;
    }
    tooltip(fmt::format("Places to stop: {} before, {} after", stops(unit.stops_before),
                        stops(unit.stops_after)));
    const auto& [gained, lost, cheaper, dearer] = unit.diff.counts;
    for (const auto& [count, color] : {std::pair{gained, colors().good},
                                       {lost, colors().problem},
                                       {cheaper, colors().text},
                                       {dearer, colors().text}}) {
        ImGui::TableNextColumn();
        text(std::to_string(count), count == 0 ? colors().faint.faded(0.5F) : color);
    }
}

void draw_unit_diffs(Editor& editor, Comparer& comparer) {
    const auto units = comparer.unit_diffs();
    if (!units) {
        note("Counting...");
        return;
    }
    std::vector<const analysis::UnitDiff*> changed;
    for (const analysis::UnitDiff& unit : *units) {
        if (!unit.diff.cells.empty()) {
            changed.push_back(&unit);
        }
    }
    note(fmt::format("The range differs for {} of {} units.", changed.size(), units->size()));
    if (changed.empty() || !ImGui::BeginTable("units", 5, ImGuiTableFlags_SizingFixedFit)) {
        return;
    }
    ImGui::TableSetupColumn("Unit", ImGuiTableColumnFlags_WidthStretch);
    for (const char* title : {"Gained", "Lost", "Cheaper", "Dearer"}) {
        ImGui::TableSetupColumn(title);
    }
    ImGui::TableHeadersRow();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(changed.size()));
    while (clipper.Step()) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            draw_unit_diff_row(editor, *changed[static_cast<std::size_t>(line)]);
        }
    }
    ImGui::EndTable();
}

} // namespace

void draw_compare_page(Comparer& comparer) {
    Editor& editor = comparer.editor();
    editor::CompareSettings& settings = comparer.settings();
    draw_rival_kind(comparer);
    if (!comparer.is_on()) {
        note("Pin a baseline, then edit anything: the cells gained, lost, cheaper and dearer show "
             "as you go.");
        action_button(editor, "analyse.baseline", -1);
        return;
    }
    if (const auto* profile = std::get_if<ProfileId>(&settings.rival)) {
        row("Profile");
        if (const auto chosen =
                id_field("Compared profile", *profile, editor.scenario().profiles)) {
            settings.rival = *chosen;
        }
    } else if (const auto* policy = std::get_if<editor::OtherPolicy>(&settings.rival)) {
        draw_policy_choice(comparer, *policy);
    }
    checkbox("Side by side", settings.side_by_side);
    if (std::holds_alternative<editor::Baseline>(settings.rival)) {
        align_right(px(96));
        if (button("Pin again", px(96))) {
            comparer.pin_baseline();
        }
    }
    if (!std::holds_alternative<ProfileId>(settings.rival)) {
        draw_unit_diffs(editor, comparer);
    }
}

void draw_compare_banner(Comparer& comparer) {
    Editor& editor = comparer.editor();
    if (!comparer.is_on()) {
        return;
    }
    std::string summary = editor.picture().readings.range ? "..." : "select a unit";
    if (const auto counts = comparer.counts()) {
        summary = *counts == analysis::ShiftCounts{}
                      ? "no change"
                      : fmt::format("{} gained, {} lost, {} cheaper, {} dearer", counts->gained,
                                    counts->lost, counts->cheaper, counts->dearer);
    }
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{}: {}", comparer.caption(), summary));
    if (banner_close_button("Stop comparing")) {
        comparer.settings().rival = {};
    }
}

} // namespace rangelab::ui
