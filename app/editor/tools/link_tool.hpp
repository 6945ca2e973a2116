#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// What the link tool puts down on one map.
struct LinkBrush : Tab::State {
    Cost cost{};
    bool two_way = true;
};

/// `position` is in `Board::links`; one that is past the end changes nothing.
void adjust_link(Editor& editor, std::size_t position, const Link& link);
void remove_link(Editor& editor, std::size_t position);

/// Connects two cells with a drag. A link that already joins them is replaced.
class LinkTool final : public Tool {
public:
    explicit LinkTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(const render::Painter& painter) override;

private:
    std::optional<Cell> from_;
    Cell to_{};
};

} // namespace rangelab::editor
