#include "editor/importing/source_reading.hpp"

#include "editor/jobs/job.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::editor {

SourceReading read_source_file(const std::filesystem::path& file, const std::string& level,
                               const std::stop_token& cancel) {
    SourceReading reading{.stamps = {{file, os::stamp_of(file)}}};
    const importers::FileReader read_and_stamp = [&](const std::filesystem::path& other) {
        reading.stamps.try_emplace(other, os::stamp_of(other));
        return importers::read_from_disk(other);
    };
    reading.refusal = failure_of([&] {
        std::optional<importers::SourceMap> source = importers::read_source(
            file, os::read_file(file, io::largest_file),
            {.level = level, .read_file = read_and_stamp, .cancel = cancel, .with_scenery = true});
        if (!source) {
            throw Error{os::to_utf8(file) +
                        ": this is not a map from Godot, Tiled, LDtk or a spreadsheet"};
        }
        reading.source = std::make_shared<const importers::SourceMap>(std::move(*source));
    });
    return reading;
}

FileStamps restamped(FileStamps stamps) {
    for (auto& [file, stamp] : stamps) {
        stamp = os::stamp_of(file);
    }
    return stamps;
}

std::string source_name(const io::SourceLink& link) {
    return os::to_utf8(os::path_from_utf8(link.path).filename());
}

} // namespace rangelab::editor
