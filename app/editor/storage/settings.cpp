#include "editor/storage/settings.hpp"

#include <rangelab/io/json_codec.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::editor {

// Outside the unnamed namespace, where the JSON codec's lookup would not find it.
static constexpr auto names_of(std::type_identity<ThemeChoice> /*type*/) {
    return std::to_array<std::string_view>({"dark", "light"});
}

namespace {

constexpr std::string_view settings_file_name = "settings.json";
constexpr std::size_t largest_settings_file = std::size_t{1} << 20U;

/// The one list of keys, for reading and writing.
template <class AnySettings, class Visit> void visit_settings(AnySettings& settings, Visit visit) {
    visit("first_run", settings.first_run);
    visit("theme", settings.theme);
    visit("ui_scale", settings.ui_scale);
    visit("window_width", settings.window.width);
    visit("window_height", settings.window.height);
    visit("window_placed", settings.window.placed);
    visit("window_x", settings.window.x);
    visit("window_y", settings.window.y);
    visit("window_maximized", settings.window.maximized);
    visit("panel_widths", settings.panel_widths);
    visit("collapsed", settings.collapsed);
    visit("switches", settings.switches);
}

Settings parse_settings(std::string_view text) {
    const io::JsonDocument document{text, settings_file_name};
    const auto read_if_sound = [&](std::string_view key, auto& target) {
        try {
            io::read_member(document.root(), key, target);
            return true;
        } catch (const Error&) {
            return false; // One bad value does not cost the user the others.
        }
    };
    Settings settings;
    visit_settings(settings, read_if_sound);
    std::vector<std::string> recent;
    read_if_sound("recent_files", recent);
    recent.resize(std::min(recent.size(), Settings::most_recent_files));
    for (const std::string& file : recent) {
        settings.recent_files.push_back(os::path_from_utf8(file));
    }
    return settings;
}

Settings within_range(Settings settings) {
    settings.ui_scale =
        std::clamp(settings.ui_scale, Settings::smallest_scale, Settings::largest_scale);
    settings.window.width = std::clamp(settings.window.width, 640, 16'384);
    settings.window.height = std::clamp(settings.window.height, 480, 16'384);
    std::erase_if(settings.panel_widths,
                  [](const auto& panel) { return panel.second <= 0 || panel.second > 4096; });
    return settings;
}

} // namespace

void Settings::note_recent(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path full = std::filesystem::absolute(file, error).lexically_normal();
    if (!error) {
        std::erase(recent_files, full);
        recent_files.insert(recent_files.begin(), full);
        recent_files.resize(std::min(recent_files.size(), most_recent_files));
    }
}

Settings load_settings(const std::filesystem::path& config_folder) {
    if (config_folder.empty()) {
        return {};
    }
    try {
        return within_range(parse_settings(
            os::read_file(config_folder / settings_file_name, largest_settings_file)));
    } catch (const Error&) {
        return {};
    }
}

void save_settings(const std::filesystem::path& config_folder, const Settings& settings) {
    if (config_folder.empty()) {
        return;
    }
    io::JsonObject object;
    visit_settings(settings,
                   [&](std::string_view key, const auto& value) { object.add(key, value); });
    std::vector<std::string> recent(settings.recent_files.size());
    std::ranges::transform(settings.recent_files, recent.begin(), os::to_utf8);
    object.add("recent_files", io::json_lines(recent));
    os::create_folders(config_folder);
    os::write_file_atomically(config_folder / settings_file_name, object.lines().text + '\n');
}

} // namespace rangelab::editor
