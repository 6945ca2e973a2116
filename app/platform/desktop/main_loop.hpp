#pragma once

#include <filesystem>
#include <span>

namespace rangelab::platform {

/// Runs the editor on these maps until the user quits. Throws `Error` if it cannot open a window.
void run_editor(std::span<const std::filesystem::path> maps);

} // namespace rangelab::platform
