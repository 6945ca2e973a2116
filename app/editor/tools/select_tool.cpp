#include "editor/tools/select_tool.hpp"

#include "editor/session/icons.hpp"
#include "editor/tables/occupants.hpp"
#include "editor/tools/aiming.hpp"

#include <rangelab/edits/occupants.hpp>

namespace rangelab::editor {

SelectTool::SelectTool(Editor& editor)
    : Tool{editor,
           {.id = "select",
            .label = "Select and move",
            .icon = icon::pointer,
            .shortcut = shortcut("V"),
            .help = "Click a unit to see its range, or a cell to pin it. Drag a unit, or "
                    "Ctrl+click in its range, to move it.",
            .order = 100,
            .aims = true}} {}

void SelectTool::press(const Pointer& pointer) {
    const Document& document = editor().document();
    held_ = {};
    pressed_on_ = pointer.cell;
    pressed_at_ = pointer.pixel;
    dragged_ = false;
    if (pointer.modifiers.shift) {
        return;
    }
    if (const Unit* unit = unit_on(editor(), pointer.cell)) {
        held_ = unit->id;
        held_unit_was_on_ = unit->at;
    } else if (const Object* object = object_on(document.snapshot(), pointer.cell)) {
        held_ = HeldObject{static_cast<std::size_t>(
            object - document.snapshot().scenario().occupancy.objects.data())};
    }
}

bool SelectTool::is_click(const Pointer& pointer) const {
    constexpr float slip = 4; // Pixels. A hand that slips over a cell's side has not dragged.
    return pointer.cell == pressed_on_ || length(pointer.pixel - pressed_at_) <= slip;
}

void SelectTool::drag(const Pointer& pointer) {
    Tab& tab = editor().tab();
    Document& document = tab.document();
    if (std::holds_alternative<std::monostate>(held_) || !tab.hovered ||
        (!dragged_ && is_click(pointer))) {
        return;
    }
    const UnitId* unit = std::get_if<UnitId>(&held_);
    if (!std::exchange(dragged_, true)) {
        document.begin_gesture(unit != nullptr ? "Drag " + unit->text() : "Drag object");
    }
    if (unit != nullptr) {
        drag_unit(*unit, pointer.cell);
    } else if (const std::size_t position = std::get<HeldObject>(held_).position;
               position < document.scenario().occupancy.objects.size()) {
        document.edit(
            {}, [&](io::Map& map) { map.scenario.occupancy.objects[position].at = pointer.cell; });
        tab.selected_object = pointer.cell;
    }
}

void SelectTool::drag_unit(const UnitId& unit, Cell to) {
    const Snapshot snapshot = editor().document().snapshot();
    const std::optional<UnitIndex> index = snapshot.find_unit(unit);
    if (!index) {
        return;
    }
    Body body = snapshot.body(*index);
    body.at = carried(body.grid, held_unit_was_on_, pressed_on_, to);
    body.at = edits::nearest_fit(body, snapshot.scenario().board.bounds());
    const auto holds_another = [&](Cell part) {
        return std::ranges::any_of(snapshot.units_at(part),
                                   [&](UnitIndex other) { return other != *index; });
    };
    // The selection stays, so that another unit's range can be watched reacting.
    if (std::ranges::none_of(body.cells(), holds_another)) {
        editor().document().edit(
            {}, [&](io::Map& map) { edits::move_unit(map.scenario, unit, body.at); });
    }
}

void SelectTool::release(const Pointer& pointer) {
    Tab& tab = editor().tab();
    const auto held = std::exchange(held_, {});
    if (std::exchange(dragged_, false) || !is_click(pointer)) {
        return;
    }
    tab.selected_object.reset();
    if (const auto route = pointer.modifiers.ctrl ? route_for_move(pressed_on_) : std::nullopt) {
        move_along(*route);
    } else if (const UnitId* unit = std::get_if<UnitId>(&held)) {
        tab.view.who = *unit;
    } else if (std::holds_alternative<HeldObject>(held)) {
        tab.selected_object = pressed_on_;
    } else {
        const std::optional<Cell> cell = aim();
        tab.pinned = tab.pinned == cell ? std::nullopt : cell;
    }
}

std::optional<Cell> SelectTool::aim() const {
    const std::optional<Cell> hovered = editor().tab().hovered;
    return hovered && !editor().pointer()->modifiers.shift
               ? destination_for(editor().picture(), *hovered)
               : hovered;
}

void SelectTool::cancel() {
    held_ = {};
    dragged_ = false;
    walk_.reset();
}

std::optional<Route> SelectTool::route_for_move(Cell cell) const {
    const Picture& shown = editor().picture();
    const Tab& tab = editor().tab();
    if (tab.selected_unit() == nullptr || shown.view.who != tab.view.who || !shown.readings.range ||
        !editor().shows_document()) {
        return std::nullopt;
    }
    const RangeField& range = shown.readings.range->field;
    cell = destination_for(shown, cell);
    const std::optional<Reach> reach = range.at(cell);
    const bool may_move =
        reach && reach->may_stop && reach->turn == Turn{} && cell != range.start();
    return may_move ? range.route_to(cell) : std::nullopt;
}

void SelectTool::move_along(const Route& route) {
    const UnitId unit = editor().tab().selected_unit()->id;
    editor().edit("Move " + unit.text(),
                  [&](io::Map& map) { edits::move_unit(map.scenario, unit, route.destination()); });
    walk_ = Walk{unit, route.cells(), editor().now()};
}

void SelectTool::stage_document(render::View& view) {
    if (dragged_) {
        view.target = editor().tab().pinned;
    } else if (editor().tab().hovered) {
        view.target = aim();
    }
}

void SelectTool::annotate(Picture& picture) {
    if (const auto moving = walk_ ? walk_->at(editor().now(), editor().scenario()) : std::nullopt) {
        picture.readings.moving = moving;
        editor().request_frame();
    } else {
        walk_.reset();
    }
}

void SelectTool::paint(const render::Painter& painter) {
    if (const std::optional<Cell> hovered = editor().tab().hovered) {
        painter.outline(*hovered, render::white.faded(0.85F), 1.5F);
    }
}

void SelectTool::extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) {
    const Snapshot& snapshot = editor().document().snapshot();
    if (route_for_move(cell)) {
        menu.push_back({"Move here", [this, cell] {
                            if (const std::optional<Route> route = route_for_move(cell)) {
                                move_along(*route);
                            }
                        }});
    }
    menu.push_back({"Pin this cell", [this, cell] { editor().tab().pinned = cell; }});
    if (object_on(snapshot, cell) != nullptr) {
        menu.push_back(
            {"Edit the object", [this, cell] { editor().tab().selected_object = cell; }});
    }
    if (object_on(snapshot, cell) != nullptr || unit_on(editor(), cell) != nullptr) {
        menu.push_back({"Remove what stands here", [this, cell] {
                            editor().edit("Remove", [&](io::Map& map) {
                                edits::remove_occupants(map, CellSet{CellRect{cell, 1, 1}});
                            });
                        }});
    }
}

} // namespace rangelab::editor
