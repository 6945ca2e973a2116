#include "tiled/tiled_tilesets.hpp"

#include "mapping/vocabulary.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace rangelab::importers {
namespace {

constexpr std::int64_t largest_id = std::numeric_limits<std::uint32_t>::max();
constexpr std::int64_t largest_pixel = 1 << 20;

std::int64_t pixels_of(const TiledNode& node, const char* name) {
    return node.integer(name, 0, largest_pixel, 0);
}

std::optional<TileImage> atlas_region(const TiledNode& tileset, const std::filesystem::path& file,
                                      std::int64_t id) {
    const TiledImage image = tileset.image();
    const std::int64_t width = pixels_of(tileset, "tilewidth");
    const std::int64_t height = pixels_of(tileset, "tileheight");
    if (image.source.empty() || width == 0) {
        return std::nullopt;
    }
    const std::int64_t margin = pixels_of(tileset, "margin");
    const std::int64_t spacing = pixels_of(tileset, "spacing");
    const std::int64_t fitting =
        (std::clamp<std::int64_t>(image.width, 0, largest_pixel) - margin + spacing) /
        (width + spacing);
    const std::int64_t columns = tileset.integer("columns", 0, largest_pixel, fitting);
    if (columns <= 0) {
        return std::nullopt;
    }
    return TileImage{beside(file, image.source),
                     margin + id % columns * (width + spacing),
                     margin + id / columns * (height + spacing),
                     width,
                     height,
                     to_color(image.transparent)};
}

void add_listed_facts(const TiledNode& tile, const std::filesystem::path& file, TileFacts& facts) {
    TileKind& kind = facts.kind;
    if (std::string name = tile.class_name(); !name.empty()) {
        kind.properties.emplace("class", Property{std::move(name)});
    }
    for (const TiledNode::Pointer& shapes : tile.children("objectgroup")) {
        if (!shapes->children("object").empty()) {
            kind.properties.emplace(collision_property, Property{"true"});
        }
    }
    if (const TiledImage own = tile.image(); !own.source.empty()) {
        kind.image = TileImage{beside(file, own.source), pixels_of(tile, "x"), pixels_of(tile, "y"),
                               pixels_of(tile, "width"), pixels_of(tile, "height")};
        const Point size{
            static_cast<double>(kind.image->width > 0 ? kind.image->width : own.width),
            static_cast<double>(kind.image->height > 0 ? kind.image->height : own.height)};
        facts.size = size.x > 0 && size.y > 0 ? size : facts.size;
    }
}

} // namespace

TiledTilesets::TiledTilesets(const TiledNode& owner, std::filesystem::path file,
                             TiledProject& project, SourceBuilder& builder)
    : file_{std::move(file)}, project_{&project}, builder_{&builder} {
    for (TiledNode::Pointer& node : owner.children("tileset")) {
        const std::int64_t first_id = node->integer("firstgid", 0, largest_id, 1);
        by_first_id_.insert_or_assign(first_id, Tileset{std::move(node), file_});
    }
}

void TiledTilesets::load(Tileset& tileset) {
    if (const std::optional<std::string> source = tileset.node->attribute("source")) {
        tileset.file = beside(file_, *source);
        std::optional<std::string> text = builder_->read(tileset.file);
        if (!text) {
            tileset.node->fail(fmt::format("the tileset {} is missing; it says what the tiles are",
                                           os::to_utf8(tileset.file)));
        }
        tileset.node = parse_tiled(std::move(*text), tileset.file);
        if (tileset.node->tag() != "tileset") {
            tileset.node->fail("this file is used as a tileset, but is not one");
        }
        if (tileset.node->attribute("source")) {
            tileset.node->fail("a tileset file cannot refer to another, which could form a cycle");
        }
    }
    // A tileset that only ever says "walkable" has marked the tiles that are, and no others.
    std::map<std::string, bool> always_true;
    for (TiledNode::Pointer& tile : tileset.node->children("tile")) {
        for (const auto& [name, property] : tile->properties()) {
            if (role_by_name(name) == io::PropertyRole::walkable) {
                always_true.emplace(name, true).first->second &=
                    property.type.empty() && !property.list &&
                    (property.text.empty() || to_flag(property.text) == true);
            }
        }
        const std::int64_t id = tile->integer("id", 0, largest_id);
        tileset.tiles[id].push_back(std::move(tile));
    }
    for (const auto& [name, always] : always_true) {
        if (always) {
            tileset.defaults[name] = {.text = "false", .is_set = false};
        }
    }
    for (const TiledNode::Pointer& set : tileset.node->children("wangset")) {
        read_wang_set(*set, tileset);
    }
    if (!builder_->options().places_of.empty()) {
        note_places(tileset);
    }
    tileset.is_loaded = true;
}

ValuePlaces TiledTilesets::wanted_places(const TiledNode& node, const Tileset& tileset) const {
    const auto& wanted = builder_->options().places_of;
    ValuePlaces places = wanted.empty() ? ValuePlaces{} : node.places();
    std::erase_if(places, [&](const auto& entry) { return !wanted.contains(entry.first); });
    for (auto& [name, place] : places) {
        place.file = tileset.file;
    }
    return places;
}

