#include "editor/features.hpp"
#include "ui/tools/ground_panels.hpp"
#include "ui/tools/palettes.hpp"
#include "ui/tools/tool_options.hpp"

namespace rangelab::ui {

void install_tools(Shell& shell) {
    Editor& editor = shell.editor;
    editor::Toolbox& tools = shell.features.tools;
    std::vector<Panel>& sections = shell.slots.sections;
    const auto add_panel = [&](const editor::Tool& tool, const char* title, void (*draw)(Editor&)) {
        sections.push_back({.title = title,
                            .order = 50,
                            .draw = [&editor, draw] { draw(editor); },
                            .visible = [&editor, &tool] { return &editor.tool() == &tool; }});
    };
    add_panel(tools.edge, "Edges", draw_edge_panel);
    add_panel(tools.link, "Links", draw_link_panel);
    add_panel(tools.height, "Heights", draw_height_panel);
    sections.push_back({"Terrain", 100, [&] { draw_terrain_palette(editor); }});
    sections.push_back({"Place", 200, [&] {
                            draw_unit_palette(editor);
                            draw_object_palette(editor);
                        }});
    install_tool_options(shell);
}

} // namespace rangelab::ui
