#include "ui/shell/canvas.hpp"

#include "editor/importing/shown_artwork.hpp"
#include "editor/tools/terrain_choice.hpp"
#include "render/artwork/artwork.hpp"
#include "render/overlays/draw_scene.hpp"
#include "render/trim.hpp"
#include "ui/kit/region.hpp"
#include "ui/kit/submit.hpp"
#include "ui/kit/widgets.hpp"

#include <ranges>

namespace rangelab::ui {
namespace {

editor::Pointer pointer_at(const editor::Tab& tab, render::Point pixel) {
    const Board& board = tab.document().scenario().board;
    const render::WorldPoint world = tab.camera.ground_at(board.grid, pixel);
    // Zoomed far out, the pointer can be a long way off the board, and so would a stroke to it.
    const CellRect near = board.bounds().grown(2 * edits::Brush::largest);
    const Cell cell = render::cell_at(board.grid, world);
    return {pixel,
            world,
            {std::clamp(cell.x, near.origin.x, near.last().x),
             std::clamp(cell.y, near.origin.y, near.last().y)},
            context().modifiers};
}

void paint_editor_marks(const render::Painter& painter, editor::Editor& editor) {
    const editor::Tab& tab = editor.tab();
    if (tab.pinned) {
        painter.outline(*tab.pinned, render::ink::route, 2);
    }
    if (tab.selected_object_entry() != nullptr) {
        painter.outline(*tab.selected_object, render::white, 2.5F);
    }
    editor.for_each_feature([&](editor::Feature& feature) {
        if (&feature != &editor.tool()) {
            feature.paint(painter);
        }
    });
    editor.tool().paint(painter); // Last, so that no other mark covers its cursor.
}

void draw_notices(render::DrawList& list, const editor::Editor& editor, render::Point size) {
    const float line = px(16);
    const render::Point padding{px(14), px(8)};
    float bottom = size.y - px(14);
    for (const auto& notice : editor.notices() | std::views::reverse) {
        const std::vector<std::string> lines = render::wrap_text(
            notice.text, std::clamp(size.x - px(60), px(80), px(440)), line, render::Font::regular);
        float width = 0;
        for (const std::string& words : lines) {
            width = std::max(width, render::text_width(words, line, render::Font::regular));
        }
        const render::Point corner{size.x - px(14), bottom};
        const render::Box card{
            corner - render::Point{width, line * static_cast<float>(lines.size())} - padding * 2,
            corner};
        list.rounded_rectangle(card.grown(1), px(7),
                               notice.is_problem ? colors().problem : colors().line);
        list.rounded_rectangle(card, px(6), colors().panel);
        render::Point at = card.min + padding + render::Point{0, line / 2};
        for (const std::string& words : lines) {
            list.text(at, words,
                      {line, colors().text, render::Font::regular, render::Anchor::left});
            at.y += line;
        }
        bottom = card.min.y - px(8);
        mark(notice.text);
    }
}

} // namespace

void Canvas::draw(editor::Editor& editor, render::Box area) {
    std::optional<editor::Picture> second;
    editor.for_each_feature([&](editor::Feature& feature) {
        if (!second) {
            second = feature.beside();
        }
    });
    box_ = area;
    box_.max.x = second ? std::floor(area.centre().x) - 1 : area.max.x;

    editor::Tab& tab = editor.tab();
    tab.camera.viewport = box_.size();
    tab.camera.projection = render::projection_of(editor::shown_artwork(editor).get());
    render::reserve_trim(tab.camera, tab.view, context().look);
    if (tab.fitted) {
        const Board& board = editor.scenario().board;
        tab.camera.fit(board.grid, board.bounds(), std::min(px(8), box_.size().y / 16), px(88));
    }
    region("canvas", area, {.fill = colors().line}, [&] {
        take_input(editor, area);
        draw_context_menu(editor);
        editor.compose();
        draw_picture(editor, editor.picture(), box_, true);
        if (second) {
            draw_picture(editor, *second, {{area.max.x - box_.size().x, area.min.y}, area.max},
                         false);
        }
    });
}

void Canvas::take_input(editor::Editor& editor, render::Box area) {
    ImGui::InvisibleButton("map", {std::max(1.0F, area.size().x), std::max(1.0F, area.size().y)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    mark("canvas");
    const bool hovered = ImGui::IsItemHovered();
    const bool held = ImGui::IsItemActive();
    const render::Point mouse = to_point(ImGui::GetMousePos());
    if (parked_ && (held || ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
                    ImGui::GetIO().MouseWheel != 0 || length(mouse - *parked_) > px(16))) {
        parked_.reset();
    }
    if (parked_ || !ImGui::IsMousePosValid() || !(hovered || held || editor.is_pressed())) {
        editor.point(std::nullopt);
        return;
    }
    // Both halves of a split canvas take the pointer. A drag stays with the half it began in.
    const float judged_x =
        editor.is_pressed() ? ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x : mouse.x;
    const render::Point origin{judged_x > box_.max.x ? area.max.x - box_.size().x : area.min.x,
                               area.min.y};

    panning_ = held && !editor.is_pressed() &&
               (panning_ || context().space_held || ImGui::IsMouseDown(ImGuiMouseButton_Middle));
    steer_camera(editor.tab(), mouse - origin, hovered);
    if (editor.is_pressed()) {
        for (const render::Point earlier : context().pointer_trail) {
            editor.point(pointer_at(editor.tab(), earlier - origin));
        }
    }
    const editor::Pointer pointer = pointer_at(editor.tab(), mouse - origin);
    editor.point(pointer);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        editor.release();
    } else if (held && !panning_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        editor.press();
    }
    if (!hovered || held || !editor.tab().hovered ||
        !ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        return;
    }
    if (editor.tool().info().aims) {
        menu_.clear();
        editor.for_each_feature(
            [&](editor::Feature& feature) { feature.extend_context_menu(pointer.cell, menu_); });
        menu_.push_back({"Paint with this terrain",
                         [&editor, cell = pointer.cell] { pick_terrain(editor, cell); }});
        ImGui::OpenPopup("cell");
    } else {
        pick_terrain(editor, pointer.cell);
    }
}

void Canvas::steer_camera(editor::Tab& tab, render::Point pixel, bool hovered) const {
    constexpr double zoom_per_notch = 1.2;
    const ImGuiIO& io = ImGui::GetIO();
    const render::Camera before = tab.camera;
    if (panning_) {
        tab.camera.pan(to_point(io.MouseDelta));
    }
    if (hovered) {
        for (const Swiped& swipe : context().swipes) {
            tab.camera.pan(swipe.pixels);
            tab.camera.zoom_at(pixel, swipe.zoom);
        }
    }
    // A swipe turns the wheel too, for the panels.
    const bool takes_wheel = hovered && context().swipes.empty();
    if (takes_wheel && io.MouseWheel != 0) {
        tab.camera.zoom_at(pixel, std::pow(zoom_per_notch, io.MouseWheel));
    }
    if (takes_wheel && io.MouseWheelH != 0) {
        tab.camera.pan({io.MouseWheelH * px(40), 0});
    }
    if (panning_ || context().space_held) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    tab.fitted = tab.fitted && tab.camera == before;
}

void Canvas::draw_context_menu(editor::Editor& editor) {
    if (!ImGui::BeginPopup("cell")) {
        return;
    }
    for (std::size_t position = 0; position < menu_.size(); ++position) {
        const Scope scope{position};
        if (menu_item(menu_[position].label)) {
            editor.attempt(menu_[position].run);
            parked_ = to_point(ImGui::GetMousePos());
        }
    }
    ImGui::EndPopup();
}

void Canvas::draw_picture(editor::Editor& editor, const editor::Picture& picture, render::Box box,
                          bool is_main) {
    const Scenario& scenario = picture.snapshot.scenario();
    const render::Camera& camera = editor.tab().camera;
    const std::shared_ptr<const render::Artwork> artwork = editor::shown_artwork(editor);
    const render::Look look{context().look.theme, context().look.scale, artwork != nullptr};
    list_.clear();
    const render::Legend legend = render::draw_map(
        list_, {scenario, picture.view, picture.readings, artwork.get()}, camera, look, [&] {
            if (is_main) {
                paint_editor_marks({list_, camera, scenario.board.grid, look}, editor);
            }
        });
    if (picture.view.legend) {
        render::draw_legend_card(list_, legend, camera, context().look);
    }
    if (is_main) {
        draw_notices(list_, editor, box.size());
    }
    render::draw_title(list_, picture.title, camera, context().look);
    submit(list_, box);
}

} // namespace rangelab::ui
