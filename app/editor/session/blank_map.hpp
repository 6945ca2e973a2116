#pragma once

#include <rangelab/io/map.hpp>

namespace rangelab::editor {

struct BlankMapOptions {
    std::string name{};
    Grid grid = Grid::square4;
    std::int32_t width = 24;
    std::int32_t height = 16;
    std::string preset{}; ///< The id of the shipped map whose tables to start from; may be empty.
};

/// Empty ground of the first terrain, with two teams and the terrains, profiles and rules of the
/// preset, or a few common ones. Throws `Error` for a size past the limits.
io::Map blank_map(const BlankMapOptions& options);

} // namespace rangelab::editor
