#pragma once

#include "ui/kit/context.hpp"

#include <functional>

namespace rangelab::ui {

struct RegionStyle {
    render::Rgba fill{};
    render::Point padding{}; ///< Before scaling.
    bool scrolls = false;
    bool has_menus = false;
};

/// A fixed, undecorated part of the window. Returns the height that its contents took.
float region(const char* name, render::Box box, const RegionStyle& style,
             const std::function<void()>& body);

/// A part of a region that scrolls by itself. A `height` below 0 leaves that much free under it.
void scrolling(std::string_view name, float height, const std::function<void()>& body);

} // namespace rangelab::ui
