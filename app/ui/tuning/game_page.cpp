#include "editor/tuning/dump_debugger.hpp"
#include "editor/tuning/why.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

std::string dump_subject(const analysis::DumpDiagnosis& diagnosis) {
    return diagnosis.kind == analysis::DumpKind::range ? "range" : "threat";
}

std::string dump_verdict(const analysis::DumpDiagnosis& diagnosis) {
    const std::size_t cells = diagnosis.mismatches.size();
    return cells == 0 ? "matches this " + dump_subject(diagnosis)
                      : "differs in " + base::counted(cells, "cell");
}

void draw_dump_kinds(editor::DumpDebugger& debugger) {
    using enum analysis::DumpKind;
    if (!debugger.dump()->may_be(team_threat)) {
        return;
    }
    text("It is of");
    for (const auto& [kind, label] : {std::pair{range, "A range"},
                                      {unit_threat, "A unit's threat"},
                                      {team_threat, "A team's threat"}}) {
        if (debugger.dump()->may_be(kind)) {
            continue_line(chip_width(label));
            if (chip(label, debugger.dump()->kind == kind)) {
                debugger.read_as(kind);
            }
        }
    }
}

void draw_suspect(Editor& editor, const analysis::DumpDiagnosis& diagnosis,
                  const analysis::Suspect& suspect) {
    for (const analysis::Cause& cause : suspect.causes) {
        std::string label = (&cause == suspect.causes.data() ? "" : "and: ") +
                            (cause.change ? plain_words(*cause.change) : cause.wording);
        if (suspect.mismatches_left > 0) {
            label += fmt::format(" (leaves {})", suspect.mismatches_left);
        }
        if (!wrapped_choice(cause.change ? icon::wand : icon::search, colors().accent, label)) {
            continue;
        }
        if (cause.change) {
            editor::make_change(editor, *cause.change);
        } else {
            editor.tab().pinned = suspect.proof;
        }
    }
    ImGui::Indent(px(22));
    for (const std::string& line : details_of(diagnosis, suspect)) {
        note(line);
    }
    ImGui::Unindent(px(22));
}

void draw_diagnosis(Editor& editor, const analysis::DumpDiagnosis& diagnosis) {
    paragraph(fmt::format("The game's {} {}.", dump_subject(diagnosis), dump_verdict(diagnosis)));
    for (const std::string& line : diagnosis.notes) {
        note(line);
    }
    if (diagnosis.mismatches.empty()) {
        return;
    }
    paragraph(std::string{suspects_heading(diagnosis)} + (diagnosis.suspects.empty() ? "." : ":"));
    for (std::size_t position = 0; position < diagnosis.suspects.size(); ++position) {
        const Scope scope{position};
        ImGui::Separator();
        draw_suspect(editor, diagnosis, diagnosis.suspects[position]);
    }
    if (!diagnosis.suspects.empty()) {
        ImGui::Separator();
        note("Click a change to try it here, or a mistake to pin the cell that proves it.");
    }
    if (diagnosis.doubts_start) {
        paragraph(analysis::start_question);
    }
}

} // namespace

void draw_game_page(editor::DumpDebugger& debugger) {
    Editor& editor = debugger.editor();
    action_button(editor, "analyse.dump", -1);
    if (debugger.dump() == nullptr) {
        note("Have your game write a unit's range or a team's threat, as CSV of x, y and cost or "
             "as JSON. The map then shows where the two differ, and this page which rule or bug "
             "would explain it. Both follow the file as the game writes it again.");
        if (const std::string awaited = debugger.file_name(); !awaited.empty()) {
            note(awaited + " is read as soon as it is there.");
        }
        return;
    }
    draw_dump_kinds(debugger);
    if (const auto diagnosis = debugger.diagnosis()) {
        draw_diagnosis(editor, *diagnosis);
    } else if (editor.picture().readings.range) {
        draw_job(debugger.job());
    } else {
        note("Select the unit that the dump is of, or one of its team.");
    }
}

void draw_game_banner(editor::DumpDebugger& debugger) {
    if (debugger.dump() == nullptr) {
        return;
    }
    if (icon_button(icon::refresh, "Read the dump again")) {
        debugger.reload();
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(debugger.file_name() +
         (debugger.diagnosis() ? " " + dump_verdict(*debugger.diagnosis()) : ""));
    if (banner_close_button("Close the dump")) {
        debugger.close();
    }
}

} // namespace rangelab::ui
