#pragma once

#include "editor/session/editor.hpp"

#include <span>

namespace rangelab::editor {

struct SymmetryChoice {
    edits::SymmetryKind kind;
    std::string_view action_id;
    std::string_view label;
};

/// In the order of the enum.
std::span<const SymmetryChoice> symmetry_choices();

/// Adds the actions that choose a symmetry, and draws its axes, its pivot and the cells that have
/// no counterpart.
class SymmetryGuide final : public Feature {
public:
    explicit SymmetryGuide(Editor& editor);

    void paint(const render::Painter& painter) override;
};

} // namespace rangelab::editor
