#pragma once

#include "render/export/picture.hpp"

namespace rangelab::render {

/// Words stay text, set in Inter where it is installed; icons become outlines.
std::string write_svg(const Drawing& picture);

} // namespace rangelab::render
