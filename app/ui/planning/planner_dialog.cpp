#include "ui/planning/planner_dialog.hpp"

#include "editor/tools/cell_painting.hpp"
#include "ui/kit/fields.hpp"
#include "ui/shell/job_widgets.hpp"
#include "ui/tools/tool_options.hpp"

#include <rangelab/board/limits.hpp>

#include <fmt/format.h>

namespace rangelab::ui {
namespace {

void whole_row(std::string_view label, std::int32_t& value, std::int32_t least, std::int32_t most) {
    row(label);
    value = whole_field(label, value, least, most).value_or(value);
}

void terrain_row(std::string_view label, TerrainIndex& terrain, const Board& board) {
    const auto name_at = [&](std::size_t position) {
        return position < board.terrains.size() ? board.terrains[position].id.text() : "(void)";
    };
    row(label);
    if (const auto chosen = choice_field(label, name_at(position_of(terrain)),
                                         board.terrains.size() + 1, name_at)) {
        terrain = *chosen < board.terrains.size() ? terrain_index(*chosen) : TerrainIndex::none;
    }
}

void draw_anchor_pad(edits::ResizeAnchor& anchor) {
    constexpr std::array rows{"top", "middle", "bottom"};
    constexpr std::array columns{"left", "centre", "right"};
    row("Anchor");
    ImGui::BeginGroup();
    for (std::size_t place = 0; place < 9; ++place) {
        const edits::ResizeAnchor here{static_cast<edits::Alignment>(place % 3),
                                       static_cast<edits::Alignment>(place / 3)};
        if (place % 3 > 0) {
            ImGui::SameLine();
        }
        if (icon_button(here == anchor ? icon::map : "\u2022",
                        fmt::format("Keep the {} {} in place", rows[place / 3], columns[place % 3]),
                        here == anchor)) {
            anchor = here;
        }
    }
    ImGui::EndGroup();
}

void draw_request(const Editor& editor, editor::ResizeRequest& resize) {
    const Board& board = editor.scenario().board;
    whole_row("Width", resize.width, 1, limits::board_side);
    whole_row("Height", resize.height, 1, limits::board_side);
    draw_anchor_pad(resize.anchor);
    terrain_row("New cells", resize.fill, board);
    checkbox("The top-left cell stays " + to_string(board.bounds().origin), resize.renumber);
    tooltip("Otherwise every cell keeps its coordinates, and new ones may be negative");
    note("The map is now " + editor::size_text(board.bounds()) + '.');
}

void draw_request(const Editor& /*editor*/, Grid& grid) {
    ImGui::SetNextItemWidth(-1);
    grid = grid_field("Grid", grid).value_or(grid);
    note("Every cell keeps its coordinates and terrain. An edge stays if its two cells still share "
         "a side.");
}

void draw_share_rows(std::vector<edits::TerrainShare>& shares, TerrainIndex ground,
                     const Board& board) {
    for (edits::TerrainShare& share : shares) {
        if (const std::size_t position = position_of(share.terrain);
            share.terrain != ground && position < board.terrains.size()) {
            const Scope scope{position};
            whole_row(board.terrains[position].id.text() + " %", share.percent, 0, 100);
        }
    }
}

void draw_request(const Editor& editor, edits::GeneratorRecipe& recipe) {
    constexpr std::int32_t largest_seed = 999'999;
    const Board& board = editor.scenario().board;
    auto seed = static_cast<std::int32_t>(recipe.seed);
    row("Seed");
    ImGui::SetNextItemWidth(-px(88));
    seed = whole_field("Seed", seed, 0, largest_seed).value_or(seed);
    ImGui::SameLine();
    recipe.seed =
        static_cast<std::uint32_t>(button("Another", -1) ? (seed + 1) % (largest_seed + 1) : seed);
    whole_row("Patch size", recipe.patch_size, 1, edits::GeneratorRecipe::largest_patch);
    row("Symmetry");
    recipe.symmetry = symmetry_field("Symmetry", recipe.symmetry).value_or(recipe.symmetry);
    terrain_row("Ground", recipe.ground, board);
    checkbox("Cut passes to walled-off ground", recipe.connected);
    ImGui::Separator();
    draw_share_rows(recipe.shares, recipe.ground, board);
}

} // namespace

void PlannerDialog::draw(editor::MapPlanner& planner) {
    constexpr std::array titles{"Resize the map", "Change the grid", "Generate terrain"};
    constexpr std::array verbs{"Resize", "Change", "Generate"};
    Editor& editor = planner.editor();
    if (!planner.request) {
        return;
    }
    const std::size_t kind = planner.request->index();
    bool open = true;
    bool confirmed = false;
    dialog(titles.at(kind), open, 760, [&] {
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(170), px(60), px(330));
        const float settings_width = std::min(px(300), ImGui::GetContentRegionAvail().x * 0.6F);
        if (ImGui::BeginChild("settings", {settings_width, height})) {
            std::visit([&](auto& request) { draw_request(editor, request); }, *planner.request);
        }
        ImGui::EndChild();
        ImGui::SameLine(0, px(16));
        draw_outcome(planner, {std::max(px(16), ImGui::GetContentRegionAvail().x), height});
        confirmed = confirm_or_cancel(verbs.at(kind), open);
    });
    if (confirmed) {
        planner.apply();
    } else if (!open) {
        planner.request.reset();
    }
}

void PlannerDialog::draw_outcome(const editor::MapPlanner& planner, render::Point size) {
    const editor::PlannedChange* plan = planner.plan();
    if (plan == nullptr) {
        ImGui::Dummy(to_imgui(size));
        draw_job_progress(planner.job(), -1);
        return;
    }
    thumbnail_.draw(plan->result.scenario, planner.plan_number(), size);
    if (!plan->refusal.empty()) {
        paragraph(plan->refusal, colors().problem);
    } else if (!plan->losses.empty()) {
        paragraph("This drops " + plan->losses + '.', colors().problem);
    } else if (std::holds_alternative<edits::GeneratorRecipe>(*planner.request)) {
        note("Repaints the selected cells, or else the whole map. Units stay, on plain ground.");
    } else {
        note("No unit, object, edge, link or check is dropped.");
    }
}

} // namespace rangelab::ui
