#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Selects cells: Shift adds, Ctrl subtracts, and both intersect. A drag that starts inside the
/// selection moves what is in it.
class SelectionTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(const render::Painter& painter) override;

protected:
    virtual CellSet picked(const Board& board, Cell from, Cell to) const = 0;
    /// Whether a plain click, with no drag, only lets go of the selection.
    virtual bool click_deselects() const { return false; }

private:
    struct Drag {
        Cell from;
        Cell to;
        Modifiers modifiers;
        CellSet before;
        bool carries = false; ///< It began inside the selection.
        bool moved = false;
        std::string dropped{}; ///< What a move would lose if it ended here.
    };

    void select();
    void carry();

    std::optional<Drag> drag_;
};

class BoxSelectTool final : public SelectionTool {
public:
    explicit BoxSelectTool(Editor& editor);

private:
    CellSet picked(const Board& board, Cell from, Cell to) const override;
    bool click_deselects() const override { return true; }
};

class WandTool final : public SelectionTool {
public:
    explicit WandTool(Editor& editor);

private:
    CellSet picked(const Board& board, Cell from, Cell to) const override;
};

class SameTerrainTool final : public SelectionTool {
public:
    explicit SameTerrainTool(Editor& editor);

private:
    CellSet picked(const Board& board, Cell from, Cell to) const override;
};

} // namespace rangelab::editor
