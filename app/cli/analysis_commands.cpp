#include "cli/commands.hpp"

namespace rangelab::cli {

std::vector<Command> analysis_commands() {
    return {};
}

} // namespace rangelab::cli
