#include "editor/tools/selection_tools.hpp"

#include "editor/session/icons.hpp"
#include "editor/tools/cell_painting.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/regions.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/edits/stamp.hpp>

namespace rangelab::editor {
namespace {

CellSet combined_selection(const CellSet& before, const CellSet& picked, Modifiers modifiers) {
    if (modifiers.shift) {
        return modifiers.ctrl ? before.intersection(picked) : before.united(picked);
    }
    return modifiers.ctrl ? before.without(picked) : picked;
}

} // namespace

void SelectionTool::press(const Pointer& pointer) {
    const CellSet& selection = editor().tab().selection;
    drag_ = Drag{pointer.cell, pointer.cell, pointer.modifiers, selection,
                 pointer.modifiers == Modifiers{} && selection.contains(pointer.cell)};
    if (!drag_->carries) {
        select();
    }
}

void SelectionTool::drag(const Pointer& pointer) {
    if (!drag_ || std::exchange(drag_->to, pointer.cell) == pointer.cell) {
        return;
    }
    const bool begins = !std::exchange(drag_->moved, true);
    if (!drag_->carries) {
        select();
        return;
    }
    if (begins) {
        editor().document().begin_gesture("Move selection");
    }
    carry();
}

void SelectionTool::release(const Pointer& /*pointer*/) {
    if (drag_ && !drag_->moved) {
        if (click_deselects() && drag_->modifiers == Modifiers{} && !drag_->before.empty()) {
            editor().tab().selection = {};
        } else if (drag_->carries) {
            select();
        }
    }
    drag_.reset();
}

void SelectionTool::cancel() {
    if (drag_) {
        editor().tab().selection = std::exchange(drag_, std::nullopt)->before;
    }
}

void SelectionTool::paint(const render::Painter& painter) {
    const Tab& tab = editor().tab();
    const std::optional<Pointer>& pointer = editor().pointer();
    if (!drag_ || !pointer) {
        if (tab.hovered) {
            painter.outline(*tab.hovered, render::white.faded(0.85F), 1.5F);
        }
    } else if (!drag_->dropped.empty()) {
        paint_pointer_label(painter, *pointer, "Drops " + drag_->dropped);
    } else if (drag_->moved && !tab.selection.empty()) {
        paint_pointer_label(painter, *pointer, size_text(tab.selection.bounds()));
    }
}

void SelectionTool::select() {
    const Board& board = editor().scenario().board;
    editor().tab().selection = combined_selection(
        drag_->before, picked(board, drag_->from, drag_->to).within(board.bounds()),
        drag_->modifiers);
}

void SelectionTool::carry() {
    const TerrainIndex fill = editor().tab().left_behind();
    editor().document().redo_gesture([&](io::Map& map) {
        const io::Map before = map;
        const edits::Isometry shift =
            edits::Isometry{map.scenario.board.grid}.taking(drag_->from, drag_->to);
        editor().tab().selection = edits::move_cells(map, drag_->before, shift, fill);
        drag_->dropped = base::in_prose(edits::losses_between(before, map));
    });
}

BoxSelectTool::BoxSelectTool(Editor& editor)
    : SelectionTool{
          editor,
          {.id = "box_select",
           .label = "Select a rectangle",
           .icon = icon::select,
           .shortcut = shortcut("R"),
           .help = "Drag to select; Shift adds, Ctrl subtracts. Drag the selection to move it.",
           .order = 300}} {}

CellSet BoxSelectTool::picked(const Board& board, Cell from, Cell to) const {
    return CellSet{CellRect::spanning(from, to).intersection(board.bounds())};
}

WandTool::WandTool(Editor& editor)
    : SelectionTool{editor,
                    {.id = "wand",
                     .label = "Magic wand",
                     .icon = icon::wand,
                     .shortcut = shortcut("W"),
                     .help = "Click a connected area of one terrain; Shift adds, Ctrl subtracts.",
                     .order = 310}} {}

CellSet WandTool::picked(const Board& board, Cell /*from*/, Cell to) const {
    return edits::flood_region(board, to);
}

SameTerrainTool::SameTerrainTool(Editor& editor)
    : SelectionTool{editor,
                    {.id = "same_terrain",
                     .label = "Select same terrain",
                     .icon = icon::same_terrain,
                     .shortcut = shortcut("S"),
                     .help = "Click to select every cell of a terrain; Shift adds, Ctrl subtracts.",
                     .order = 320}} {}

CellSet SameTerrainTool::picked(const Board& board, Cell /*from*/, Cell to) const {
    return board.bounds().contains(to)
               ? edits::cells_of_terrain(board.tiles, board.tiles.terrain(to))
               : CellSet{};
}

} // namespace rangelab::editor
