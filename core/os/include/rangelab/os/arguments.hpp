#pragma once

#include <string>
#include <vector>

namespace rangelab::os {

/// The arguments of `main` in UTF-8, without the program's name.
std::vector<std::string> utf8_arguments(int argc, const char* const* argv);

} // namespace rangelab::os
