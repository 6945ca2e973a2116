#include "editor/features.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/presenting/presenting_parts.hpp"
#include "ui/shell/job_widgets.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

using editor::ExportChoices;
using editor::Exporter;
using render::ExportFormat;

void either_or(std::string_view label, bool& first, std::string_view one, std::string_view other) {
    row(label);
    first = chip(one, first) || first;
    ImGui::SameLine();
    first = !chip(other, !first) && first;
}

void draw_picture_choices(const Editor& editor, Exporter& exporter) {
    ExportChoices& choices = exporter.choices;
    either_or("Show", choices.whole_map, "The whole map", "The view");
    row("Cell size");
    ImGui::SetNextItemWidth(px(70));
    if (const auto size = whole_field("Cell size", exporter.chosen_cell_size(), 1,
                                      render::ExportRequest::largest_cell)) {
        choices.cell = size;
    }
    const render::WorldBox extent = editor.tab().camera.projection.extent_of(
        editor.scenario().board.grid, exporter.chosen_cells());
    const double cell = exporter.chosen_cell_size();
    ImGui::SameLine();
    text(fmt::format("pixels; the map takes {:.0f} × {:.0f}", extent.width() * cell,
                     extent.height() * cell),
         colors().faint);
    row("");
    checkbox("Title, caption and legend", choices.footer);
}

void draw_animation_choices(const Editor& editor, ExportChoices& choices) {
    bool searches = !choices.sweeps;
    either_or("Animate", searches, "The search", "A sweep");
    choices.sweeps = !searches;
    if (searches) {
        return;
    }
    analysis::Sweep& sweep = choices.sweep;
    const std::vector<Terrain>& terrains = editor.scenario().board.terrains;
    const auto terrain_at = [&](std::size_t position) {
        return position == 0 ? std::nullopt : std::optional{terrains[position - 1].id};
    };
    const auto label_of = [](const std::optional<TerrainId>& terrain) {
        return terrain ? "The cost of " + terrain->text() : "The move";
    };
    row("Vary");
    if (const auto chosen =
            choice_field("Vary", label_of(sweep.terrain), terrains.size() + 1,
                         [&](std::size_t position) { return label_of(terrain_at(position)); })) {
        sweep.terrain = terrain_at(*chosen);
    }
    row("From");
    ImGui::SetNextItemWidth(px(70));
    sweep.from = cost_field("Sweep from", sweep.from, {.may_block = false}).value_or(sweep.from);
    ImGui::SameLine();
    text("to", colors().faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(70));
    sweep.to = cost_field("Sweep to", sweep.to, {.may_block = false}).value_or(sweep.to);
}

void draw_export_dialog(Exporter& exporter) {
    Editor& editor = exporter.editor();
    ExportChoices& choices = exporter.choices;
    dialog("Export", exporter.asking, 470, [&] {
        constexpr auto formats = std::to_array<std::string_view>(
            {"PNG picture", "SVG drawing", "GIF animation", "Web page"});
        row("As");
        choices.format =
            enum_field("Export format", choices.format, formats).value_or(choices.format);
        either_or("Background", choices.dark, "Dark", "Light");
        if (choices.format == ExportFormat::html) {
            note(
                "One file that opens in any browser, offline. It holds every unit and saved scene, "
                "with a move slider, routes and reasons, and opens on what shows now.");
        } else {
            draw_picture_choices(editor, exporter);
        }
        if (choices.format == ExportFormat::gif) {
            draw_animation_choices(editor, choices);
        }
        if (confirm_or_cancel("Export...", exporter.asking)) {
            exporter.export_chosen();
        }
    });
}

void draw_export_progress(Exporter& exporter) {
    const std::optional<std::string> name = exporter.working_on();
    if (!name) {
        return;
    }
    ImGui::AlignTextToFramePadding();
    text("Exporting " + elided(*name, px(240)));
    ImGui::SameLine();
    draw_job_progress(exporter.job(), px(200));
    ImGui::SameLine();
    if (button("Cancel the export")) {
        exporter.job().cancel();
    }
}

} // namespace

void install_export_dialog(Shell& shell) {
    Exporter& exporter = shell.features.exporter;
    shell.slots.windows.emplace_back([&exporter] { draw_export_dialog(exporter); });
    shell.slots.banners.emplace_back([&exporter] { draw_export_progress(exporter); });
}

} // namespace rangelab::ui
