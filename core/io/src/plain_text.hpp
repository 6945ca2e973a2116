#pragma once

#include <rangelab/board/error.hpp>

#include <string>
#include <string_view>

namespace rangelab::io {

/// A file's text without its byte-order mark. Throws `Error` if the mark says UTF-16.
inline std::string_view plain_text(std::string_view bytes, std::string_view file_name) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw Error{std::string{file_name} + ": the file is in UTF-16; save it as UTF-8"};
    }
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
}

} // namespace rangelab::io
