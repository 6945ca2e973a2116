#pragma once

#include "ui/kit/widgets.hpp"

/// Widgets that show a state and answer true when clicked. Each kind of choice has its own look: a
/// switch is on or off by itself, a tab is the one of several that shows, and a drop button opens a
/// menu. Widths are in pixels.
namespace rangelab::ui {

bool toggle_switch(std::string_view label, bool on);
float toggle_switch_width(std::string_view label);

/// `room` is left free at its right, under the same underline.
bool tab_button(std::string_view label, bool current, float room = 0);
float tab_button_width(std::string_view label);

/// One of a row of joined buttons, of which one is pressed in.
bool segment(std::string_view label, bool current, float width);

/// A tab with a caret, which shows `entries` in a menu under it. `name` is its landmark, and the
/// label may be empty.
void drop_button(std::string_view name, std::string_view label, bool current,
                 const std::function<void()>& entries);
float drop_button_width(std::string_view label);

/// A line across the panel that folds what is under it, with `aside` at its right.
bool fold_heading(std::string_view title, bool open, std::string_view aside = {},
                  std::optional<render::Rgba> aside_color = {});

} // namespace rangelab::ui
