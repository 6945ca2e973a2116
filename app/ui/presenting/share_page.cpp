#include "ui/kit/widgets.hpp"
#include "ui/presenting/presenting_parts.hpp"

namespace rangelab::ui {
namespace {

void draw_way_to_share(Editor& editor, std::string_view action_id) {
    action_button(editor, action_id, -1);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(2));
    note(editor.actions()[action_id].help);
    ImGui::Spacing();
}

void draw_share_page(Editor& editor) {
    for (const editor::Action* action : editor.actions().in_menu("File")) {
        if (action->menu == "File/Share") { // Which of these there are depends on the host.
            draw_way_to_share(editor, action->id);
        }
    }
    for (const char* id : {"export.html", "export.png", "export.svg", "export.gif"}) {
        draw_way_to_share(editor, id);
    }
}

} // namespace

void install_share_page(Shell& shell) {
    add_page(shell, "Share", [&shell] { draw_share_page(shell.editor); },
             {.id = "show.share",
              .label = "Share the view",
              .menu = "Show",
              .order = 290,
              .icon = icon::upload,
              .help = "Send what is on the map as a picture, a page or a link."});
}

} // namespace rangelab::ui
