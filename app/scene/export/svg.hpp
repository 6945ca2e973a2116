#pragma once

#include "scene/export/picture.hpp"

namespace rangelab::scene {

/// Words stay text, set in Inter where it is installed; icons become outlines.
std::string write_svg(const Picture& picture);

} // namespace rangelab::scene
