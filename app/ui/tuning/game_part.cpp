#include "editor/tuning/dump_debugger.hpp"
#include "editor/tuning/why.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

std::string dump_verdict(const analysis::DumpDiagnosis& diagnosis) {
    const std::size_t cells = diagnosis.mismatches.size();
    return cells == 0 ? "matches this range" : "differs in " + base::counted(cells, "cell");
}

void draw_suspects(Editor& editor, const std::vector<analysis::Suspect>& suspects) {
    if (suspects.empty()) {
        note("No single change brings them closer. Is it the same unit, on the same cell?");
        return;
    }
    const bool explained = suspects.front().mismatches_left == 0;
    note(explained ? "Any one of these explains the whole difference. Click to try it here."
                   : "No single change explains it all. These come closest; click to try one.");
    for (const analysis::Suspect& suspect : suspects) {
        const std::string rest =
            explained ? "" : fmt::format(" (leaves {})", suspect.mismatches_left);
        if (wrapped_choice(icon::wand, colors().accent, describe(suspect.change) + rest)) {
            editor::make_change(editor, suspect.change);
        }
    }
}

} // namespace

void draw_game_part(editor::DumpDebugger& debugger) {
    Editor& editor = debugger.editor();
    action_button(editor, "analyse.dump", -1);
    if (!debugger.is_on()) {
        note("Have your game write one unit's range, as CSV of x, y and cost or as the JSON of the "
             "range command. The map then shows where the two differ, and this page which rule "
             "would explain it.");
    } else if (const auto diagnosis = debugger.diagnosis()) {
        paragraph("The game's range " + dump_verdict(*diagnosis) + ".");
        if (!diagnosis->mismatches.empty()) {
            draw_suspects(editor, diagnosis->suspects);
        }
    } else if (editor.picture().readings.range) {
        draw_job(debugger.job());
    } else {
        note("Select the unit whose range the game dumped.");
    }
}

void draw_game_banner(editor::DumpDebugger& debugger) {
    if (!debugger.is_on()) {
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
