#include "editor/features.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/presenting/presenting_parts.hpp"

namespace rangelab::ui {
namespace {

void draw_tour_banner(editor::Tour& tour) {
    using Exercise = editor::Tour::Exercise;
    const std::optional<Exercise> exercise = tour.exercise();
    if (!exercise) {
        return;
    }
    const auto [title, words] = editor::Tour::guidance(*exercise);
    ImGui::AlignTextToFramePadding();
    heading(title);
    if (exercise == Exercise::import_level) {
        ImGui::SameLine(0, px(16));
        if (primary_button("Import the sample level")) {
            tour.editor().attempt([&] { tour.import_sample(); });
        }
    }
    if (exercise != Exercise::finished) {
        ImGui::SameLine(0, px(16));
        if (button("Skip this")) {
            tour.go_on();
        }
    }
    align_right(ImGui::GetFrameHeight());
    if (icon_button(icon::close, "End the tour")) {
        tour.end();
    }
    paragraph(words);
}

} // namespace

void install_tour_banner(Shell& shell) {
    shell.slots.banners.emplace_back([&shell] { draw_tour_banner(shell.features.tour); });
}

} // namespace rangelab::ui
