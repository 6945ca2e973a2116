#include "ui/shell/inspector.hpp"

#include "editor/tuning/cell_report.hpp"
#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

void draw_inspector(Shell& shell) {
    const editor::Tab& tab = shell.editor.tab();
    const std::optional<Cell> cell = tab.inspected();
    if (!cell) {
        heading("Cell");
        note("Point at the map to see what a cell costs, and why.");
        return;
    }
    heading("Cell " + to_string(*cell));
    if (cell == tab.pinned) {
        ImGui::SameLine();
        text(icon::pin, colors().faint);
        tooltip("Pinned. Esc lets go of it.");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, px(2)});
    for (const editor::Fact& fact : facts_about(shell.editor.picture(), *cell)) {
        text(fact.label, colors().faint);
        ImGui::SameLine(px(82));
        paragraph(fact.value);
    }
    ImGui::PopStyleVar();
}

} // namespace rangelab::ui
