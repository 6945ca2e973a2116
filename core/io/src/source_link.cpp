#include <rangelab/io/source_link.hpp>

#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/map.hpp>

#include <utility>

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

namespace {

constexpr std::string_view reserved_key = "rangelab_source";

/// What is stored under `reserved_key`.
struct SourceAnnex {
    std::string imported{};
    Meta meta{}; ///< The user's, if it is no object with members to stand beside.

    friend bool operator==(const SourceAnnex&, const SourceAnnex&) = default;
};

} // namespace

template <>
constexpr auto json_fields<SourceAnnex> =
    std::tuple{field("imported", &SourceAnnex::imported), field("meta", &SourceAnnex::meta)};

namespace {

JsonObject users_members(const JsonValue& meta) {
    JsonObject members;
    for (const JsonValue& member : meta.members()) {
        if (member.key() != reserved_key) {
            members.add(member.key(), member);
        }
    }
    return members;
}

Json meta_with(SourceAnnex annex, const Meta& own) {
    JsonObject members;
    if (!own.json.empty()) {
        const JsonDocument document{own.json, "meta"};
        if (document.root().is(JsonKind::object) && document.root().size() > 0) {
            members = users_members(document.root());
        } else {
            annex.meta = own;
        }
    }
    return members.add(reserved_key, annex).lines();
}

} // namespace

void read_source_and_meta(const JsonValue& file, Map& map) {
    read_member(file, "source", map.source);
    const std::optional<JsonValue> meta = file.find("meta");
    if (!map.source || !meta || !meta->is(JsonKind::object) || !meta->find(reserved_key)) {
        read_member(file, "meta", map.meta);
        return;
    }
    auto annex = meta->at(reserved_key).as<SourceAnnex>();
    map.source->imported.packed = std::move(annex.imported);
    map.meta = meta->size() > 1 ? Meta{users_members(*meta).line().text} : annex.meta;
}

void write_source_and_meta(JsonObject& file, const Map& map) {
    SourceAnnex annex;
    if (map.source) {
        SourceLink source = *map.source;
        annex.imported = std::exchange(source.imported.packed, {});
        file.add("source", JsonObject{}
                               .add("path", source.path)
                               .add_unless("mapping", source.mapping, {})
                               .add_unless("imported", source.imported, {})
                               .lines());
    }
    if (annex == SourceAnnex{}) {
        file.add_unless("meta", map.meta, {});
    } else {
        file.add("meta", meta_with(std::move(annex), map.meta));
    }
}

ImportMapping read_import_mapping(const JsonValue& object) {
    return object.as<ImportMapping>();
}

} // namespace rangelab::io
