#pragma once

#include "cli/command.hpp"

namespace rangelab::cli {

Command info_command();
Command range_command();
Command path_command();
Command convert_command();
Command contents_command();
Command render_command();
Command send_command();
std::vector<Command> analysis_commands();
std::vector<Command> sheet_commands();

/// Every subcommand, in the order of `--help`.
inline std::vector<Command> all_commands() {
    std::vector<Command> commands;
    for (const std::vector<Command>& group :
         {{info_command(), range_command(), path_command()},
          analysis_commands(),
          {render_command(), convert_command(), contents_command()},
          sheet_commands(),
          {send_command()}}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    return commands;
}

} // namespace rangelab::cli
