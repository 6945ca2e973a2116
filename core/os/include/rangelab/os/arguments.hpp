#pragma once

#include <string>
#include <vector>

namespace rangelab::os {

/// The arguments of `main` in UTF-8, without the program's name.
std::vector<std::string> utf8_arguments(int argc, const char* const* argv);

/// Makes standard output and error pass UTF-8 and line feeds unchanged. A windowed program on
/// Windows also gets the console that it was started from. Call it before anything is printed.
void prepare_console();

} // namespace rangelab::os
