#pragma once

#include <string>
#include <string_view>

namespace rangelab::codec {

/// With U+FFFD for whatever is not UTF-8.
std::string as_utf8(std::string_view text);
/// With U+FFFD for each byte or character that XML cannot hold.
std::string fit_for_xml(std::string_view text);

} // namespace rangelab::codec
