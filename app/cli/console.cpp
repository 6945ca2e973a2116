#include "cli/console.hpp"

#include <fmt/core.h>

namespace rangelab::cli {

std::string printable(std::string_view text) {
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((byte < ' ' && letter != '\n') || byte == 0x7F) {
            shown += fmt::format("\\x{:02x}", byte);
        } else {
            shown += letter;
        }
    }
    return shown;
}

void Console::warn(std::string_view message) const {
    err << "warning: " + printable(message) + '\n';
}

void Console::report_error(std::string_view message) const {
    err << "error: " + printable(message) + '\n';
}

} // namespace rangelab::cli
