#pragma once

#include <rangelab/formats/map.hpp>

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
formats::Map blank_map(const BlankMapOptions& options);

/// A map from `maps::catalogue`. Throws `Error` if there is none with this id.
formats::Map shipped_map(std::string_view id);

} // namespace rangelab::editor
