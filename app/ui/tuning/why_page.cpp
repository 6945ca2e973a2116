#include "editor/tuning/why.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <rangelab/edits/plain_words.hpp>

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

void draw_fix_list(editor::Why& why) {
    Editor& editor = why.editor();
    const auto fixes = why.fixes();
    if (!fixes) {
        note("Trying single changes...");
        return;
    }
    if (fixes->empty()) {
        note("No single change was found that makes it reachable.");
        return;
    }
    note(editor.tab().pinned ? "Any one of these makes it reachable; click it."
                             : "Any one of these makes it reachable. Click the cell to keep it "
                               "here, then click a change to apply it.");
    for (const analysis::Fix& fix : *fixes) {
        if (wrapped_choice(icon::wand, colors().accent, plain_words(fix.change))) {
            editor::make_change(editor, fix.change);
        }
        tooltip(fmt::format("The cell then costs {}.", to_string(fix.cost)));
    }
}

void draw_charge_row(const analysis::BilledStep& step, const analysis::Charge& charge,
                     bool affordable) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (&charge == &step.charges.front()) {
        text(to_string(step.cell) +
                 (step.turn == Turn{} ? "" : fmt::format(", turn {}", step.turn.number)),
             colors().faint);
    }
    ImGui::TableNextColumn();
    text(charge.what);
    ImGui::SameLine();
    text(elided(charge.plain_source, ImGui::GetContentRegionAvail().x), colors().faint);
    tooltip(charge.plain_source);
    ImGui::TableNextColumn();
    text(charge.kind == analysis::ChargeKind::ending ? "" : "+" + to_string(charge.cost));
    ImGui::TableNextColumn();
    if (&charge == &step.charges.back()) {
        text(to_string(step.running), affordable ? colors().text : colors().problem);
    }
}

void draw_bill_table(const analysis::Explanation& why, Cost budget) {
    constexpr std::size_t most_steps = 200;
    heading(why.reachable() ? "The bill" : "The cheapest route");
    if (ImGui::BeginTable("bill", 4, ImGuiTableFlags_SizingFixedFit)) {
        ImGui::TableSetupColumn("cell");
        ImGui::TableSetupColumn("item", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("cost");
        ImGui::TableSetupColumn("total");
        for (const auto& step : std::span{why.bill}.first(std::min(why.bill.size(), most_steps))) {
            for (const analysis::Charge& charge : step.charges) {
                draw_charge_row(step, charge,
                                why.reachable() || step.turn != Turn{} || step.running <= budget);
            }
        }
        ImGui::EndTable();
    }
    if (why.bill.size() > most_steps) {
        note(fmt::format("And {} more steps, which the explain command prints.",
                         why.bill.size() - most_steps));
    }
}

} // namespace

void draw_why_page(editor::Why& feature) {
    Editor& editor = feature.editor();
    const editor::Picture& picture = editor.picture();
    const auto why = picture.readings.explanation;
    const auto range = picture.readings.range;
    if (!why || !range) {
        note(picture.view.target && editor.live_readings().is_pending()
                 ? "Looking for a route..."
                 : "Select a unit, then point at any cell to see what it costs, or why it is out "
                   "of reach.");
        return;
    }
    text(why->reachable() ? icon::check : icon::ban,
         why->reachable() ? colors().good : colors().problem);
    ImGui::SameLine();
    paragraph(fmt::format("{}: {}", to_string(why->target), why->sentence));
    if (!why->reachable()) {
        draw_fix_list(feature);
    }
    if (button("Copy the answer")) {
        feature.copy_answer();
    }
    tooltip("As text, for a message or a bug report.");
    ImGui::SameLine();
    if (button("Send it...")) {
        feature.send_answer();
    }
    tooltip("With the map: as a picture, a page or a link.");
    if (!why->bill.empty()) {
        ImGui::Separator();
        draw_bill_table(*why, range->field.budget());
    }
}

} // namespace rangelab::ui
