#pragma once

#include <rangelab/importers/source_map.hpp>
#include <rangelab/os/files.hpp>

#include <memory>

namespace rangelab::editor {

/// None for a file that is not there.
using FileStamps = std::map<std::filesystem::path, std::optional<os::FileStamp>>;

/// One attempt to read another tool's map.
struct SourceReading {
    std::shared_ptr<const importers::SourceMap> source{}; ///< Null if it was refused.
    std::string refusal{};
    /// Every file that was asked for, as it was just before: a change during the reading shows.
    FileStamps stamps{};
};

/// Safe on any thread. Throws only `Cancelled`.
SourceReading read_source_file(const std::filesystem::path& file, const std::string& level,
                               const std::stop_token& cancel);

/// The same files as they are now.
FileStamps restamped(FileStamps stamps);

/// "level.tmx".
std::string source_name(const io::SourceLink& link);

} // namespace rangelab::editor
