#pragma once

#include "editor/tools/paint_tools.hpp"

namespace rangelab::editor {

enum class HeightMode : std::uint8_t {
    raise,
    lower,
    level, ///< To the height of the cell where the stroke starts.
};

struct HeightBrush : Tab::State {
    HeightMode mode = HeightMode::raise;
};

/// Raises and lowers the ground. One stroke moves a cell by one level, however often it crosses it.
class HeightTool final : public StrokeTool {
public:
    explicit HeightTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void stage_document(render::View& view) override;

private:
    void apply(io::Map& map, const CellSet& cells) override;

    HeightMode stroke_mode_ = HeightMode::raise;
    Tiles before_stroke_;
    Height first_height_{};
};

} // namespace rangelab::editor
