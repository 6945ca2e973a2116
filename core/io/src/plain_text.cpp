#include <rangelab/io/plain_text.hpp>

#include <rangelab/base/error.hpp>
#include <rangelab/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::io {
namespace {

void refuse_conflict_markers(std::string_view text, std::string_view file_name) {
    constexpr std::string_view opening = "<<<<<<< ";
    std::size_t start = text.find(opening);
    while (start != std::string_view::npos && start > 0 && text[start - 1] != '\n') {
        start = text.find(opening, start + 1);
    }
    if (start != std::string_view::npos &&
        text.find("\n>>>>>>> ", start) != std::string_view::npos) {
        throw Error{fmt::format("{}:{}: the file holds an unresolved merge conflict; keep one side "
                                "and remove the <<<<<<<, ======= and >>>>>>> lines",
                                file_name, std::ranges::count(text.substr(0, start), '\n') + 1)};
    }
}

} // namespace

std::string_view plain_text(std::string_view bytes, std::string_view file_name) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw Error{fmt::format("{}: the file is in UTF-16; save it as UTF-8", file_name)};
    }
    const std::string_view text = base::without_byte_order_mark(bytes);
    refuse_conflict_markers(text, file_name);
    return text;
}

} // namespace rangelab::io
