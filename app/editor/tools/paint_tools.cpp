#include "editor/tools/paint_tools.hpp"

#include "editor/session/icons.hpp"
#include "editor/tables/occupants.hpp"
#include "editor/tools/cell_painting.hpp"
#include "editor/tools/terrain_choice.hpp"

#include <rangelab/edits/occupants.hpp>
#include <rangelab/edits/regions.hpp>

namespace rangelab::editor {

void StrokeTool::press(const Pointer& pointer) {
    editor().document().begin_gesture(info().label);
    last_ = pointer.cell;
    drag(pointer);
}

void StrokeTool::drag(const Pointer& pointer) {
    const Tab& tab = editor().tab();
    const CellSet cells = tab.coverage(edits::stroke(editor().scenario().board.grid,
                                                     std::exchange(last_, pointer.cell),
                                                     pointer.cell, tab.palette.brush));
    editor().document().edit(info().label, [&](io::Map& map) { apply(map, cells); });
}

void StrokeTool::paint(const render::Painter& painter) {
    if (const std::optional<Pointer>& pointer = editor().pointer()) {
        const Tab& tab = editor().tab();
        paint_cursor(
            painter,
            tab.coverage(edits::footprint(painter.grid(), pointer->cell, tab.palette.brush)),
            editor().is_pressed() ? render::Rgba{} : cursor_color());
    }
}

BrushTool::BrushTool(Editor& editor)
    : StrokeTool{editor,
                 {.id = "brush",
                  .label = "Brush",
                  .icon = icon::brush,
                  .shortcut = shortcut("B"),
                  .help = "Drag to paint. Right click picks a terrain; [ and ] change the size.",
                  .order = 200,
                  .paints_terrain = true}} {}

void BrushTool::apply(io::Map& map, const CellSet& cells) {
    edits::paint_cells(map.scenario.board.tiles, cells, editor().tab().brush_terrain());
}

render::Rgba BrushTool::cursor_color() const {
    return palette_terrain_tint(editor().tab());
}

EraseTool::EraseTool(Editor& editor)
    : StrokeTool{editor,
                 {.id = "erase",
                  .label = "Erase",
                  .icon = icon::eraser,
                  .shortcut = shortcut("E"),
                  .help = "Drag to leave void, or start on a unit or object to remove those.",
                  .order = 280}} {}

void EraseTool::press(const Pointer& pointer) {
    const Document& document = editor().document();
    erases_occupants_ = unit_on(editor(), pointer.cell) != nullptr ||
                        object_on(document.snapshot(), pointer.cell) != nullptr;
    StrokeTool::press(pointer);
}

void EraseTool::apply(io::Map& map, const CellSet& cells) {
    if (erases_occupants_) {
        edits::remove_occupants(map, cells);
    } else {
        edits::paint_cells(map.scenario.board.tiles, cells, TerrainIndex::none);
    }
}

FillTool::FillTool(Editor& editor)
    : Tool{editor,
           {.id = "fill",
            .label = "Fill",
            .icon = icon::fill,
            .shortcut = shortcut("F"),
            .help = "Click to repaint a connected area of one terrain.",
            .order = 210,
            .paints_terrain = true}} {}

void FillTool::press(const Pointer& pointer) {
    const Tab& tab = editor().tab();
    const CellSet cells =
        tab.coverage(edits::flood_region(editor().scenario().board, pointer.cell));
    editor().document().begin_gesture(info().label);
    editor().document().redo_gesture([&](io::Map& map) {
        edits::paint_cells(map.scenario.board.tiles, cells, tab.brush_terrain());
    });
}

void FillTool::paint(const render::Painter& painter) {
    if (const Tab& tab = editor().tab(); tab.hovered) {
        paint_cursor(painter, tab.coverage(CellSet{CellRect{*tab.hovered, 1, 1}}),
                     palette_terrain_tint(tab));
    }
}

PickTool::PickTool(Editor& editor)
    : Tool{editor,
           {.id = "pick",
            .label = "Pick",
            .icon = icon::pick,
            .shortcut = shortcut("I"),
            .help = "Click a cell to paint with its terrain.",
            .order = 290}} {}

void PickTool::release(const Pointer& pointer) {
    pick_terrain(editor(), pointer.cell);
}

void PickTool::paint(const render::Painter& painter) {
    if (const std::optional<Cell> cell = editor().tab().hovered) {
        paint_cursor(painter, CellSet{CellRect{*cell, 1, 1}}, {});
    }
}

} // namespace rangelab::editor
