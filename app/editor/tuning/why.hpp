#pragma once

#include "editor/session/editor.hpp"
#include "editor/tuning/derived.hpp"

#include <rangelab/analysis/fixes.hpp>

namespace rangelab::editor {

/// The page on which a feature shows its results.
struct PageLink {
    std::function<bool()> is_shown;
    std::function<void()> show;
};

/// One undoable step, named after the change.
void make_change(Editor& editor, const analysis::Change& change);

/// Explains the inspected cell for as long as its page shows, and finds what would fix it.
class Why final : public Feature {
public:
    Why(Editor& editor, PageLink page);

    void stage(Stage& stage) override;
    void extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) override;

    /// For the picture's explanation; null while they are being looked for.
    std::shared_ptr<const std::vector<analysis::Fix>> fixes();

private:
    struct Inputs {
        Standpoint standpoint;
        std::shared_ptr<const render::MeasuredRange> range;
        std::shared_ptr<const analysis::Explanation> explanation;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    PageLink page_;
    Derived<Inputs, std::vector<analysis::Fix>> fixes_;
};

} // namespace rangelab::editor
