#include <rangelab/os/paths.hpp>

#include "native.hpp"

namespace rangelab::os {

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path config_folder() {
    if (auto chosen = path_in_environment("RANGELAB_CONFIG_DIR"); !chosen.empty()) {
        return chosen;
    }
    const std::filesystem::path root = settings_root();
    return root.empty() ? root : root / "rangelab";
}

} // namespace rangelab::os
