#include "ui/tools/tool_options.hpp"

#include "editor/features.hpp"
#include "ui/kit/fields.hpp"

namespace rangelab::ui {
namespace {

void draw_brush_options(Editor& editor) {
    edits::Brush& brush = editor.tab().palette.brush;
    row("Size", 36);
    ImGui::SetNextItemWidth(px(40));
    brush.size =
        whole_field("Brush size", brush.size, 1, edits::Brush::largest).value_or(brush.size);
    tooltip("Cells across  ([ and ])");
    ImGui::SameLine();
    checkbox("Round", brush.round);
}

void draw_scatter_options(editor::ScatterTool& tool) {
    row("Size", 36);
    ImGui::SetNextItemWidth(px(36));
    tool.brush.size = whole_field("Scatter size", tool.brush.size, 1, edits::Brush::largest)
                          .value_or(tool.brush.size);
    ImGui::SameLine();
    row("Cover %", 62);
    ImGui::SetNextItemWidth(px(36));
    tool.percent = whole_field("Scatter cover", tool.percent, 1, 100).value_or(tool.percent);
    tooltip("How many cells in a hundred one stroke paints");
}

void draw_turning_icons(Editor& editor) {
    action_icon(editor, "turn.flip_across");
    for (const char* id : {"turn.flip_down", "turn.left", "turn.right"}) {
        ImGui::SameLine(0, px(1));
        action_icon(editor, id);
    }
}

void draw_selection_options(Editor& editor) {
    draw_turning_icons(editor);
    ImGui::SameLine();
    checkbox("Leave void", editor.tab().palette.leaves_void);
    tooltip("Cutting, clearing and moving leave holes in place of plain ground");
}

} // namespace

std::optional<edits::SymmetryKind> symmetry_field(std::string_view name,
                                                  edits::SymmetryKind current) {
    std::vector<std::string_view> labels;
    for (const editor::SymmetryChoice& choice : editor::symmetry_choices()) {
        labels.push_back(choice.label);
    }
    return enum_field(name, current, labels);
}

void install_tool_options(Shell& shell) {
    Editor& editor = shell.editor;
    const auto draw_symmetry = [&editor] {
        edits::SymmetryKind& kind = editor.tab().palette.symmetry;
        ImGui::SetNextItemWidth(px(172));
        kind = symmetry_field("Symmetry", kind).value_or(kind);
        tooltip("Symmetry  (M)",
                "Repeats what you paint and place. Repeated units go to an enemy team.");
    };
    shell.slots.toolbar.push_back({.draw = draw_symmetry, .visible = [&editor] {
                                       return !editor.tool().info().aims ||
                                              editor.tab().palette.symmetry !=
                                                  edits::SymmetryKind::none;
                                   }});
    auto& options = shell.slots.tool_options;
    editor::Toolbox& tools = shell.features.tools;
    for (const char* tool : {"brush", "erase", "line", "height"}) {
        options[tool] = [&editor] { draw_brush_options(editor); };
    }
    options["rectangle"] = [&tools] { checkbox("Filled", tools.rectangle.filled); };
    options["ellipse"] = [&tools] { checkbox("Filled", tools.ellipse.filled); };
    options["scatter"] = [&tools] { draw_scatter_options(tools.scatter); };
    options["stamp"] = [&editor] { draw_turning_icons(editor); };
    for (const char* tool : {"box_select", "wand", "same_terrain"}) {
        options[tool] = [&editor] { draw_selection_options(editor); };
    }
}

} // namespace rangelab::ui
