#include "editor/tuning/checks.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

using editor::Checks;
using io::Expectation;

/// Long lists would cost more than the rest of the frame.
constexpr std::size_t most_check_rows = 300;

void draw_orphan_choices(Checks& checks, std::size_t position, const Expectation& orphan) {
    const Snapshot snapshot = checks.editor().document().snapshot();
    const Occupancy& occupancy = snapshot.scenario().occupancy;
    const auto choose = [&](std::string_view label, const auto& gone, std::size_t count,
                            auto id_at) {
        ImGui::SetNextItemWidth(-px(84));
        if (const auto chosen = choice_field(label, label, count,
                                             [&](std::size_t at) { return id_at(at).text(); })) {
            checks.repoint(gone, id_at(*chosen));
        }
        tooltip("Takes along every check about " + gone.text());
    };
    if (checks.has_lost_team(orphan)) {
        const std::vector<TeamId> teams = occupancy.team_ids();
        choose("Point at another team", orphan.team, teams.size(),
               [&](std::size_t at) { return teams[at]; });
    } else {
        choose("Point at another unit", orphan.unit, occupancy.units.size(),
               [&](std::size_t at) { return occupancy.units[at].id; });
    }
    ImGui::SameLine();
    if (button("Remove it", -1)) {
        checks.remove(position);
    }
}

void draw_expectation_row(Checks& checks, std::size_t position, const Expectation& expectation,
                          const analysis::Outcome* outcome) {
    const Scope scope{position};
    const bool opened = checks.opened_entry() == position;
    const bool failed = outcome != nullptr && !outcome->passed;
    const auto [glyph, color] = outcome == nullptr ? std::pair{icon::spinner, colors().faint}
                                : failed           ? std::pair{icon::close, colors().problem}
                                                   : std::pair{icon::check, colors().good};
    if (wrapped_choice(glyph, color, describe(expectation), opened)) {
        checks.toggle_entry(position);
    }
    tooltip(expectation.note);
    ImGui::Indent(px(22));
    if (opened) {
        const Expectation edited = expectation_fields(checks.editor(), expectation);
        if (button("Remove the check")) {
            checks.remove(position);
        } else if (edited != expectation) {
            checks.adjust(position, edited);
        }
    }
    if (failed) {
        paragraph(outcome->found, colors().problem);
        if (checks.has_lost_unit(expectation) || checks.has_lost_team(expectation)) {
            draw_orphan_choices(checks, position, expectation);
        }
    }
    ImGui::Unindent(px(22));
}

/// For the selected cells, or else the cell that was last pointed at.
void draw_pin_choice(Checks& checks) {
    const editor::Tab& tab = checks.editor().tab();
    const std::optional<Cell> cell =
        tab.selection.empty() ? tab.inspected() : *tab.selection.begin();
    if (!cell || tab.in_sandbox()) {
        return;
    }
    const std::vector<editor::PinOffer> offers = checks.offers_for(*cell);
    const std::string place = tab.selection.empty() ? to_string(*cell) : "the selection";
    ImGui::SetNextItemWidth(-1);
    if (const auto chosen =
            choice_field("Pin a check", "Pin a check for " + place + "...", offers.size(),
                         [&](std::size_t at) { return describe(offers[at].expectation); })) {
        checks.add(offers[*chosen]);
    }
}

