#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace rangelab::editor {

enum class ThemeChoice : std::uint8_t { dark, light };

/// In the window system's coordinates.
struct WindowPlacement {
    std::int32_t width = 1600;
    std::int32_t height = 900;
    bool placed = false; ///< Whether `x` and `y` mean anything. They may be off every monitor.
    std::int32_t x = 0;
    std::int32_t y = 0;
    bool maximized = false;

    friend bool operator==(const WindowPlacement&, const WindowPlacement&) = default;
};

/// What the editor remembers about a user between runs. It never changes a map.
struct Settings {
    static constexpr std::size_t most_recent_files = 12;
    static constexpr double smallest_scale = 0.75;
    static constexpr double largest_scale = 3;

    bool first_run = true;
    ThemeChoice theme = ThemeChoice::dark;
    double ui_scale = 1; ///< On top of the monitor's own scale.
    WindowPlacement window{};
    /// The three tables go by names that the panels and views choose, and hold only what was set.
    std::map<std::string, double> panel_widths{}; ///< Pixels at scale 1.
    std::map<std::string, bool> collapsed{};
    std::map<std::string, bool> switches{};
    std::vector<std::filesystem::path> recent_files{}; ///< Absolute, newest first.

    void note_recent(const std::filesystem::path& file);

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Never fails: whatever is missing, damaged or out of range has its default.
Settings load_settings(const std::filesystem::path& config_folder);

/// Throws `Error` if the folder cannot be written. With an empty path it does nothing.
void save_settings(const std::filesystem::path& config_folder, const Settings& settings);

} // namespace rangelab::editor
