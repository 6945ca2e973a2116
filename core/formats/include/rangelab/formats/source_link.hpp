#pragma once

#include <rangelab/formats/json_writer.hpp>

#include <string>

namespace rangelab::formats {

/// The file that a map's ground was imported from.
struct SourceLink {
    std::string path{};

    friend bool operator==(const SourceLink&, const SourceLink&) = default;
};

/// The value of the map file's `source` key.
SourceLink read_source_link(const JsonValue& object);
Json write_source_link(const SourceLink& source);

} // namespace rangelab::formats
