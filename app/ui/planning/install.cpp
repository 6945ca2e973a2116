#include "editor/tools/editing_features.hpp"
#include "ui/features.hpp"
#include "ui/planning/planner_dialog.hpp"
#include "ui/tables/roster_page.hpp"
#include "ui/tools/tool_options.hpp"

namespace rangelab::ui {

void install_editing(Workbench& bench) {
    Editor& editor = bench.editor();
    add_editing_features(editor);
    install_editing_tool_options(bench);
    bench.slots().pages.push_back({"Roster", 310, [&editor] { draw_roster_page(editor); }});
    editor.actions().add({.id = "view.roster",
                          .label = "List of units",
                          .menu = "View",
                          .order = 600,
                          .help = "Find units, and change several at once.",
                          .run = [&bench] { bench.show_page("Roster"); }});
    bench.slots().windows.emplace_back(
        [&editor, dialog = std::make_shared<PlannerDialog>()] { dialog->draw(editor); });
}

} // namespace rangelab::ui
