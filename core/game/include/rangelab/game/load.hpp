#pragma once

#include <rangelab/board/error.hpp>
#include <rangelab/board/scenario.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab {

struct LoadOptions {
    std::string variant{}; ///< The id of one to lay over the rules; empty for the plain rules.
};

/// What a game needs of a map file. Scenes, expectations and import settings are the editor's.
struct LoadedScenario {
    Scenario scenario{}; ///< Valid, with its rulebook and variant worked in.
    std::string name{};
    std::vector<std::string> warnings{}; ///< What is legal but odd; each names the file and place.
};

/// Reads a map file and the rulebook that it names. Throws an `Error` that names the file, the
/// place and the cause. O(text).
LoadedScenario load_map(const std::filesystem::path& file, const LoadOptions& options = {});

/// The bytes of the file at a path in UTF-8, or nothing if there is none.
using ReadFile = std::function<std::optional<std::string>(const std::string& path)>;

/// The same for a game that keeps its files in an archive; it never touches the disk. `name` stands
/// in messages, and the rulebook's path is relative to it: for "pak://maps/a.json", "../rules.json"
/// is asked for as "pak://rules.json". Without `read_file`, a map that names a rulebook is refused.
LoadedScenario load_map_text(std::string_view text, std::string_view name,
                             const ReadFile& read_file = {}, const LoadOptions& options = {});

} // namespace rangelab
