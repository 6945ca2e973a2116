#pragma once

#include "cli/command.hpp"

namespace rangelab::cli {

/// Runs one call of the program. `words` are its arguments, without its name. Never throws.
ExitStatus run(std::vector<std::string> words, const Console& console);

} // namespace rangelab::cli
