#include <rangelab/formats/source_link.hpp>

#include <rangelab/formats/json_codec.hpp>

namespace rangelab::formats {

template <>
constexpr auto json_fields<SourceLink> = std::tuple{
    required_field("path", &SourceLink::path),
};

SourceLink read_source_link(const JsonValue& object) {
    return object.as<SourceLink>();
}

Json write_source_link(const SourceLink& source) {
    return to_json(source);
}

} // namespace rangelab::formats
