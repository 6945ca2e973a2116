#include "ui/importing/import_dialog.hpp"

#include "ui/importing/mapping_pages.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/region.hpp"
#include "ui/shell/job_widgets.hpp"

#include <rangelab/os/paths.hpp>

namespace rangelab::ui {
namespace {

void draw_level_choice(editor::ImportDraft& draft) {
    std::string& level = draft.corrections.level;
    if (draft.source && draft.source->levels.size() > 1) {
        const std::vector<std::string>& levels = draft.source->levels;
        row("Level", 52);
        if (const auto chosen =
                choice_field("Level", level.empty() ? levels.front() : level, levels.size(),
                             [&](std::size_t position) { return levels[position]; })) {
            level = levels[*chosen];
        }
    } else if (!draft.source && !draft.refusal.empty() && draft.file.extension() == ".ldtk") {
        // The levels are not known until one of them has been read.
        row("Level", 52);
        level = text_field("Level", level, "A name, or a number from 1").value_or(level);
    }
}

void draw_report_list(std::string_view title, std::string_view glyph, render::Rgba color,
                      const std::vector<std::string>& lines) {
    if (lines.empty()) {
        return;
    }
    heading(title);
    for (std::string line : lines) {
        if (line[0] >= 'a' && line[0] <= 'z') {
            line[0] = static_cast<char>(line[0] - 'a' + 'A');
        }
        text(glyph, color);
        ImGui::SameLine(px(24));
        paragraph(line);
    }
    ImGui::Spacing();
}

void draw_import_findings(const editor::ImportPreview& preview) {
    const importers::Import& import = preview.import;
    if (preview.terrains.size() == 1 && preview.tiles.size() > 1) {
        paragraph("All of these tiles behave alike. Drag across the walls or the water above to "
                  "give them a terrain of their own, or let a whole layer block.");
        ImGui::Spacing();
    } else if (import.guesses.empty() && import.losses.empty()) {
        note("Nothing was guessed or dropped.");
    }
    draw_report_list("Guessed", icon::wand, colors().accent, import.guesses);
    draw_report_list("Dropped or approximated", icon::warning, colors().problem, import.losses);
}

void draw_import_report(const editor::ImportDraft& draft) {
    if (!draft.refusal.empty()) {
        heading("This cannot be imported");
        paragraph(draft.refusal, colors().problem);
    } else if (!draft.preview) {
        note("Reading\u2026");
    } else {
        draw_import_findings(*draft.preview);
    }
}

} // namespace

void ImportDialog::draw(editor::ImportPlanner& planner) {
    editor::ImportDraft* const draft = planner.draft();
    if (draft == nullptr) {
        page_ = Page::layers;
        has_previewed_ = false;
        return;
    }
    bool open = true;
    dialog("Import " + os::to_utf8(draft->file.filename()), open, 1400, [&] {
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(140), px(60), px(680));
        const float width = std::min(px(480), std::round(ImGui::GetContentRegionAvail().x / 2));
        if (ImGui::BeginChild("mapping", {width, height})) {
            draw_level_choice(*draft);
            draw_pages(*draft);
        }
        ImGui::EndChild();
        ImGui::SameLine(0, px(18));
        scrolling("outcome", height, [&] {
            if (!draft->preview && planner.job().pending()) {
                draw_job_progress(planner.job(), -1);
            }
            draw_outcome(*draft, planner.preview_number(), height);
        });
        const auto chosen =
            dialog_buttons(std::array<std::string, 3>{"Import", "Guess everything", "Cancel"});
        if (chosen == 0U) {
            planner.confirm();
        } else if (chosen == 1U) {
            draft->corrections = {.level = draft->corrections.level};
        }
        open = chosen != 2U;
    });
    if (!open) {
        planner.cancel();
    }
}

void ImportDialog::draw_pages(editor::ImportDraft& draft) {
    constexpr std::array titles{"Layers", "Properties", "Tiles", "Prices", "Terrains", "Units"};
    hovered_.reset();
    if (!draft.source) {
        return;
    }
    if (draft.preview && !std::exchange(has_previewed_, true) &&
        draft.preview->import.needs_prices && draft.preview->tiles.size() > 1) {
        page_ = Page::prices;
    }
    for (std::size_t position = 0; position < titles.size(); ++position) {
        if (position > 0) {
            ImGui::SameLine(0, px(2));
        }
        const auto page = static_cast<Page>(position);
        page_ = chip(titles.at(position), page == page_) ? page : page_;
    }
    ImGui::Separator();
    scrolling(titles.at(static_cast<std::size_t>(page_)), 0, [&] {
        switch (page_) {
        case Page::layers:
            draw_layer_page(draft);
            break;
        case Page::properties:
            draw_property_page(draft);
            break;
        case Page::tiles:
            hovered_ = draw_tile_page(draft, std::exchange(reveal_, std::nullopt));
            break;
        case Page::prices:
            draw_price_page(draft, brush_);
            break;
        case Page::units:
            draw_unit_page(draft);
            break;
        case Page::terrains:
            draw_terrain_page(draft);
            break;
        }
    });
}

void ImportDialog::draw_outcome(editor::ImportDraft& draft, std::uint64_t number, float height) {
    if (draft.preview) {
        std::set<importers::KindIndex> marked;
        if (page_ == Page::tiles) {
            marked = draft.selected;
        }
        if (hovered_) {
            marked.insert(*hovered_);
        }
        if (const auto picked = pane_.draw(draft, number, std::move(marked), height * 0.6F)) {
            page_ = Page::tiles;
            reveal_ = picked;
        }
        text(draft.preview->summary, colors().faint);
        ImGui::Separator();
    }
    scrolling("report", 0, [&] { draw_import_report(draft); });
}

} // namespace rangelab::ui
