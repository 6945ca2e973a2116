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
    void cancel() override { preview_.reset(); }
    void stage(Stage& stage) override;

private:
    struct Placement {
        Revision revision{};
        Cell at{};
        TeamId team;
        ProfileId profile;
        edits::SymmetryKind symmetry{};

        friend bool operator==(const Placement&, const Placement&) = default;
    };
    struct Preview {
        Placement placement;
        Snapshot snapshot;
        UnitId unit;
    };

    std::optional<Preview> preview_;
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
