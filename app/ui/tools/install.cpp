#include "editor/tools/edge_tool.hpp"
#include "editor/tools/height_tool.hpp"
#include "editor/tools/link_tool.hpp"
#include "ui/features.hpp"
#include "ui/planning/preset_dialog.hpp"
#include "ui/shell/bars.hpp"
#include "ui/tools/ground_panels.hpp"

namespace rangelab::ui {

void install_ground_features(Workbench& bench) {
    Editor& editor = bench.editor();
    const auto add_panel = [&](const editor::Tool& tool, const char* title, void (*draw)(Editor&)) {
        bench.slots().sections.push_back(
            {.title = title,
             .order = 50,
             .draw = [&editor, draw] { draw(editor); },
             .visible = [&editor, &tool] { return &editor.tool() == &tool; }});
    };
    add_panel(editor.add_tool<editor::EdgeTool>(), "Edges", draw_edge_panel);
    add_panel(editor.add_tool<editor::LinkTool>(), "Links", draw_link_panel);
    add_panel(editor.add_tool<editor::HeightTool>(), "Heights", draw_height_panel);
    bench.slots().tool_options["height"] = [&editor] { draw_brush_options(editor); };
    install_preset_dialog(bench);
}

} // namespace rangelab::ui
