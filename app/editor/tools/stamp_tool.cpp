#include "editor/tools/stamp_tool.hpp"

#include "editor/planning/planned_change.hpp"
#include "editor/session/icons.hpp"
#include "editor/tools/cell_painting.hpp"
#include <rangelab/edits/reshape.hpp>

namespace rangelab::editor {

edits::Isometry centred_on(Cell centre, const edits::Isometry& orientation, const CellSet& cells) {
    return orientation.then(edits::Isometry{orientation.grid()}.taking(
        edits::middle_of(orientation(cells).bounds()), centre));
}

StampTool::StampTool(Editor& editor)
    : Tool{editor,
           {.id = "stamp",
            .label = "Stamp",
            .icon = icon::clipboard,
            .help = "Click to put it down. X and Y flip it, Z rotates it, and Esc ends."}} {
    editor.actions().add({.id = "stamp.put_away",
                          .label = "Put the stamp away",
                          .shortcuts = {shortcut("Esc")},
                          .run = [this, &editor] { editor.use_tool(previous_tool_); },
                          .enabled = [this] { return in_hand(); }});
}

void StampTool::take_up(edits::Stamp stamp) {
    if (!in_hand()) {
        previous_tool_ = editor().tool().info().id;
    }
    copied_ = std::move(stamp);
    stamp_ = copied_;
    orientation_ = centred_on({}, edits::Isometry{stamp_.piece.board.grid}, stamp_.cells);
    preview_ = {};
    stamped_.reset();
    editor().tab().selection = {};
    editor().use_tool(info().id);
}

void StampTool::turn(const edits::Isometry& orientation) {
    orientation_ = centred_on({}, placement_at({}).then(orientation), stamp_.cells);
}

void StampTool::press(const Pointer& pointer) {
    editor().document().begin_gesture(info().label);
    drag(pointer);
}

void StampTool::drag(const Pointer& pointer) {
    const edits::Isometry placement = placement_at(pointer.cell);
    editor().document().redo_gesture([&](io::Map& map) {
        if (editor().tab().hovered) {
            put_down(map, placement);
        }
    });
    stamped_ = aim_at(pointer.cell);
}

void StampTool::stage_preview(Stage& stage) {
    const std::optional<Cell> cell = editor().tab().hovered;
    if (!cell || editor().is_pressed() || aim_at(*cell) == stamped_) {
        return;
    }
    stage.origin.preview = Preview::stamp;
    stage.snapshot = preview_.of(stage.snapshot, aim_at(*cell), [&](Scenario& scenario) {
        io::Map staged = editor().map();
        staged.scenario = scenario;
        PlannedChange plan =
            plan_change(staged, [&](io::Map& map) { put_down(map, placement_at(*cell)); });
        caution_ = plan.losses.empty() ? plan.refusal : "Drops " + plan.losses;
        scenario = std::move(plan.result.scenario);
    });
}

void StampTool::paint(const render::Painter& painter) {
    if (const Tab& tab = editor().tab(); tab.hovered) {
        const edits::Symmetry symmetry{tab.palette.symmetry, editor().scenario().board};
        paint_cell_set(painter, symmetry.spread(placement_at(*tab.hovered)(stamp_.cells)), {},
                       render::white);
        if (editor().picture().origin.preview == Preview::stamp && !caution_.empty()) {
            paint_pointer_label(painter, *editor().pointer(), caution_);
        }
    }
}

StampTool::Aim StampTool::aim_at(Cell cell) {
    const Tab& tab = editor().tab();
    return {tab.id(), tab.document().revision(), placement_at(cell), tab.palette.symmetry};
}

edits::Isometry StampTool::placement_at(Cell cell) {
    const Grid grid = editor().scenario().board.grid;
    if (stamp_.piece.board.grid != grid) {
        stamp_ = edits::for_grid(copied_, grid);
        orientation_ = centred_on({}, edits::Isometry{grid}, stamp_.cells);
    }
    return orientation_.then(edits::Isometry{grid}.taking({}, cell));
}

void StampTool::put_down(io::Map& map, const edits::Isometry& placement) const {
    edits::paste_stamp(map, stamp_, placement,
                       {editor().tab().palette.symmetry, map.scenario.board});
}

} // namespace rangelab::editor
