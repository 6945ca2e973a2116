#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_rules_page(Editor& editor);

/// The list that says whose rules are being edited. Empty for the map's.
ProfileId draw_rule_owner(Editor& editor);

} // namespace rangelab::ui
