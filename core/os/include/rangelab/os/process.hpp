#pragma once

#include <cstdio>

namespace rangelab::os {

/// Makes a write past the limit on file size fail, as on a full disk, where it would end the
/// process. Call it first in `main`.
void survive_file_size_limit();

/// For `stdout` or `stderr`.
bool is_terminal(std::FILE* stream);

} // namespace rangelab::os
