#include "editor/tuning/cell_report.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {

Gist cell_gist(const Editor& editor) {
    const std::optional<Cell> cell = editor.tab().inspected();
    if (!cell) {
        return {};
    }
    return {to_string(*cell) + (cell == editor.tab().pinned ? ", pinned: Esc lets go" : "")};
}

void draw_cell_dock(const Editor& editor) {
    const std::optional<Cell> cell = editor.tab().inspected();
    if (!cell) {
        note("Point at the map to see what a cell costs, and why.");
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, px(2)});
    for (const editor::Fact& fact : facts_about(editor.picture(), *cell)) {
        text(fact.label, colors().faint);
        ImGui::SameLine(px(82));
        paragraph(fact.value);
    }
    ImGui::PopStyleVar();
}

} // namespace rangelab::ui
