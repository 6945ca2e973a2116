#include "editor/importing/shown_artwork.hpp"
#include "ui/kit/thumbnail.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/workspace/workspace_parts.hpp"

namespace rangelab::ui {
namespace {

struct MinimapPicture : editor::Tab::State {
    Thumbnail thumbnail;
    std::optional<editor::SnapshotKey> shown;
    std::shared_ptr<const render::Artwork> artwork;
    std::uint64_t version = 0;
};

bool& minimap_switch(Editor& editor) {
    return editor.settings().switches.try_emplace("view.minimap", true).first->second;
}

/// `map` is projected.
bool shows_whole_map(const render::Camera& camera, render::WorldBox map) {
    const render::Point low = camera.to_pixel(camera.projection.undo(map.min));
    const render::Point high = camera.to_pixel(camera.projection.undo(map.max));
    return low.x >= -1 && low.y >= -1 && high.x <= camera.viewport.x + 1 &&
           high.y <= camera.viewport.y + 1;
}

void draw_minimap_contents(Editor& editor, render::Point size) {
    editor::Tab& tab = editor.tab();
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    auto& picture = tab.state<MinimapPicture>();
    Thumbnail& thumbnail = picture.thumbnail;
    const editor::SnapshotKey known{editor.before_preview().snapshot};
    picture.version += std::exchange(picture.shown, known) == known ? 0 : 1;
    const std::shared_ptr<const render::Artwork> artwork = editor::shown_artwork(editor);
    picture.version += std::exchange(picture.artwork, artwork) == artwork ? 0 : 1;
    thumbnail.draw(known.snapshot.scenario(), picture.version, size, {}, artwork.get());
    ImGui::SetCursorScreenPos(to_imgui(corner));
    ImGui::InvisibleButton("steer", to_imgui(size));
    mark("minimap");
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const render::Point mouse = to_point(ImGui::GetMousePos()) - corner;
        tab.camera.centre = thumbnail.camera().to_world(
            {std::clamp(mouse.x, 0.0F, size.x), std::clamp(mouse.y, 0.0F, size.y)});
    }
    const auto on_minimap = [&](render::Point canvas_pixel) {
        const render::Point pixel = thumbnail.camera().to_pixel(tab.camera.to_world(canvas_pixel));
        return render::Point{std::clamp(pixel.x, px(3), size.x - px(3)),
                             std::clamp(pixel.y, px(3), size.y - px(3))};
    };
    const auto [low, high] = render::Box{on_minimap({}), on_minimap(tab.camera.viewport)}.grown(1);
    const std::array in_sight{low, render::Point{high.x, low.y}, high,
                              render::Point{low.x, high.y}};
    ImGui::SetCursorScreenPos(to_imgui(corner));
    drawing(size, [&](render::DrawList& list) {
        list.loop(in_sight, render::ink::dark.faded(0.7F), px(4));
        list.loop(in_sight, render::white, px(2));
    });
}

/// Floats in the canvas's top-right corner, but only while some of the map is out of sight.
void draw_minimap(Shell& shell) {
    Editor& editor = shell.editor;
    const Board& board = editor.scenario().board;
    const render::WorldBox map =
        editor.tab().camera.projection.extent_of(board.grid, board.bounds());
    const render::Box canvas = shell.canvas_box;
    const float longest = std::min({px(190), canvas.size().x / 3, canvas.size().y / 3});
    if (!minimap_switch(editor) || editor.chrome == editor::Chrome::none || editor.tab().fitted ||
        longest < px(48) || shows_whole_map(editor.tab().camera, map)) {
        return;
    }
    const auto side = [&](double length) {
        return std::round(std::max(
            px(32), longest * static_cast<float>(length / std::max(map.width(), map.height()))));
    };
    const render::Point size{side(map.width()), side(map.height())};
    ImGui::SetNextWindowPos({canvas.max.x - size.x - px(12), canvas.min.y + px(10)});
    ImGui::SetNextWindowSize({size.x + 2, size.y + 2});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    const bool shown =
        ImGui::Begin("minimap", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
    if (shown) {
        draw_minimap_contents(editor, size);
    }
    ImGui::End();
}

} // namespace

void install_minimap(Shell& shell) {
    Editor& editor = shell.editor;
    editor.actions().add(
        {.id = "view.minimap",
         .label = "Minimap",
         .menu = "View",
         .order = 240,
         .icon = icon::map,
         .help = "Show the whole map in a corner whenever some of it is out of sight.",
         .run = [&editor] { minimap_switch(editor) = !minimap_switch(editor); },
         .checked = [&editor] { return minimap_switch(editor); }});
    shell.slots.windows.emplace_back([&shell] { draw_minimap(shell); });
}

} // namespace rangelab::ui
