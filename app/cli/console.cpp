#include "cli/console.hpp"

namespace rangelab::cli {

void Console::warn(std::string_view message) const {
    if (warned.emplace(message).second) {
        err << "warning: " + printable(message) + '\n';
    }
}

void Console::report_error(std::string_view message) const {
    err << "error: " + printable(message) + '\n';
}

} // namespace rangelab::cli
