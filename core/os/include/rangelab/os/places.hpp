#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rangelab::os {

struct Place {
    std::string name; ///< UTF-8.
    std::filesystem::path folder;
};

/// Where people keep files, as far as those exist: home, its usual folders, then drives.
std::vector<Place> places();

/// The folders under which this system and this user keep fonts. Some may not exist.
std::vector<std::filesystem::path> font_folders();

/// The running program's own file, or empty if the system does not say.
std::filesystem::path program_file();

} // namespace rangelab::os
