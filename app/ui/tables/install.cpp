#include "ui/features.hpp"
#include "ui/planning/map_dialogs.hpp"
#include "ui/shell/bars.hpp"
#include "ui/tables/cost_page.hpp"
#include "ui/tables/rules_page.hpp"
#include "ui/tables/unit_panel.hpp"
#include "ui/tools/palettes.hpp"

namespace rangelab::ui {

void install_panels(Workbench& bench) {
    Editor& editor = bench.editor();
    Slots& slots = bench.slots();
    slots.sections.push_back({"Terrain", 100, [&] { draw_terrain_palette(editor); }});
    slots.sections.push_back({"Place", 200, [&] {
                                  draw_unit_palette(editor);
                                  draw_object_palette(editor);
                              }});
    slots.pages.push_back({"Costs", 100, [&] { draw_cost_page(editor); }});
    slots.pages.push_back({"Rules", 200, [&] { draw_rules_page(editor); }});
    slots.pages.push_back({"Unit", 300, [&] { draw_unit_page(editor); }});
    for (const char* tool : {"brush", "erase"}) {
        slots.tool_options[tool] = [&] { draw_brush_options(editor); };
    }
    for (const auto& [side, order] : {std::pair{std::string{"left"}, 710}, {"right", 720}}) {
        editor.actions().add(
            {.id = "view.panel_" + side,
             .label = "Panel on the " + side,
             .menu = "View",
             .order = order,
             .run = [&editor, name = side] { editor.settings().collapsed[name] ^= true; },
             .checked = [&editor, name = side] { return !editor.settings().collapsed[name]; }});
    }
    install_map_dialogs(bench);
}

} // namespace rangelab::ui
