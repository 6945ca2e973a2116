#pragma once

#include "editor/tables/edge_types.hpp"
#include "editor/tools/edge_stroke.hpp"

namespace rangelab::editor {

/// Draws walls, doors, rivers and ledges along the sides of cells.
class EdgeTool final : public Tool {
public:
    explicit EdgeTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(const render::Painter& painter) override;

private:
    EdgeMode mode_under(Modifiers modifiers) const;
    void apply_stroke();

    std::optional<EdgeStroke> stroke_;
    EdgeMode stroke_mode_ = EdgeMode::draw;
};

} // namespace rangelab::editor
