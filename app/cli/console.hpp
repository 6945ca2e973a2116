#pragma once

#include <ostream>
#include <string>
#include <string_view>

namespace rangelab::cli {

/// `text` with its control characters spelled out, so that a name in a map cannot drive a terminal.
std::string printable(std::string_view text);

/// Where a command writes: results to `out`, messages to `err`.
struct Console {
    std::ostream& out;
    std::ostream& err;

    void warn(std::string_view message) const;
    void report_error(std::string_view message) const;
};

} // namespace rangelab::cli
