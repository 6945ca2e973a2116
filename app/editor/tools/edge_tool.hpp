#pragma once

#include "editor/tables/edge_types.hpp"
#include "editor/tools/edge_stroke.hpp"

namespace rangelab::editor {

/// The edge on a side, whichever way it faces, or null. O(edges).
const Edge* edge_on(const Board& board, render::Side side);
/// Opens the edge on a side if it is closed, and the other way round.
void toggle_edge(Board& board, render::Side side);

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
