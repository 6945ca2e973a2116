#include "editor/features.hpp"
#include "ui/tables/cost_page.hpp"
#include "ui/tables/roster_page.hpp"
#include "ui/tables/rules_page.hpp"
#include "ui/tables/unit_panel.hpp"

namespace rangelab::ui {

void install_tables(Shell& shell) {
    Editor& editor = shell.editor;
    Slots& slots = shell.slots;
    slots.summary = [&] { draw_mover_summary(editor); };
    slots.pages.push_back({"Costs", 100, [&] { draw_cost_page(editor); }});
    slots.pages.push_back({"Rules", 200, [&] { draw_rules_page(editor); }});
    slots.pages.push_back({"Unit", 300, [&] { draw_unit_page(editor); }});
    slots.pages.push_back({"Roster", 310, [&] { draw_roster_page(shell.features.roster); }});
    editor.actions().add({.id = "view.roster",
                          .label = "List of units",
                          .menu = "View",
                          .order = 600,
                          .help = "Find units, and change several at once.",
                          .run = [&] { editor.show_page("Roster"); }});
}

} // namespace rangelab::ui
