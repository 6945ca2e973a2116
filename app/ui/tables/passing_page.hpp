#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

inline constexpr std::string_view passing_page = "Passing";

/// Who may pass whom: each profile against each kind of ally and enemy.
void draw_passing_page(Editor& editor);

} // namespace rangelab::ui
