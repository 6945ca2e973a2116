#pragma once

#include <rangelab/formats/json_writer.hpp>

#include <string>
#include <vector>

namespace rangelab::formats {

/// A named view of a map.
struct SavedScene {
    std::string name{};
    std::string caption{};

    friend bool operator==(const SavedScene&, const SavedScene&) = default;
};

/// The value of the map file's `scenes` key.
std::vector<SavedScene> read_scenes(const JsonValue& list);
Json write_scenes(const std::vector<SavedScene>& scenes);

} // namespace rangelab::formats
