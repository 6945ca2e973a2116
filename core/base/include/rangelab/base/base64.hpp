#pragma once

#include <string>
#include <string_view>

namespace rangelab::base {

/// On one line, with padding.
std::string to_base64(std::string_view bytes);
/// Skips white space and padding. Throws an `Error`, with the cause alone, for any other character.
std::string from_base64(std::string_view text);

} // namespace rangelab::base
