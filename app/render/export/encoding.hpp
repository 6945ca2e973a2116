#pragma once

#include <string>
#include <string_view>

namespace rangelab::render {

/// On one line.
std::string to_base64(std::string_view bytes);
/// In zlib's format.
std::string deflated(std::string_view bytes);
/// With U+FFFD for each byte or character that XML cannot hold.
std::string fit_for_xml(std::string_view text);

} // namespace rangelab::render
