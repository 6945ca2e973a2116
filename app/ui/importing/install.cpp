#include "editor/features.hpp"
#include "ui/importing/import_dialog.hpp"
#include "ui/importing/send_dialog.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {
namespace {

void draw_link_status(const editor::LinkStatus& status) {
    if (!status.problem.empty()) {
        text("Cannot be imported", colors().problem);
        tooltip(status.problem, "The map stays as it was until the source can be read again.");
    } else if (status.paused) {
        text("Not following changes", colors().faint);
    } else if (status.differs) {
        text("The source has changed", colors().problem);
        tooltip("Import again to bring its changes in.", "The work done here stays.");
    } else {
        text("Following changes", colors().good);
        tooltip("Save it in the other tool, and it is imported again.");
    }
}

void draw_source_section(const editor::LiveLink& live_link) {
    Editor& editor = live_link.editor();
    const io::SourceLink& link = *editor.map().source;
    const std::string& level = link.mapping.level;
    const float icon_room = action_icon_width() + px(4);
    ImGui::AlignTextToFramePadding();
    text(elided(editor::source_name(link) + (level.empty() ? "" : ", " + level),
                ImGui::GetContentRegionAvail().x - icon_room));
    tooltip(link.path, level);
    align_right(action_icon_width());
    action_icon(editor, "source.follow");
    draw_link_status(live_link.status());
    action_button(editor, "source.mapping", -2 * icon_room);
    for (const std::string_view action : {"source.import", "source.send"}) {
        ImGui::SameLine(0, px(4));
        action_icon(editor, action);
    }
}

} // namespace

void install_importing(Shell& shell) {
    Editor& editor = shell.editor;
    editor::ImportPlanner& planner = shell.features.importer;
    shell.slots.sections.push_back(
        {.title = "Source",
         .order = 50,
         .draw = [&shell] { draw_source_section(shell.features.live_link); },
         .visible = [&editor] { return editor.map().source && !editor.tab().in_sandbox(); }});
    shell.slots.windows.emplace_back(
        [&planner, shown = std::make_shared<ImportDialog>()] { shown->draw(planner); });
    shell.slots.windows.emplace_back([&shell] { draw_send_dialog(shell.features.cost_sender); });
}

} // namespace rangelab::ui
