#include <rangelab/io/source_link.hpp>

#include <rangelab/io/json_codec.hpp>

namespace rangelab::io {

template <>
constexpr auto json_fields<ImportMapping> = std::tuple{
    field("level", &ImportMapping::level),           field("layers", &ImportMapping::layers),
    field("properties", &ImportMapping::properties), field("objects", &ImportMapping::objects),
    field("tiles", &ImportMapping::tiles),           field("costs", &ImportMapping::costs),
    field("wall_cost", &ImportMapping::wall_cost),   field("empty", &ImportMapping::empty)};

template <>
constexpr auto json_fields<ImportRecord> =
    std::tuple{field("costs", &ImportRecord::costs),
               field("profile_costs", &ImportRecord::profile_costs),
               field("units", &ImportRecord::units), field("objects", &ImportRecord::objects)};

template <>
constexpr auto json_fields<SourceLink> =
    std::tuple{required_field("path", &SourceLink::path), field("mapping", &SourceLink::mapping),
               field("imported", &SourceLink::imported)};

SourceLink read_source_link(const JsonValue& object) {
    return object.as<SourceLink>();
}

Json write_source_link(const SourceLink& source) {
    JsonObject object;
    object.add("path", source.path)
        .add_unless("mapping", source.mapping, {})
        .add_unless("imported", source.imported, {});
    return object.lines();
}

ImportMapping read_import_mapping(const JsonValue& object) {
    return object.as<ImportMapping>();
}

} // namespace rangelab::io
