#pragma once

#include <rangelab/base/progress.hpp>
#include <rangelab/base/text.hpp>

#include <ostream>
#include <set>
#include <string>
#include <string_view>

namespace rangelab::cli {

using base::counted;
using base::printable;

/// Where a command writes: results to `out`, messages to `err`.
struct Console {
    std::ostream& out;
    std::ostream& err;
    base::Progress progress{}; ///< For long work to report to.
    mutable std::set<std::string, std::less<>> warned{};

    /// Says each thing once, though a file may be read twice.
    void warn(std::string_view message) const;
    void report_error(std::string_view message) const;
};

} // namespace rangelab::cli
