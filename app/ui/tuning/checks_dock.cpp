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

/// The row that the list last scrolled to. It follows a new one, and otherwise scrolls freely.
struct FollowedCheck : editor::Tab::State {
    std::optional<std::size_t> position;
};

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

void draw_expectation_list(Editor& editor, Checks& checks) {
    const auto results = checks.results();
    if (editor.map().expectations.empty()) {
        note("Right-click a cell to pin a check: something that must stay true after every edit.");
    }
    std::optional<std::size_t>& followed = editor.tab().state<FollowedCheck>().position;
    std::optional<std::size_t> wanted = checks.opened_entry();
    // A row can edit the map, so the list is read afresh for each.
    for (std::size_t position = 0; position < editor.map().expectations.size(); ++position) {
        const Expectation expectation = editor.map().expectations[position];
        const bool checked = results && position < results->size() &&
                             (*results)[position].expectation == expectation;
        const analysis::Outcome* outcome = checked ? &(*results)[position].outcome : nullptr;
        const bool failed = checked && !outcome->passed;
        wanted = failed ? wanted.value_or(position) : wanted;
        if (wanted == position && followed != position) {
            ImGui::SetScrollY(ImGui::GetCursorPosY() - ImGui::GetStyle().WindowPadding.y);
        }
        if (position < most_check_rows || failed) {
            draw_expectation_row(checks, position, expectation, outcome);
        }
    }
    followed = results ? wanted : followed;
    if (editor.map().expectations.size() > most_check_rows) {
        note(fmt::format("Past the first {}, only those that fail are listed.", most_check_rows));
    }
}

} // namespace

void draw_checks_dock(Checks& checks) {
    if (checks.is_resting()) {
        note("Checks rest while the board shows as one team knows it: they would give its hidden "
             "enemies away.");
        return;
    }
    draw_expectation_list(checks.editor(), checks);
    draw_pin_choice(checks);
}

Gist checks_gist(const Checks& checks) {
    const std::size_t total = checks.editor().map().expectations.size();
    if (const std::size_t failures = checks.failures(); failures > 0) {
        return {fmt::format("{} failing, of {}", failures, total), colors().problem};
    }
    if (total == 0 || !checks.results()) {
        return {total == 0 ? "none yet" : checks.is_resting() ? "resting" : "checking..."};
    }
    return {total == 1 ? "1 holds" : fmt::format("all {} hold", total), colors().good};
}

void draw_checks_badge(const Checks& checks) {
    const Gist gist = checks_gist(checks);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(gist.color.value_or(colors().faint)));
    // A fixed width keeps the toolbar, and so the canvas, still while a stroke changes the count.
    const bool clicked = button(gist.words, px(132));
    ImGui::PopStyleColor();
    tooltip("Checks");
    if (clicked) {
        checks.editor().show_page(editor::checks_dock);
    }
}

} // namespace rangelab::ui
