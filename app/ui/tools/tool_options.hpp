#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

std::optional<edits::SymmetryKind> symmetry_field(std::string_view name,
                                                  edits::SymmetryKind current);

/// The toolbar's symmetry list, and the options of the shape, scatter, selection and stamp tools.
void install_editing_tool_options(Workbench& bench);

} // namespace rangelab::ui
