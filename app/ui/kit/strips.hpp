#pragma once

#include "ui/kit/region.hpp"

namespace rangelab::ui {

enum class Rim : std::uint8_t { top, bottom, left, right };

/// Takes a strip, and a line beside it, from one side of `space`.
render::Box cut_strip(render::Box& space, Rim rim, float thickness);

/// A strip at the top that is as high as its contents were in the last frame.
void fitted_strip(const char* name, render::Box& space, const RegionStyle& style,
                  const std::function<void()>& body);

/// Fills the region at `box`, and lights up under the pointer. True while it is dragged.
bool resizing_handle(const std::string& name, render::Box box, ImGuiMouseCursor cursor);

} // namespace rangelab::ui
