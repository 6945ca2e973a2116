#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Places a unit of the palette's team and profile. Before the click, the canvas shows the map as
/// it would be, with that unit's range.
class UnitTool final : public Tool {
public:
    explicit UnitTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void stage_preview(Stage& stage) override;

private:
    struct Placement {
        Cell at{};
        TeamId team;
        ProfileId profile;
        edits::SymmetryKind symmetry{};

        friend bool operator==(const Placement&, const Placement&) = default;
    };

    Restaging<Placement> preview_;
    std::optional<UnitId> previewed_; ///< None if there is no room for it.
};

/// Places objects of the palette's kind along a stroke.
class ObjectTool final : public Tool {
public:
    explicit ObjectTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void paint(const render::Painter& painter) override;

private:
    Cell last_{};
};

} // namespace rangelab::editor