void draw_region_list(editor::Regions& regions) {
    Editor& editor = regions.editor();
    for (std::size_t position = 0; position < editor.map().regions.size(); ++position) {
        const io::RegionId id = editor.map().regions[position].id;
        const Scope scope{position};
        ImGui::SetNextItemWidth(-3 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
        if (const auto name = text_field("name of " + id.text(), id.text())) {
            regions.rename(id, *name);
        }
        ImGui::SameLine();
        if (icon_button(icon::select, "Select " + id.text())) {
            regions.select(id);
        }
        ImGui::SameLine();
        {
            const DisabledIf disabled{editor.tab().selection.empty()};
            if (icon_button(icon::pencil, "Give " + id.text() + " the selected cells")) {
                regions.reshape_to_selection(id);
            }
        }
        ImGui::SameLine();
        if (icon_button(icon::trash, "Remove " + id.text())) {
            regions.remove(id);
        }
    }
    if (editor.tab().selection.empty()) {
        note("Select cells with R or W to make a region of them.");
    } else {
        action_button(editor, "region.make", -1);
    }
}

void draw_expectation_list(Editor& editor, Checks& checks) {
    const auto results = checks.results();
    if (editor.map().expectations.empty()) {
        note("Right-click a cell to pin what must stay true of it. Checks are saved in the "
             "map and run after every edit.");
    }
    // A row can edit the map, so the list is read afresh for each.
    for (std::size_t position = 0; position < editor.map().expectations.size(); ++position) {
        const Expectation expectation = editor.map().expectations[position];
        const bool checked = results && position < results->size() &&
                             (*results)[position].expectation == expectation;
        const analysis::Outcome* outcome = checked ? &(*results)[position].outcome : nullptr;
        if (position < most_check_rows || (checked && !outcome->passed)) {
            draw_expectation_row(checks, position, expectation, outcome);
        }
    }
    if (editor.map().expectations.size() > most_check_rows) {
        note(fmt::format("Past the first {}, only those that fail are listed.", most_check_rows));
    }
}

void draw_finding_list(Checks& checks) {
    const auto findings = checks.findings();
    if (!findings || findings->empty()) {
        note(findings ? "Nothing looks amiss." : "Reading the map...");
        return;
    }
    for (std::size_t position = 0; position < std::min(findings->size(), most_check_rows);
         ++position) {
        const analysis::Finding& finding = (*findings)[position];
        const Scope scope{position};
        const bool mild = finding.kind == analysis::LintKind::unused_terrain;
        if (wrapped_choice(mild ? icon::info : icon::warning,
                           mild ? colors().faint : render::ink::zone, finding.message) &&
            finding.at) {
            checks.show_cell(*finding.at);
        }
    }
    if (findings->size() > most_check_rows) {
        note(fmt::format("And {} more, which the check command prints.",
                         findings->size() - most_check_rows));
    }
}

} // namespace

void draw_checks_page(Checks& checks, editor::Regions& regions) {
    Editor& editor = checks.editor();
    if (checks.is_resting()) {
        note("Checks rest while the board shows as one team knows it: they would give its hidden "
             "enemies away.");
        return;
    }
    heading("Pinned checks");
    draw_expectation_list(editor, checks);
    draw_pin_choice(checks);
    ImGui::Separator();
    heading("Regions");
    draw_region_list(regions);
    ImGui::Separator();
    heading("Warnings");
    const Scope scope{"lint"};
    draw_finding_list(checks);
}

bool draw_checks_badge(const Checks& checks) {
    Editor& editor = checks.editor();
    const std::size_t total = editor.map().expectations.size();
    const std::size_t failures = checks.failures();
    std::string label = fmt::format("{} {}", icon::check, total);
    std::string help = "Every check holds";
    render::Rgba color = colors().good;
    if (failures > 0) {
        label = failures < 100 ? fmt::format("{} failing", failures) : "99+ failing";
        help = fmt::format("{} of {} checks fail", failures, total);
        color = colors().problem;
    } else if (checks.is_resting()) {
        label = fmt::format("{} {}", icon::pause, total);
        help = "Checks rest while units are out of sight";
        color = colors().faint;
    } else if (!checks.results()) {
        help = total == 0 ? "No checks yet: right-click a cell to pin one" : "Checking...";
        color = colors().faint;
    }
    // A fixed width keeps the toolbar, and so the canvas, still while a stroke changes the count.
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    const bool clicked = button(label, px(80));
    ImGui::PopStyleColor();
    mark("expectations badge");
    tooltip(help);
    return clicked;
}

} // namespace rangelab::ui
