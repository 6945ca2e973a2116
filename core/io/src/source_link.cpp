#include <rangelab/io/source_link.hpp>

#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/map.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace rangelab::io {

template <>
constexpr auto json_fields<UnitMapping> =
    std::tuple{field("team", &UnitMapping::team), field("profile", &UnitMapping::profile),
               field("move", &UnitMapping::move), field("attack", &UnitMapping::attack)};

template <>
constexpr auto json_fields<Crop> =
    std::tuple{required_field("from", &Crop::from), required_field("to", &Crop::to)};

template <>
constexpr auto json_fields<ImportMapping> =
    std::tuple{field("level", &ImportMapping::level),
               field("layers", &ImportMapping::layers),
               field("properties", &ImportMapping::properties),
               field("objects", &ImportMapping::objects),
               field("tiles", &ImportMapping::tiles),
               field("costs", &ImportMapping::costs),
               field("wall_cost", &ImportMapping::wall_cost),
               field("empty", &ImportMapping::empty),
               field("units", &ImportMapping::units),
               field("heights", &ImportMapping::heights),
               field("crop", &ImportMapping::crop),
               field("diagonals", &ImportMapping::diagonals),
               field("apart", &ImportMapping::apart),
               field("numbered_teams", &ImportMapping::numbered_teams)};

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
    ImportMapping mapping{};
    std::string imported{};
    Meta meta{}; ///< The user's, if it is no object with members to stand beside.

    friend bool operator==(const SourceAnnex&, const SourceAnnex&) = default;
};

} // namespace

template <>
constexpr auto json_fields<SourceAnnex> =
    std::tuple{field("mapping", &SourceAnnex::mapping), field("imported", &SourceAnnex::imported),
               field("meta", &SourceAnnex::meta)};

namespace {

/// Moves the keys and roles that release 1 does not know.
void move_newer_entries(ImportMapping& from, ImportMapping& to) {
    const auto move_keys = [&](auto... members) {
        const auto move_key = [&](auto member) {
            if (from.*member != ImportMapping{}.*member) {
                to.*member = std::exchange(from.*member, {});
            }
        };
        (move_key(members), ...);
    };
    move_keys(&ImportMapping::units, &ImportMapping::heights, &ImportMapping::crop,
              &ImportMapping::diagonals, &ImportMapping::apart, &ImportMapping::numbered_teams);
    const auto move_roles = [](auto& source, auto& target, auto last_known) {
        const auto is_newer = [&](const auto& entry) { return entry.second > last_known; };
        std::ranges::copy_if(source, std::inserter(target, target.end()), is_newer);
        std::erase_if(source, is_newer);
    };
    move_roles(from.properties, to.properties, PropertyRole::ignore);
    move_roles(from.objects, to.objects, ObjectRole::ignore);
}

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
    move_newer_entries(annex.mapping, map.source->mapping);
    map.source->imported.packed = std::move(annex.imported);
    map.meta = meta->size() > 1 ? Meta{users_members(*meta).line().text} : annex.meta;
}

void write_source_and_meta(JsonObject& file, const Map& map) {
    SourceAnnex annex;
    if (map.source) {
        SourceLink source = *map.source;
        move_newer_entries(source.mapping, annex.mapping);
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
