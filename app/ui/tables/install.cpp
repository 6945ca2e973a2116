#include "editor/features.hpp"
#include "ui/tables/cost_page.hpp"
#include "ui/tables/crossings_page.hpp"
#include "ui/tables/name_dialog.hpp"
#include "ui/tables/passing_page.hpp"
#include "ui/tables/roster_page.hpp"
#include "ui/tables/rules_page.hpp"
#include "ui/tables/unit_panel.hpp"

namespace rangelab::ui {

void install_tables(Shell& shell) {
    Editor& editor = shell.editor;
    shell.slots.summary = [&] { draw_mover_summary(editor); };
    add_page(shell, "Costs", [&] { draw_cost_page(editor, shell.features.fitter); },
             {.id = "map.costs",
              .label = "Cost table",
              .menu = "Map",
              .order = 10,
              .help = "Each profile's move, and what each terrain costs it."});
    editor.actions().add({.id = "map.filter_costs",
                          .label = "Find in the cost table",
                          .icon = icon::search,
                          .shortcuts = {editor::shortcut("Ctrl+F")},
                          .help = "Narrow the table to some terrains and profiles, and type in it.",
                          .run = [&] { filter_cost_page(editor); }});
    shell.slots.windows.emplace_back([&] { draw_name_dialog(editor); });
    add_page(shell, "Rules", [&] { draw_rules_page(editor); },
             {.id = "map.rules",
              .label = "Movement rules",
              .menu = "Map",
              .order = 20,
              .icon = icon::rules,
              .help = "Allies, enemies, zones of control, diagonals and heights."});
    add_page(shell, "Passing", [&] { draw_passing_page(editor); },
             {.id = "map.passing",
              .label = "Who may pass whom",
              .menu = "Map",
              .order = 30,
              .help = "Who may pass whom, by profile and tag."});
    add_page(shell, "Crossings", [&] { draw_crossings_page(editor); },
             {.id = "map.crossings",
              .label = "Roads, moats and shores",
              .menu = "Map",
              .order = 40,
              .help = "Price a step from one ground onto another."});
    add_page(shell, "Unit", [&] { draw_unit_page(editor); },
             {.id = "view.unit",
              .label = "The selected unit or object",
              .menu = "View",
              .order = 590,
              .help = "Edit the selected unit or object."});
    add_page(shell, "Roster", [&] { draw_roster_page(shell.features.roster); },
             {.id = "view.roster",
              .label = "List of units",
              .menu = "View",
              .order = 595,
              .help = "Find units, and change several at once."});
}

} // namespace rangelab::ui
