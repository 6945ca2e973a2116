#include "editor/tools/shape_tools.hpp"

#include "editor/session/icons.hpp"
#include "editor/tools/cell_painting.hpp"
#include "editor/tools/terrain_choice.hpp"
#include <rangelab/base/text.hpp>
#include <rangelab/edits/regions.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

MapChange painting(const Tab& tab, const CellSet& cells) {
    return [&cells, terrain = tab.brush_terrain()](io::Map& map) {
        edits::paint_cells(map.scenario.board.tiles, cells, terrain);
    };
}

CellSet inside_selection(const Tab& tab, const CellSet& cells) {
    return tab.selection.empty() ? cells : cells.intersection(tab.selection);
}

} // namespace

void ShapeTool::press(const Pointer& pointer) {
    editor().document().begin_gesture(info().label);
    from_ = pointer.cell;
    covered_ = {};
    drag(pointer);
}

void ShapeTool::drag(const Pointer& pointer) {
    Tab& tab = editor().tab();
    const Grid grid = editor().scenario().board.grid;
    const Cell to = pointer.modifiers.shift ? constrained(grid, from_, pointer.cell) : pointer.cell;
    if (std::exchange(to_, to) != to || covered_.empty()) {
        covered_ = tab.coverage(shape(grid, from_, to_));
        tab.document().redo_gesture(painting(tab, covered_));
    }
}

void ShapeTool::paint(const render::Painter& painter) {
    const Tab& tab = editor().tab();
    const std::optional<Pointer>& pointer = editor().pointer();
    if (editor().is_pressed()) {
        paint_cell_set(painter, covered_, {}, render::white);
        paint_pointer_label(painter, *pointer, measure(painter.grid(), from_, to_));
    } else if (pointer) {
        paint_cursor(painter, tab.coverage(shape(painter.grid(), pointer->cell, pointer->cell)),
                     palette_terrain_tint(tab));
    }
}

Cell ShapeTool::constrained(Grid /*grid*/, Cell from, Cell to) const {
    const std::int32_t side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    return {from.x + (to.x < from.x ? -side : side), from.y + (to.y < from.y ? -side : side)};
}

std::string ShapeTool::measure(Grid /*grid*/, Cell from, Cell to) const {
    return size_text(CellRect::spanning(from, to));
}

LineTool::LineTool(Editor& editor)
    : ShapeTool{editor,
                {.id = "line",
                 .label = "Line",
                 .icon = icon::minus,
                 .shortcut = shortcut("L"),
                 .help = "Drag a line as wide as the brush. Shift keeps it straight.",
                 .order = 220,
                 .paints_terrain = true}} {}

CellSet LineTool::shape(Grid grid, Cell from, Cell to) const {
    return edits::stroke(grid, from, to, editor().tab().palette.brush);
}

Cell LineTool::constrained(Grid grid, Cell from, Cell to) const {
    const Grid directions = is_hex(grid) ? grid : Grid::square8;
    const std::int32_t steps = grid_distance(directions, from, to);
    Cell best = from;
    for (std::size_t direction = 0; direction < neighbours(directions, from).size(); ++direction) {
        Cell end = from;
        for (std::int32_t step = 0; step < steps; ++step) {
            end = neighbours(directions, end)[direction];
        }
        if (direction == 0 || grid_distance(grid, end, to) < grid_distance(grid, best, to)) {
            best = end;
        }
    }
    return best;
}

std::string LineTool::measure(Grid grid, Cell from, Cell to) const {
    return base::counted(static_cast<std::size_t>(grid_distance(grid, from, to)) + 1, "cell");
}

RectangleTool::RectangleTool(Editor& editor)
    : ShapeTool{editor,
                {.id = "rectangle",
                 .label = "Rectangle",
                 .icon = icon::rectangle,
                 .shortcut = shortcut("P"),
                 .help = "Drag from corner to corner. Shift makes a square.",
                 .order = 230,
                 .paints_terrain = true}} {}

CellSet RectangleTool::shape(Grid grid, Cell from, Cell to) const {
    const CellSet box{CellRect::spanning(from, to)};
    return filled ? box : edits::outline(grid, box);
}

EllipseTool::EllipseTool(Editor& editor)
    : ShapeTool{editor,
                {.id = "ellipse",
                 .label = "Ellipse",
                 .icon = icon::ellipse,
                 .shortcut = shortcut("C"),
                 .help = "Drag across the ellipse's box. Shift makes a circle.",
                 .order = 240,
                 .paints_terrain = true}} {}

CellSet EllipseTool::shape(Grid grid, Cell from, Cell to) const {
    const CellSet disc = edits::ellipse(grid, from, to);
    return filled ? disc : edits::outline(grid, disc);
}

ScatterTool::ScatterTool(Editor& editor)
    : Tool{editor,
           {.id = "scatter",
            .label = "Scatter",
            .icon = icon::scatter,
            .shortcut = shortcut("Shift+B"),
            .help = "Drag to strew the terrain. Another stroke adds more.",
            .order = 250,
            .paints_terrain = true}} {}

void ScatterTool::press(const Pointer& pointer) {
    editor().document().begin_gesture(info().label);
    last_ = pointer.cell;
    drag(pointer);
}

void ScatterTool::drag(const Pointer& pointer) {
    const CellSet cells = hits(reach(std::exchange(last_, pointer.cell), pointer.cell));
    editor().document().edit(info().label, painting(editor().tab(), cells));
}

void ScatterTool::paint(const render::Painter& painter) {
    if (const std::optional<Pointer>& pointer = editor().pointer()) {
        const CellSet reached = reach(pointer->cell, pointer->cell);
        if (!editor().is_pressed()) {
            paint_cell_set(painter, hits(reached), palette_terrain_tint(editor().tab()), {});
        }
        paint_cursor(painter, reached, {});
    }
}

CellSet ScatterTool::reach(Cell from, Cell to) const {
    return editor().tab().coverage(edits::stroke(editor().scenario().board.grid, from, to, brush));
}

CellSet ScatterTool::hits(const CellSet& reached) const {
    return edits::scattered(reached, percent, seed_,
                            {editor().tab().palette.symmetry, editor().scenario().board});
}

ReplaceTool::ReplaceTool(Editor& editor)
    : Tool{editor,
           {.id = "replace",
            .label = "Replace all",
            .icon = icon::refresh,
            .shortcut = shortcut("Shift+F"),
            .help = "Click a cell to repaint all of its terrain, or all in the selection.",
            .order = 215,
            .paints_terrain = true}} {}

void ReplaceTool::press(const Pointer& /*pointer*/) {
    Tab& tab = editor().tab();
    if (tab.hovered) {
        const Tiles& tiles = editor().scenario().board.tiles;
        const CellSet cells =
            inside_selection(tab, edits::cells_of_terrain(tiles, tiles.terrain(*tab.hovered)));
        tab.document().begin_gesture(info().label);
        tab.document().redo_gesture(painting(tab, cells));
    }
}

void ReplaceTool::paint(const render::Painter& painter) {
    const Tab& tab = editor().tab();
    const Tiles& tiles = editor().scenario().board.tiles;
    if (tab.hovered && shows_single_cells(painter)) {
        const CellSet same =
            cells_where(tiles.bounds().intersection(painter.visible()), [&](Cell cell) {
                return tiles.terrain(cell) == tiles.terrain(*tab.hovered);
            });
        paint_cell_set(painter, inside_selection(tab, same), palette_terrain_tint(tab),
                       render::white);
    }
}

} // namespace rangelab::editor
