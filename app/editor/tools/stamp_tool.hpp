#pragma once

#include "editor/session/editor.hpp"
#include <rangelab/edits/stamp.hpp>

namespace rangelab::editor {

/// `orientation`, shifted so that the middle of the cells' image lies on `centre`.
edits::Isometry centred_on(Cell centre, const edits::Isometry& orientation, const CellSet& cells);

/// Puts down what was pasted, as often as the user clicks. Before the click, the canvas shows the
/// map as it would be. The stamp stays in hand from tab to tab.
class StampTool final : public Tool {
public:
    explicit StampTool(Editor& editor);

    /// Also makes this the current tool, and lets go of the selection.
    void take_up(edits::Stamp stamp);
    bool in_hand() const { return &editor().tool() == this; }
    void turn(const edits::Isometry& orientation);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void stage_preview(Stage& stage) override;
    void paint(const render::Painter& painter) override;

private:
    struct Aim {
        TabId tab;
        Revision revision;
        edits::Isometry placement;
        edits::SymmetryKind symmetry;

        friend bool operator==(const Aim&, const Aim&) = default;
    };

    /// First suits the stamp to the current tab's grid.
    edits::Isometry placement_at(Cell cell);
    Aim aim_at(Cell cell);
    void put_down(io::Map& map, const edits::Isometry& placement) const;

    edits::Stamp copied_;
    edits::Stamp stamp_;                         ///< `copied_` on the grid at hand.
    edits::Isometry orientation_{Grid::square4}; ///< Takes the stamp's middle to cell 0,0.
    std::optional<Aim> stamped_; ///< A preview there would be a second copy on top of the first.
    Restaging<Aim> preview_;
    std::string caution_; ///< What a click would drop, or why it cannot be made.
    std::string previous_tool_;
};

} // namespace rangelab::editor
