#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {

void draw_regions_page(editor::Regions& regions) {
    Editor& editor = regions.editor();
    for (std::size_t position = 0; position < editor.map().regions.size(); ++position) {
        const io::RegionId id = editor.map().regions[position].id;
        const Scope scope{position};
        ImGui::SetNextItemWidth(-3 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
        if (const auto name = text_field("name of " + id.text(), id.text())) {
            regions.rename(id, *name);
        }
        ImGui::SameLine();
        if (icon_button(icon::select, "Select " + id.text())) {
            regions.select(id);
        }
        ImGui::SameLine();
        {
            const DisabledIf disabled{editor.tab().selection.empty()};
            if (icon_button(icon::pencil, "Give " + id.text() + " the selected cells")) {
                regions.reshape_to_selection(id);
            }
        }
        ImGui::SameLine();
        if (icon_button(icon::trash, "Remove " + id.text())) {
            regions.remove(id);
        }
    }
    if (editor.tab().selection.empty()) {
        note("Select cells with R or W to make a region of them: a named place that checks can "
             "speak of.");
    } else {
        action_button(editor, "region.make", -1);
    }
}

} // namespace rangelab::ui
