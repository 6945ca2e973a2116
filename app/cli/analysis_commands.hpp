#pragma once

#include "cli/command.hpp"

namespace rangelab::cli {

Command explain_command();
Command threat_command();
Command check_command();
Command fit_command();
Command diff_command();
Command diagnose_command();

} // namespace rangelab::cli
