#include "cli/commands.hpp"

namespace rangelab::cli {

std::vector<Command> sheet_commands() {
    return {};
}

} // namespace rangelab::cli
