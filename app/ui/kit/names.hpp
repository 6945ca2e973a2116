#pragma once

#include "render/draw_list.hpp"

#include <string>
#include <string_view>

/// Users' names, which may be long, in narrow places.
namespace rangelab::ui {

/// With spaces where a line may break: "heavy_knight" and "heavyKnight" are two words.
std::string spaced_name(std::string_view name);

/// On one line if it fits `width`, and else on two small ones. `left` is halfway up.
void draw_name(render::DrawList& list, render::Point left, std::string_view name, float width,
               render::Rgba color);

} // namespace rangelab::ui
