#include "editor/tools/edge_tool.hpp"

#include "editor/session/icons.hpp"
#include "render/marks.hpp"

#include <rangelab/edits/edges.hpp>

#include <algorithm>
#include <set>

namespace rangelab::editor {
namespace {

/// The sides and their symmetric images that are on the board and touch the selection, each once.
std::vector<edits::CellSide> covered_sides(const Tab& tab, std::span<const render::Side> sides) {
    const Board& board = tab.document().scenario().board;
    const edits::Symmetry symmetry{tab.palette.symmetry, board};
    std::vector<edits::CellSide> covered;
    std::set<std::pair<Cell, Cell>> seen;
    for (const render::Side side : sides) {
        if (!board.bounds().contains(side.from) || !board.bounds().contains(side.to)) {
            continue;
        }
        for (const edits::CellSide image : symmetry.images(edits::CellSide{side.from, side.to})) {
            const bool is_selected = tab.selection.empty() || tab.selection.contains(image.from) ||
                                     tab.selection.contains(image.to);
            if (is_selected && seen.emplace(std::minmax(image.from, image.to)).second) {
                covered.push_back(image);
            }
        }
    }
    return covered;
}

} // namespace

EdgeTool::EdgeTool(Editor& editor)
    : Tool{editor,
           {.id = "edge",
            .label = "Edge brush",
            .icon = icon::edge,
            .shortcut = shortcut("G"),
            .help = "Drag along the sides of cells. Shift erases; Ctrl opens and closes doors.",
            .order = 500}} {}

EdgeMode EdgeTool::mode_under(Modifiers modifiers) const {
    if (modifiers.shift || modifiers.ctrl) {
        return modifiers.shift ? EdgeMode::erase : EdgeMode::open_or_close;
    }
    return editor().tab().state<EdgeBrush>().mode;
}

void EdgeTool::press(const Pointer& pointer) {
    constexpr std::array labels{"Draw edges", "Erase edges", "Open or close edges"};
    stroke_mode_ = mode_under(pointer.modifiers);
    stroke_.emplace(editor().scenario().board.grid, pointer.world);
    editor().document().begin_gesture(labels.at(static_cast<std::size_t>(stroke_mode_)));
    apply_stroke();
}

void EdgeTool::drag(const Pointer& pointer) {
    if (stroke_) {
        const std::vector<render::Side> before = stroke_->sides();
        stroke_->extend_to(pointer.world);
        if (stroke_->sides() != before) {
            apply_stroke();
        }
    }
}

void EdgeTool::release(const Pointer& /*pointer*/) {
    stroke_.reset();
}

void EdgeTool::cancel() {
    stroke_.reset();
}

void EdgeTool::apply_stroke() {
    Tab& tab = editor().tab();
    const std::vector<edits::CellSide> sides = covered_sides(tab, stroke_->sides());
    const EdgeBrush& brush = tab.state<EdgeBrush>();
    const EdgeType type = brush_edge_type(tab);
    tab.document().redo_gesture([&](io::Map& map) {
        Board& board = map.scenario.board;
        if (stroke_mode_ == EdgeMode::draw) {
            edits::draw_edges(board, sides, type, {.open = brush.open, .one_way = brush.one_way});
        } else if (stroke_mode_ == EdgeMode::erase) {
            edits::erase_edges(board, sides);
        } else {
            edits::toggle_edges(board, sides);
        }
    });
}

void EdgeTool::paint(const render::Painter& painter) {
    const std::optional<Pointer>& pointer = editor().pointer();
    if (!pointer || stroke_) {
        return;
    }
    Tab& tab = editor().tab();
    const EdgeBrush& brush = tab.state<EdgeBrush>();
    const EdgeMode mode = mode_under(pointer->modifiers);
    const std::array nearest{render::nearest_side(painter.grid(), pointer->world)};
    for (const edits::CellSide side : covered_sides(tab, nearest)) {
        const render::Rgba glow = mode == EdgeMode::erase ? render::ink::bad : render::white;
        painter.side({side.from, side.to}, glow.faded(0.7F), 10);
        if (mode == EdgeMode::draw) {
            const EdgeType type = brush_edge_type(tab);
            render::draw_edge(painter, {side.from, side.to, type.id, brush.open, brush.one_way},
                              type, 0.8F);
        }
    }
}

} // namespace rangelab::editor
