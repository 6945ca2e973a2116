#include "ui/canvas.hpp"

#include "editor/tools/basic_tools.hpp"
#include "scene/draw_scene.hpp"
#include "scene/marks.hpp"
#include "ui/kit/play.hpp"
#include "ui/kit/region.hpp"
#include "ui/kit/widgets.hpp"

#include <ranges>

namespace rangelab::ui {
namespace {

editor::Pointer pointer_at(const editor::Tab& tab, scene::Point pixel) {
    const Board& board = tab.document().scenario().board;
    const scene::WorldPoint world = tab.camera.to_world(pixel);
    // Zoomed far out, the pointer can be a long way off the board, and so would a stroke to it.
    const CellRect near = board.bounds().grown(2 * editor::Brush::largest);
    const Cell cell = scene::cell_at(board.grid, world);
    return {pixel,
            world,
            {std::clamp(cell.x, near.origin.x, near.last().x),
             std::clamp(cell.y, near.origin.y, near.last().y)},
            context().modifiers};
}

void paint_editor_marks(const scene::Painter& painter, editor::Editor& editor) {
    const editor::Tab& tab = editor.tab();
    if (tab.pinned) {
        painter.outline(*tab.pinned, scene::ink::route, 2);
    }
    if (tab.selected_object_entry() != nullptr) {
        painter.outline(*tab.selected_object, scene::white, 2.5F);
    }
    editor.for_each_feature([&](editor::Feature& feature) {
        if (&feature != &editor.tool()) {
            feature.paint(painter);
        }
    });
    editor.tool().paint(painter); // Last, so that no other mark covers its cursor.
}

void draw_notices(scene::DrawList& list, const editor::Editor& editor, scene::Point size) {
    const float line = px(16);
    const scene::Point padding{px(14), px(8)};
    float bottom = size.y - px(14);
    for (const auto& notice : editor.notices() | std::views::reverse) {
        const std::vector<std::string> lines = scene::wrap_text(
            notice.text, std::clamp(size.x - px(60), px(80), px(440)), line, scene::Font::regular);
        float width = 0;
        for (const std::string& words : lines) {
            width = std::max(width, scene::text_width(words, line, scene::Font::regular));
        }
        const scene::Point corner{size.x - px(14), bottom};
        const scene::Box card{
            corner - scene::Point{width, line * static_cast<float>(lines.size())} - padding * 2,
            corner};
        list.rounded_rectangle(card.grown(1), px(7),
                               notice.is_problem ? colors().problem : colors().line);
        list.rounded_rectangle(card, px(6), colors().panel);
        scene::Point at = card.min + padding + scene::Point{0, line / 2};
        for (const std::string& words : lines) {
            list.text(at, words, {line, colors().text, scene::Font::regular, scene::Anchor::left});
            at.y += line;
        }
        bottom = card.min.y - px(8);
        mark(notice.text);
    }
}

} // namespace

void Canvas::draw(editor::Editor& editor, scene::Box area) {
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
    if (tab.fitted) {
        const Board& board = editor.scenario().board;
        tab.camera.fit(board.grid, board.bounds(), std::min(px(20), box_.size().y / 8), px(88));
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

void Canvas::take_input(editor::Editor& editor, scene::Box area) {
    ImGui::InvisibleButton("map", {std::max(1.0F, area.size().x), std::max(1.0F, area.size().y)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    mark("canvas");
    const bool hovered = ImGui::IsItemHovered();
    const bool held = ImGui::IsItemActive();
    const scene::Point mouse = to_point(ImGui::GetMousePos());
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
    const scene::Point origin{judged_x > box_.max.x ? area.max.x - box_.size().x : area.min.x,
                              area.min.y};

    panning_ = held && !editor.is_pressed() &&
               (panning_ || context().space_held || ImGui::IsMouseDown(ImGuiMouseButton_Middle));
    steer_camera(editor.tab(), mouse - origin, hovered);
    if (editor.is_pressed()) {
        for (const scene::Point earlier : context().pointer_trail) {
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

void Canvas::steer_camera(editor::Tab& tab, scene::Point pixel, bool hovered) const {
    constexpr double zoom_per_notch = 1.2;
    const ImGuiIO& io = ImGui::GetIO();
    const scene::Camera before = tab.camera;
    if (panning_) {
        tab.camera.pan(to_point(io.MouseDelta));
    }
    if (hovered && io.MouseWheel != 0) {
        tab.camera.zoom_at(pixel, std::pow(zoom_per_notch, io.MouseWheel));
    }
    if (hovered && io.MouseWheelH != 0) {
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

void Canvas::draw_picture(editor::Editor& editor, const editor::Picture& picture, scene::Box box,
                          bool is_main) {
    const Scenario& scenario = picture.snapshot.scenario();
    const scene::Camera& camera = editor.tab().camera;
    list_.clear();
    const scene::Legend legend = scene::draw_map(
        list_, {scenario, picture.view, picture.readings}, camera, context().look, [&] {
            if (is_main) {
                paint_editor_marks({list_, camera, scenario.board.grid, context().look}, editor);
            }
        });
    if (picture.view.legend) {
        scene::draw_legend_card(list_, legend, camera, context().look);
    }
    if (is_main) {
        draw_notices(list_, editor, box.size());
    }
    if (!picture.title.empty()) {
        scene::draw_label(list_, {box.size().x / 2, px(20)}, picture.title, px(16),
                          scene::ink::dark);
    }
    play(list_, box);
}

} // namespace rangelab::ui
