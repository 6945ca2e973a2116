#pragma once

#include "editor/editing/stamp.hpp"
#include "editor/editor.hpp"

namespace rangelab::editor {

/// `orientation`, shifted so that the middle of the cells' image lies on `centre`.
Isometry centred_on(Cell centre, const Isometry& orientation, const CellSet& cells);

/// Puts down what was pasted, as often as the user clicks. Before the click, the canvas shows the
/// map as it would be. The stamp stays in hand from tab to tab.
class StampTool final : public Tool {
public:
    explicit StampTool(Editor& editor);

    /// Also makes this the current tool, and lets go of the selection.
    void take_up(Stamp stamp);
    bool in_hand() const { return &editor().tool() == this; }
    void turn(const Isometry& orientation);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void cancel() override { preview_.reset(); }
    void stage(Stage& stage) override;
    void paint(const scene::Painter& painter) override;

private:
    struct Aim {
        TabId tab;
        Revision revision;
        Isometry placement;
        SymmetryKind symmetry;

        friend bool operator==(const Aim&, const Aim&) = default;
    };
    struct Preview {
        Aim aim;
        Snapshot snapshot;
        std::string caution; ///< What a click would drop, or why it cannot be made.
    };

    /// First suits the stamp to the current tab's grid.
    Isometry placement_at(Cell cell);
    void put_down(formats::Map& map, const Isometry& placement) const;

    Stamp copied_;
    Stamp stamp_;                         ///< `copied_` on the grid at hand.
    Isometry orientation_{Grid::square4}; ///< Takes the stamp's middle to cell 0,0.
    std::optional<Preview> preview_;
    std::string previous_tool_;
};

} // namespace rangelab::editor
