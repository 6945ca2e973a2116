#include "editor/features.hpp"
#include "ui/tables/cost_page.hpp"
#include "ui/tables/crossings_page.hpp"
#include "ui/tables/passing_page.hpp"
#include "ui/tables/rare_controls.hpp"
#include "ui/tables/roster_page.hpp"
#include "ui/tables/rules_page.hpp"
#include "ui/tables/unit_panel.hpp"

namespace rangelab::ui {
namespace {

/// A page that has a place on the strip only while the map uses it, or its action has opened it.
void add_rare_page(Shell& shell, std::string_view title, void (*draw)(Editor&),
                   bool editor::KeysInUse::* key, editor::Action opener) {
    Editor& editor = shell.editor;
    shell.slots.pages.push_back({.title = std::string{title},
                                 .order = 210,
                                 .draw = [&editor, draw] { draw(editor); },
                                 .visible =
                                     [&editor, title, key] {
                                         return editor.page() == title ||
                                                editor::keys_in_use(editor.scenario()).*key;
                                     }});
    opener.menu = "Map";
    opener.order = 120;
    opener.run = [&editor, title] { editor.show_page(title); };
    editor.actions().add(std::move(opener));
}

} // namespace

void install_tables(Shell& shell) {
    Editor& editor = shell.editor;
    Slots& slots = shell.slots;
    slots.summary = [&] { draw_mover_summary(editor); };
    slots.pages.push_back({"Costs", 100, [&] { draw_cost_page(editor, shell.features.fitter); }});
    slots.pages.push_back({"Rules", 200, [&] { draw_rules_page(editor); }});
    add_rare_page(shell, passing_page, draw_passing_page, &editor::KeysInUse::meets,
                  {.id = "map.passing",
                   .label = "Who may pass whom",
                   .help = "Let each profile treat allies and enemies by their tags."});
    add_rare_page(
        shell, crossings_page, draw_crossings_page, &editor::KeysInUse::transitions,
        {.id = "map.crossings",
         .label = "Roads, moats and shores",
         .help =
             "Price a step by the ground that it leaves as well as the ground that it enters."});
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
