#include "editor/tuning/checks.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

using editor::Checks;
using io::Expectation;
using io::ExpectationKind;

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
        tooltip("Takes along every expectation about " + gone.text());
    };
    if (orphan.kind == ExpectationKind::safe) {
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

void draw_expectation_fields(Checks& checks, std::size_t position, const Expectation& original) {
    constexpr float label_width = 84;
    Expectation edited = original;
    if (edited.kind != ExpectationKind::safe) {
        row("Turns", label_width);
        edited.turns.number =
            whole_field("Expected turns", edited.turns.number, 1, io::expectation_turn_limit.number)
                .value_or(edited.turns.number);
    }
    if (edited.kind == ExpectationKind::reach) {
        row("Exact cost", label_width);
        if (const auto typed = optional_cost_field("Expected cost", edited.cost,
                                                   {.may_block = false, .may_clear = true})) {
            edited.cost = typed->cost;
        }
    }
    row("Note", label_width);
    edited.note =
        text_field("Expectation note", edited.note, "Why it matters").value_or(edited.note);
    if (button("Remove the expectation")) {
        checks.remove(position);
    } else if (edited != original) {
        checks.adjust(position, edited);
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
        draw_expectation_fields(checks, position, expectation);
    }
    if (failed) {
        paragraph(outcome->found, colors().problem);
        if (checks.is_orphan(expectation)) {
            draw_orphan_choices(checks, position, expectation);
        }
    }
    ImGui::Unindent(px(22));
}

void draw_expectation_list(Editor& editor, Checks& checks) {
    const auto results = checks.results();
    if (editor.map().expectations.empty()) {
        note("Right-click a cell to pin what must stay true of it. Expectations are saved in the "
             "map and checked after every edit.");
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

void draw_checks_page(Checks& checks) {
    Editor& editor = checks.editor();
    if (checks.is_resting()) {
        note("Checks rest while the board shows as one team knows it: they would give its hidden "
             "enemies away.");
        return;
    }
    heading("Expectations");
    draw_expectation_list(editor, checks);
    ImGui::Separator();
    heading("Lint");
    const Scope scope{"lint"};
    draw_finding_list(checks);
}

bool draw_checks_badge(const Checks& checks) {
    Editor& editor = checks.editor();
    const std::size_t total = editor.map().expectations.size();
    const std::size_t failures = checks.failures();
    std::string label = fmt::format("{} {}", icon::check, total);
    std::string help = "Every expectation holds";
    render::Rgba color = colors().good;
    if (failures > 0) {
        label = fmt::format("{} {}/{}", icon::warning, failures, total);
        help = fmt::format("{} of {} expectations fail", failures, total);
        color = colors().problem;
    } else if (checks.is_resting()) {
        label = fmt::format("{} {}", icon::pause, total);
        help = "Checks rest while units are out of sight";
        color = colors().faint;
    } else if (!checks.results()) {
        help = total == 0 ? "No expectations yet: right-click a cell to pin one" : "Checking...";
        color = colors().faint;
    }
    // A fixed width keeps the toolbar, and so the canvas, still while a stroke changes the count.
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    const bool clicked = button(label, px(66));
    ImGui::PopStyleColor();
    mark("expectations badge");
    tooltip(help);
    return clicked;
}

} // namespace rangelab::ui
