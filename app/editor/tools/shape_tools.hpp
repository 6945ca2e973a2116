#pragma once

#include "editor/tools/paint_tools.hpp"

namespace rangelab::editor {

/// A tool that is dragged from one cell to another. While it is, the map already holds the shape,
/// so what shows is what stays, and ranges follow it.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void paint(const render::Painter& painter) override;

protected:
    virtual CellSet shape(Grid grid, Cell from, Cell to) const = 0;
    /// Where the shape ends while Shift is held: by default, on a diagonal from its start.
    virtual Cell constrained(Grid grid, Cell from, Cell to) const;
    virtual std::string measure(Grid grid, Cell from, Cell to) const;

private:
    Cell from_{};
    Cell to_{};
    CellSet covered_;
};

class LineTool final : public ShapeTool {
public:
    explicit LineTool(Editor& editor);

private:
    CellSet shape(Grid grid, Cell from, Cell to) const override;
    Cell constrained(Grid grid, Cell from, Cell to) const override;
    std::string measure(Grid grid, Cell from, Cell to) const override;
};

class RectangleTool final : public ShapeTool {
public:
    explicit RectangleTool(Editor& editor);

    bool filled = true;

private:
    CellSet shape(Grid grid, Cell from, Cell to) const override;
};

class EllipseTool final : public ShapeTool {
public:
    explicit EllipseTool(Editor& editor);

    bool filled = true;

private:
    CellSet shape(Grid grid, Cell from, Cell to) const override;
};

/// A brush that paints only some of the cells it passes over: others in each stroke.
class ScatterTool final : public Tool {
public:
    explicit ScatterTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { ++seed_; }
    void paint(const render::Painter& painter) override;

    edits::Brush brush{.size = 5, .round = true};
    std::int32_t percent = 25;

private:
    CellSet reach(Cell from, Cell to) const;
    CellSet hits(const CellSet& reached) const;

    std::uint32_t seed_ = 1;
    Cell last_{};
};

/// Repaints every cell of the terrain that is clicked.
class ReplaceTool final : public Tool {
public:
    explicit ReplaceTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void paint(const render::Painter& painter) override;
};

} // namespace rangelab::editor
