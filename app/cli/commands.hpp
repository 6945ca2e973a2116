#pragma once

#include "cli/command.hpp"

namespace rangelab::cli {

Command info_command();
Command range_command();
Command path_command();
Command explain_command();
Command threat_command();
Command check_command();
Command fit_command();
Command diff_command();
Command diagnose_command();
Command render_command();
Command convert_command();
Command contents_command();
Command reimport_command();
Command costs_command();
Command field_command();
Command send_command();

/// Every subcommand, in the order of `--help`.
inline std::vector<Command> all_commands() {
    return {info_command(),     range_command(),  path_command(),    explain_command(),
            threat_command(),   check_command(),  fit_command(),     diff_command(),
            diagnose_command(), render_command(), convert_command(), contents_command(),
            reimport_command(), costs_command(),  field_command(),   send_command()};
}

} // namespace rangelab::cli
