#pragma once

#include <rangelab/importers/send_costs.hpp>
#include <rangelab/importers/source_map.hpp>

namespace rangelab::importers {

struct ValueEdit {
    ValuePlace place;
    std::string value;
};

/// Each file that the edits touch, read from the disk and changed. Of two edits to one place the
/// first counts. `files` are the source's, whose letter case is that of the disk.
std::vector<FilePatch> patched_files(std::vector<ValueEdit> edits,
                                     const std::vector<std::filesystem::path>& files);

} // namespace rangelab::importers
