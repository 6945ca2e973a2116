#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// A tool that is drawn along with the palette's brush. The cells between two pointer positions are
/// filled in, so a fast stroke has no gaps.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void paint(const render::Painter& painter) override;

protected:
    /// `cells` already follow the symmetry and the selection.
    virtual void apply(io::Map& map, const CellSet& cells) = 0;
    virtual render::Rgba cursor_color() const { return render::white.faded(0.2F); }

private:
    Cell last_{};
};

class BrushTool final : public StrokeTool {
public:
    explicit BrushTool(Editor& editor);

private:
    void apply(io::Map& map, const CellSet& cells) override;
    render::Rgba cursor_color() const override;
};

/// A stroke that starts on units or objects removes those; any other makes void.
class EraseTool final : public StrokeTool {
public:
    explicit EraseTool(Editor& editor);

    void press(const Pointer& pointer) override;

private:
    void apply(io::Map& map, const CellSet& cells) override;

    bool erases_occupants_ = false;
};

class FillTool final : public Tool {
public:
    explicit FillTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void paint(const render::Painter& painter) override;
};

class PickTool final : public Tool {
public:
    explicit PickTool(Editor& editor);

    void release(const Pointer& pointer) override;
    void paint(const render::Painter& painter) override;
};

} // namespace rangelab::editor
