#pragma once

#include <rangelab/io/map.hpp>

#include <string_view>

namespace rangelab::io {

/// Reads a Moving AI benchmark `.map` as `square8`, with diagonal 1.4142 and corners `never`.
/// Throws an `Error` that names the file, the line and the cause. O(text).
LoadedMap read_moving_ai(std::string_view text, std::string_view file_name);

} // namespace rangelab::io
