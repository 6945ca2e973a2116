#pragma once

#include <string_view>

namespace rangelab::io {

/// A text file's contents without its byte-order mark. Throws `Error` if the mark says UTF-16, or
/// if version control has left the markers of a merge conflict in it. O(bytes).
std::string_view plain_text(std::string_view bytes, std::string_view file_name);

} // namespace rangelab::io
