#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rangelab::os {

/// Use these in place of `path{text}` and `path.string()`, which on Windows are not UTF-8.
std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

/// Empty if the system does not say.
std::filesystem::path home_folder();

/// Where Rangelab keeps this user's settings; it may not exist yet. Empty if there is no such
/// place.
///
/// `RANGELAB_CONFIG_DIR` if that is set, else `rangelab` in `XDG_CONFIG_HOME` or `~/.config`
/// (Linux), `~/Library/Application Support` (macOS) or `APPDATA` (Windows).
std::filesystem::path config_folder();

} // namespace rangelab::os
