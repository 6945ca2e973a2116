#include "ui/importing/preview_pane.hpp"

#include "ui/kit/submit.hpp"
#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

std::optional<importers::KindIndex> PreviewPane::draw(editor::ImportDraft& draft,
                                                      std::uint64_t number,
                                                      std::set<importers::KindIndex> marked,
                                                      float height) {
    const editor::ImportPreview& preview = *draft.preview;
    if (std::pair wanted{number, std::move(marked)}; wanted != marked_) {
        marked_ = std::move(wanted);
        marks_ = editor::runs_of(*draft.source, preview.mapping(), marked_.second);
    }
    const float gap = px(8);
    const float width = std::max(px(8), std::floor((ImGui::GetContentRegionAvail().x - gap) / 2));
    const Board& board = preview.map.scenario.board;
    const render::WorldBox extent = render::extent_of(board.grid, board.bounds());
    const auto fitting = static_cast<float>(width * extent.height() / extent.width());
    const render::Point size{width, std::round(std::min(height, std::max(px(160), fitting)))};
    text("The source's tiles", colors().faint);
    ImGui::SameLine(width + gap);
    text("As imported", colors().faint);
    const render::Point left = to_point(ImGui::GetCursorScreenPos());
    const render::Point right = left + render::Point{width + gap, 0};

    // The map first, since the other picture borrows its camera.
    ImGui::SetCursorScreenPos(to_imgui(right));
    thumbnail_.draw(preview.map.scenario, number, size);
    if (!draft.refusal.empty()) { // It shows the last mapping that worked.
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(right), to_imgui(right + size),
                                                  packed(colors().panel.faded(0.8F)));
    }
    const render::Camera& source_camera = draw_source(preview, number, {left, left + size});
    draw_marks(board.grid, source_camera, left);

    std::optional<importers::KindIndex> picked;
    for (const auto& [name, corner] : {std::pair{"source picture", left}, {"preview", right}}) {
        ImGui::SetCursorScreenPos(to_imgui(corner));
        ImGui::InvisibleButton(name, to_imgui(size));
        mark(name);
        if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
            picked = pick(draft, corner == left ? source_camera : thumbnail_.camera(), corner);
        }
    }
    return picked;
}

const render::Camera& PreviewPane::draw_source(const editor::ImportPreview& preview,
                                               std::uint64_t number, render::Box box) {
    if (preview.artwork) {
        ImGui::SetCursorScreenPos(to_imgui(box.min));
        artwork_.draw(preview.import.map.scenario, number, box.size(), {}, preview.artwork.get());
        return artwork_.camera();
    }
    const editor::SourceArt& art = preview.art;
    const render::Camera& camera = thumbnail_.camera();
    if (const std::pair wanted{number, camera}; std::exchange(art_drawn_for_, wanted) != wanted) {
        art_.clear();
        const render::Quad covered = camera.to_quad(art.extent);
        std::ranges::copy(art.texels, art_.image(covered, art.width, art.height, {}).begin());
    }
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                                              packed(colors().field));
    submit(art_, box);
    return camera;
}

void PreviewPane::draw_marks(Grid grid, const render::Camera& camera, render::Point corner) const {
    constexpr std::size_t most_runs = 20'000;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float reach = std::max(0.5F, static_cast<float>(camera.zoom) * 0.22F);
    for (std::size_t i = 0; i < marks_.size(); i += marks_.size() / most_runs + 1) {
        const importers::TileRun& run = marks_[i];
        const auto centre = [&](std::int32_t step) {
            const Cell cell{run.first.x + step, run.first.y};
            return corner + camera.to_pixel(render::cell_centre(grid, cell), cell);
        };
        // Cells too small to tell apart make one band.
        const std::int32_t stride =
            camera.zoom < 4 && camera.projection.is_upright() ? run.length : 1;
        for (std::int32_t step = 0; step < run.length; step += stride) {
            const render::Box box =
                render::Box::spanning(centre(step), centre(step + stride - 1)).grown(reach);
            list.AddRectFilled(to_imgui(box.grown(1).min), to_imgui(box.grown(1).max),
                               packed(render::black));
            list.AddRectFilled(to_imgui(box.min), to_imgui(box.max), packed(render::white));
        }
    }
}

std::optional<importers::KindIndex>
PreviewPane::pick(editor::ImportDraft& draft, const render::Camera& camera, render::Point corner) {
    const Grid grid = draft.preview->map.scenario.board.grid;
    const render::Point pointer = to_point(ImGui::GetMousePos()) - corner;
    if (ImGui::IsItemActivated()) {
        dragged_from_ = pointer;
        if (!context().modifiers.ctrl && !context().modifiers.shift) {
            draft.selected.clear();
        }
    } else if (dragged_from_ == pointer) {
        return std::nullopt;
    }
    return draft.select_along(camera.ground_at(grid, std::exchange(dragged_from_, pointer)),
                              camera.ground_at(grid, pointer));
}

} // namespace rangelab::ui
