#include "cli/analysis_commands.hpp"

#include "cli/commands.hpp"

namespace rangelab::cli {

std::vector<Command> analysis_commands() {
    return {explain_command(), threat_command(), check_command(),
            fit_command(),     diff_command(),   diagnose_command()};
}

} // namespace rangelab::cli
