#include "editor/tools/height_tool.hpp"

#include "editor/session/icons.hpp"

#include <limits>

namespace rangelab::editor {
namespace {

Height raised_by(Height height, int levels) {
    using Range = std::numeric_limits<decltype(height.level)>;
    return {static_cast<std::int16_t>(
        std::clamp<int>(height.level + levels, Range::min(), Range::max()))};
}

} // namespace

HeightTool::HeightTool(Editor& editor)
    : StrokeTool{
          editor,
          {.id = "height",
           .label = "Height brush",
           .icon = icon::heights,
           .shortcut = shortcut("H"),
           .help = "Drag to raise or lower the ground. Shift does the opposite; Ctrl levels.",
           .order = 520}} {}

void HeightTool::press(const Pointer& pointer) {
    stroke_mode_ = editor().tab().state<HeightBrush>().mode;
    if (pointer.modifiers.ctrl) {
        stroke_mode_ = HeightMode::level;
    } else if (pointer.modifiers.shift) {
        stroke_mode_ = stroke_mode_ == HeightMode::lower ? HeightMode::raise : HeightMode::lower;
    }
    before_stroke_ = editor().scenario().board.tiles;
    first_height_ = before_stroke_.height(pointer.cell);
    StrokeTool::press(pointer);
}

void HeightTool::apply(io::Map& map, const CellSet& cells) {
    Tiles& tiles = map.scenario.board.tiles;
    const int rise = stroke_mode_ == HeightMode::raise ? 1 : -1;
    for (const Cell cell : cells.within(tiles.bounds())) {
        tiles.set_height(cell, stroke_mode_ == HeightMode::level
                                   ? first_height_
                                   : raised_by(before_stroke_.height(cell), rise));
    }
}

void HeightTool::stage_document(render::View& view) {
    view.overlays.set(render::Overlay::heights, true);
}

} // namespace rangelab::editor
