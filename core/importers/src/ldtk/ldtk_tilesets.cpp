#include "ldtk/ldtk_tilesets.hpp"

#include <fmt/core.h>

namespace rangelab::importers {
namespace {

/// Custom data is free text; people write "cost: 2", "cost=2", flat JSON, or a bare word.
Properties custom_data_in(std::string text) {
    std::erase(text, '"');
    Properties properties;
    base::for_each_part(text, "{},;\r\n", [&](std::string_view entry) {
        const std::size_t joint = std::min(entry.find_first_of(":="), entry.size());
        if (const std::string_view name = base::trimmed(entry.substr(0, joint)); !name.empty()) {
            properties[std::string{name}].text =
                base::trimmed(entry.substr(std::min(joint + 1, entry.size())));
        }
    });
    return properties;
}

} // namespace

void LdtkTilesets::define(const JsonValue& tileset) {
    Tileset& own = by_uid_[whole_in(tileset, "uid")];
    own.name = text_in(tileset, "identifier");
    own.image = text_in(tileset, "relPath");
    own.side = static_cast<std::int32_t>(whole_in(tileset, "tileGridSize"));
    for (const JsonValue& tag : list_in(tileset, "enumTags")) {
        for (const JsonValue& id : list_in(tag, "tileIds")) {
            own.described[id.integer(0, largest_ldtk_number)].tags.push_back(
                text_in(tag, "enumValueId"));
        }
    }
    for (const JsonValue& entry : list_in(tileset, "customData")) {
        own.described[whole_in(entry, "tileId")].properties =
            custom_data_in(text_in(entry, "data"));
    }
}

std::optional<TileImage> LdtkTilesets::region_of(std::int64_t tileset, CellRect pixels) {
    const std::string& image = by_uid_[tileset].image;
    if (image.empty()) {
        return std::nullopt;
    }
    return TileImage{beside(project_file_, image), pixels.origin.x, pixels.origin.y, pixels.width,
                     pixels.height};
}

std::optional<TileImage> LdtkTilesets::image_of(std::int64_t tileset, const JsonValue& tile) {
    const std::int32_t side = by_uid_[tileset].side;
    return region_of(tileset,
                     {detail::cell_holding(Grid::square4, pair_in(tile, "src")), side, side});
}

std::optional<TileImage> LdtkTilesets::image_of(const JsonValue& part) {
    const auto pixels = [&](std::string_view key) {
        return static_cast<std::int32_t>(part.at(key).integer(0, largest_ldtk_number));
    };
    return region_of(whole_in(part, "tilesetUid"),
                     {{pixels("x"), pixels("y")}, pixels("w"), pixels("h")});
}

bool LdtkTilesets::is_described(std::int64_t tileset, const JsonValue& tile) {
    return by_uid_[tileset].described.contains(whole_in(tile, "t"));
}

KindIndex LdtkTilesets::kind_of(std::int64_t tileset, const JsonValue& tile) {
    Tileset& own = by_uid_[tileset];
    const std::int64_t id = whole_in(tile, "t");
    if (!own.kinds.contains(id)) {
        TileKind kind = own.described.contains(id) ? own.described[id] : TileKind{};
        kind.key = fmt::format("{}:{}", own.name.empty() ? "tile" : own.name, id);
        kind.image = image_of(tileset, tile);
        own.kinds[id] = builder_->add_kind(std::move(kind));
    }
    return own.kinds[id];
}

} // namespace rangelab::importers