/// A tile has room for a property that another tile of its tileset has.
void TiledTilesets::note_places(Tileset& tileset) const {
    std::map<std::string, std::string> types;
    for (const auto& [id, nodes] : tileset.tiles) {
        for (const TiledNode::Pointer& tile : nodes) {
            for (const auto& [name, place] : wanted_places(*tile, tileset)) {
                types.emplace(name, place.type);
                tileset.places[id][name] = place;
            }
        }
    }
    std::erase_if(types, [](const auto& entry) { return member_name(entry.first) != entry.first; });
    for (const auto& [id, nodes] : tileset.tiles) {
        const Properties own = nodes.front()->properties();
        for (const auto& [name, type] : types) {
            if (auto room =
                    own.contains(name) ? std::nullopt : nodes.front()->room_for(name, type)) {
                room->file = tileset.file;
                tileset.places[id].emplace(name, std::move(*room));
            }
        }
    }
}

/// A tile takes after the colour that most of its corners and sides have.
void TiledTilesets::read_wang_set(const TiledNode& set, Tileset& tileset) {
    std::vector<Properties> colors;
    std::vector<ValuePlaces> places;
    for (const TiledNode::Pointer& color : set.children("wangcolor")) {
        Properties& own =
            colors.emplace_back(project_->completed(color->properties(), color->text("class")));
        places.push_back(wanted_places(*color, tileset));
        // A colour that has properties is meant for the game, and not only for the brush.
        own.emplace(own.empty() ? auto_tile_property : "name", Property{color->text("name")});
    }
    for (const TiledNode::Pointer& tile : set.children("wangtile")) {
        std::map<std::int64_t, int> counts;
        for (const std::int64_t color : tile->wang_id()) {
            if (color > 0 && color <= std::ssize(colors)) {
                ++counts[color];
            }
        }
        const auto most =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        if (most != counts.end()) {
            const auto color = static_cast<std::size_t>(most->first - 1);
            const std::int64_t id = tile->integer("tileid", 0, largest_id);
            builder_->expect_object_parts(colors[color].size());
            tileset.wang_properties[id].insert(colors[color].begin(), colors[color].end());
            for (const auto& place : places[color]) {
                tileset.places[id].insert(place);
            }
        }
    }
}

TileFacts TiledTilesets::look_up(GlobalId id) {
    const auto number = static_cast<std::int64_t>(id);
    const auto after = by_first_id_.upper_bound(number);
    TileFacts facts;
    if (after == by_first_id_.begin()) {
        builder_->warn("some tiles belong to no tileset, so they have no properties");
        facts.kind.key = fmt::format("tile:{}", number);
        return facts;
    }
    auto& [first_id, tileset] = *std::prev(after);
    if (!tileset.is_loaded) {
        load(tileset);
        for (const auto& entry : tileset.places) {
            with_places_.push_back(static_cast<GlobalId>(first_id + entry.first));
        }
    }
    const TiledNode& node = *tileset.node;
    const std::int64_t local_id = number - first_id;
    facts.kind.key = fmt::format("{}:{}", node.text("name"), local_id);
    facts.kind.image = atlas_region(node, tileset.file, local_id);
    facts.size = {node.number("tilewidth", 0), node.number("tileheight", 0)};
    facts.alignment = node.text("objectalignment");
    facts.fills_cell = node.text("tilerendersize") == "grid";
    facts.keeps_shape = node.text("fillmode") == "preserve-aspect-fit";
    for (const TiledNode::Pointer& offset : node.children("tileoffset")) {
        facts.offset = {offset->number("x", 0), offset->number("y", 0)};
    }
    if (const auto listed_tile = tileset.tiles.find(local_id); listed_tile != tileset.tiles.end()) {
        for (const TiledNode::Pointer& tile : listed_tile->second) {
            facts.kind.properties.merge(
                project_->completed(tile->properties(), tile->class_name()));
            add_listed_facts(*tile, tileset.file, facts);
        }
    } else if (local_id >= node.integer("tilecount", 0, largest_id, largest_id)) {
        builder_->warn(fmt::format("some tiles lie past the end of the tileset {}, so they have no "
                                   "properties",
                                   detail::in_quotes(node.text("name"))));
        return facts;
    }
    const Properties& painted_as = tileset.wang_properties[local_id];
    facts.kind.properties.insert(painted_as.begin(), painted_as.end());
    facts.kind.properties.insert(tileset.defaults.begin(), tileset.defaults.end());
    if (const auto places = tileset.places.find(local_id); places != tileset.places.end()) {
        facts.kind.places = places->second;
    }
    return facts;
}

KindIndex TiledTilesets::kind_of(GlobalId id) {
    if (const auto known = kinds_.find(id); known != kinds_.end()) {
        return known->second;
    }
    const KindIndex kind = kinds_[id] = builder_->add_kind(look_up(id).kind);
    for (const GlobalId other : std::exchange(with_places_, {})) {
        kind_of(other);
    }
    return kind;
}

const TileFacts& TiledTilesets::facts_of(GlobalId id) {
    const auto known = facts_.find(id);
    return known != facts_.end() ? known->second : facts_[id] = look_up(id);
}

const std::optional<TileImage>& TiledTilesets::shown_image(GlobalId id) {
    const TileFacts& own = facts_of(id);
    const auto after = by_first_id_.upper_bound(static_cast<std::int64_t>(id));
    if (after == by_first_id_.begin()) {
        return own.kind.image;
    }
    const auto& [first_id, tileset] = *std::prev(after);
    const auto tile = tileset.tiles.find(static_cast<std::int64_t>(id) - first_id);
    const std::optional<std::int64_t> frame =
        tile == tileset.tiles.end() ? std::nullopt : tile->second.front()->first_frame();
    return frame && *frame >= 0 && *frame <= largest_id - first_id
               ? facts_of(static_cast<GlobalId>(first_id + *frame)).kind.image
               : own.kind.image;
}

} // namespace rangelab::importers
