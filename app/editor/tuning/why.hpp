#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/analysis/fixes.hpp>

namespace rangelab::editor {

/// One undoable step, named after the change.
void make_change(Editor& editor, const analysis::Change& change);

/// Explains the inspected cell for as long as its page shows, and finds what would fix it.
class Why final : public Feature {
public:
    static constexpr std::string_view page = "Why";

    using Feature::Feature;

    void stage_document(render::View& view) override;
    void extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) override;

    /// Pins the cell and opens the page.
    void explain(std::optional<Cell> cell);
    /// The picture's explanation and its fixes as text, with the map and the unit named.
    void copy_answer();
    /// Keeps the explanation on the map, and turns to the ways of sharing it.
    void send_answer();

    /// For the picture's explanation; null while they are being looked for.
    std::shared_ptr<const std::vector<analysis::Fix>> fixes();

private:
    struct Inputs {
        Standpoint standpoint;
        std::shared_ptr<const render::MeasuredRange> range;
        std::shared_ptr<const analysis::Explanation> explanation;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    Job<Inputs, std::vector<analysis::Fix>> fixes_{editor().executor(), quick::for_a_panel};
};

} // namespace rangelab::editor
