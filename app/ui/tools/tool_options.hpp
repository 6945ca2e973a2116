#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

std::optional<edits::SymmetryKind> symmetry_field(std::string_view name,
                                                  edits::SymmetryKind current);

/// The toolbar's symmetry list, and each tool's own options.
void install_tool_options(Shell& shell);

} // namespace rangelab::ui
