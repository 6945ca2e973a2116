#include "godot/godot_tileset.hpp"

#include "mapping/vocabulary.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rangelab::importers {
namespace {

constexpr std::size_t most_data_layers = 256;

constexpr auto shape_names =
    std::to_array<std::string_view>({"Square", "Isometric", "Half-Offset Square", "Hexagon"});
constexpr auto layout_names = std::to_array<std::string_view>(
    {"Stacked", "Stacked Offset", "Stairs Right", "Stairs Down", "Diamond Right", "Diamond Down"});

std::size_t choice_of(const GodotResource& resource, std::string_view key, std::size_t choices) {
    const std::string_view value = resource[key];
    const std::int64_t number = value.empty() ? 0 : to_integer(value).value_or(-1);
    if (number < 0 || static_cast<std::size_t>(number) >= choices) {
        resource.file->fail(value, fmt::format("{} should be from 0 to {}", key, choices - 1));
    }
    return static_cast<std::size_t>(number);
}

Point pixel_pair(const GodotResource& resource, std::string_view key, Point otherwise) {
    const std::string_view value = resource[key];
    if (value.empty()) {
        return otherwise;
    }
    constexpr double largest = 1 << 20;
    const std::vector<double> pair = resource.file->numbers(value, 2);
    return {std::clamp(pair[0], 0.0, largest), std::clamp(pair[1], 0.0, largest)};
}

/// What stands before a tile's own keys among those of its atlas.
std::string key_prefix(GodotTileId id) {
    return fmt::format("{}:{}/{}/", id.atlas_x, id.atlas_y, id.alternative);
}

} // namespace

GodotTileSet::GodotTileSet(GodotResource resource, GodotProject& project,
                           GodotProperties& properties, SourceBuilder& builder)
    : resource_{std::move(resource)}, project_{&project}, properties_{&properties},
      builder_{&builder}, lattice_{.tile = pixel_pair(resource_, "tile_size", {16, 16})} {
    read_layout();
    read_data_layers();
    if (!builder.options().places_of.empty() && !resource_.file->is_from_godot_3()) {
        add_unused_tiles();
    }
}

void GodotTileSet::read_layout() {
    const std::size_t shape = choice_of(resource_, "tile_shape", shape_names.size());
    const std::size_t layout = choice_of(resource_, "tile_layout", layout_names.size());
    const bool shifts_columns = choice_of(resource_, "tile_offset_axis", 2) == 1;
    const bool is_isometric = shape_names[shape] == "Isometric";
    if (shape_names[shape] == "Square") {
        return;
    }
    lattice_.stagger =
        shifts_columns ? GodotLattice::Stagger::columns : GodotLattice::Stagger::rows;
    if (is_isometric && layout_names[layout].starts_with("Diamond")) {
        lattice_.diamond = layout_names[layout].ends_with("Down") ? GodotLattice::Diamond::down
                                                                  : GodotLattice::Diamond::right;
        return;
    }
    if (is_isometric || !layout_names[layout].starts_with("Stacked")) {
        resource_.file->fail(
            resource_["tile_shape"],
            fmt::format("the {} shape in the {} layout cannot be represented in Godot's own "
                        "coordinates; the {} layouts can",
                        shape_names[shape], layout_names[layout],
                        is_isometric ? "Diamond Right and Diamond Down"
                                     : "Stacked and Stacked Offset"));
    }
    const bool shifts_odd = layout == 0;
    lattice_.line_share = shape_names[shape] == "Hexagon" ? 0.75 : 1;
    lattice_.grid = shifts_columns ? (shifts_odd ? Grid::hex_odd_q : Grid::hex_even_q)
                                   : (shifts_odd ? Grid::hex_odd_r : Grid::hex_even_r);
}

void GodotTileSet::read_data_layers() {
    constexpr std::string_view prefix = "custom_data_layer_";
    for (const auto& [key, value] : resource_.section->entries) {
        if (!key.starts_with(prefix)) {
            if (auto table = godot_dictionary(value)) {
                tables_[codec::as_utf8(key.substr(key.rfind('/') + 1))] = std::move(*table);
            }
            continue;
        }
        const std::string number =
            codec::as_utf8(key.substr(0, key.find('/')).substr(prefix.size()));
        DataLayer& layer = data_layers_["custom_data_" + number];
        if (key.ends_with("/name")) {
            layer.name = godot_string(value);
        } else if (key.ends_with("/type")) {
            layer.zero = value == "1" ? "false" : (value == "2" || value == "3" ? "0" : "");
            if (!layer.zero.empty()) {
                layer.notation = value == "2" ? Notation::whole : Notation::pointed;
            }
        }
    }
    if (data_layers_.size() + tables_.size() > most_data_layers) {
        resource_.file->fail(resource_.section->tag,
                             fmt::format("more than {} custom data layers", most_data_layers));
    }
    for (auto& [key, layer] : data_layers_) {
        layer.name = layer.name.empty() ? key : layer.name;
    }
}

KindIndex GodotTileSet::kind_of(GodotTileId id) {
    if (const auto known = kinds_.find(id); known != kinds_.end()) {
        return known->second;
    }
    if (resource_.file->is_from_godot_3()) {
        // The pieces of an autotile are one tile; those of an atlas are each their own.
        const bool is_atlas = resource_[fmt::format("{}/tile_mode", id.source)] == "2";
        if (!is_atlas && id != GodotTileId{id.source}) {
            return kinds_[id] = kind_of({id.source});
        }
        TileKind kind{.key = fmt::format("{}:{}", resource_.name, id.source)};
        kind.key += is_atlas ? fmt::format("/{}:{}", id.atlas_x, id.atlas_y) : "";
        add_godot_3_facts(id, kind);
        return kinds_[id] = builder_->add_kind(std::move(kind));
    }
    TileKind kind{.key = fmt::format("{}:{}/{}:{}/{}", resource_.name, id.source, id.atlas_x,
                                     id.atlas_y, id.alternative)};
    const std::optional<GodotResource> source = source_of(id);
    if (source && source->type == "TileSetScenesCollectionSource") {
        builder_->warn("scene tiles have no custom data, so they change nothing beneath them");
    } else if (source && !(*source)[fmt::format("{}:{}/{}", id.atlas_x, id.atlas_y, id.alternative)]
                              .empty()) {
        properties_->take_places();
        add_atlas_facts(*source, id, kind);
        add_table_entries(kind);
        add_places(*source, id, kind);
    } else {
        builder_->warn(fmt::format("the tile {} is not in its TileSet, so it has no custom data",
                                   detail::in_quotes(kind.key)));
    }
    return kinds_[id] = builder_->add_kind(std::move(kind));
}

void GodotTileSet::add_atlas_facts(const GodotResource& atlas, GodotTileId id, TileKind& kind) {
    for (const auto& [key, layer] : data_layers_) {
        kind.properties[layer.name] = {.text = layer.zero, .is_set = false};
    }
    const std::string prefix = key_prefix(id);
    const GodotValues& entries = atlas.section->entries;
    for (auto entry = entries.lower_bound(prefix);
         entry != entries.end() && entry->first.starts_with(prefix); ++entry) {
        const std::string_view key = entry->first.substr(prefix.size());
        if (const auto layer = data_layers_.find(key); layer != data_layers_.end()) {
            properties_->add(layer->second.name, {atlas.file, entry->second}, kind.properties);
        } else if (key.starts_with("physics_layer_") && key.ends_with("/points") &&
                   !godot_arguments(entry->second).empty()) {
            kind.properties.emplace(collision_property, Property{"true"});
        }
    }

    if (const std::string_view name =
            resource_[fmt::format("terrain_set_{}/terrain_{}/name", atlas[prefix + "terrain_set"],
                                  atlas[prefix + "terrain"])];
        !name.empty()) {
        kind.properties.emplace(auto_tile_property, Property{godot_string(name)});
    }
    kind.image = atlas_image(atlas, id);
}

std::optional<TileImage> GodotTileSet::atlas_image(const GodotResource& atlas, GodotTileId id) {
    const std::string_view texture = atlas["texture"];
    if (!texture.starts_with("ExtResource")) {
        return std::nullopt;
    }
    const Point region = pixel_pair(atlas, "texture_region_size", {16, 16});
    const Point margins = pixel_pair(atlas, "margins", {});
    const Point gap = pixel_pair(atlas, "separation", {});
    const Point span =
        pixel_pair(atlas, fmt::format("{}:{}/size_in_atlas", id.atlas_x, id.atlas_y), {1, 1});
    const auto whole = [](double pixels) { return static_cast<std::int64_t>(pixels); };
    TileImage image{project_->path_of(*atlas.file, atlas.file->referred_to(texture)),
                    whole(margins.x + id.atlas_x * (region.x + gap.x)),
                    whole(margins.y + id.atlas_y * (region.y + gap.y)),
                    whole(span.x * (region.x + gap.x) - gap.x),
                    whole(span.y * (region.y + gap.y) - gap.y)};
    if (const std::string_view modulate = atlas[key_prefix(id) + "modulate"]; !modulate.empty()) {
        const std::vector<double> rgba = atlas.file->numbers(modulate, 4);
        const auto channel = [&](std::size_t index) {
            return static_cast<std::uint8_t>(std::clamp(rgba[index], 0.0, 1.0) * 255);
        };
        image.tint = {channel(0), channel(1), channel(2)};
    }
    return image;
}

void GodotTileSet::add_unused_tiles() {
    const auto numbers_in = [](std::string_view key) {
        std::vector<std::uint16_t> numbers;
        for (const std::string_view part : base::split(key, ":/")) {
            const std::optional<std::uint16_t> number = base::parse_whole<std::uint16_t>(part);
            if (!number) {
                return std::vector<std::uint16_t>{};
            }
            numbers.push_back(*number);
        }
        return numbers;
    };
    constexpr std::string_view prefix = "sources/";
    for (const auto& [key, reference] : resource_.section->entries) {
        const auto source = numbers_in(key.starts_with(prefix) ? key.substr(prefix.size()) : "");
        if (source.size() != 1) {
            continue;
        }
        const GodotResource atlas = project_->resource({resource_.file, reference});
        for (const auto& entry : atlas.section->entries) {
            if (const auto tile = numbers_in(entry.first); tile.size() == 3) {
                kind_of({source[0], tile[0], tile[1], tile[2]});
            }
        }
    }
}

/// Godot leaves out a value that is zero or false, so its place is a new line after the tile's
/// last.
void GodotTileSet::add_places(const GodotResource& atlas, GodotTileId id, TileKind& kind) {
    kind.places = properties_->take_places();
    const std::string tile = fmt::format("{}:{}/{}", id.atlas_x, id.atlas_y, id.alternative);
    const GodotValues& entries = atlas.section->entries;
    for (const auto& [key, layer] : data_layers_) {
        if (!layer.notation || !builder_->options().places_of.contains(layer.name)) {
            continue;
        }
        if (atlas[fmt::format("{}/{}", tile, key)].empty()) {
            std::size_t end = atlas.file->offset_of(atlas[tile]) + atlas[tile].size();
            for (auto entry = entries.lower_bound(tile + '/');
                 entry != entries.end() && entry->first.starts_with(tile + '/'); ++entry) {
                end = std::max(end, atlas.file->offset_of(entry->second) + entry->second.size());
            }
            kind.places[layer.name] = {.file = atlas.file->path(),
                                       .offset = end,
                                       .before = fmt::format("\n{}/{} = ", tile, key)};
        }
        if (const auto place = kind.places.find(layer.name); place != kind.places.end()) {
            place->second.notation = *layer.notation;
        }
    }
}

void GodotTileSet::add_godot_3_facts(GodotTileId id, TileKind& kind) {
    const std::string prefix = fmt::format("{}/", id.source);
    const std::string name = godot_string(resource_[prefix + "name"]);
    if (name.empty()) {
        builder_->warn(
            fmt::format("the tile {} is not in its TileSet", detail::in_quotes(kind.key)));
    } else if (name.find(".png") == std::string::npos) { // Godot names a new tile after its image.
        kind.properties["name"].text = name;
    }
    const bool is_atlas = resource_[prefix + "tile_mode"] == "2";
    for (const std::string_view shape :
         godot_array(resource_[prefix + "shapes"]).value_or(std::vector<std::string_view>{})) {
        auto entries = godot_dictionary(shape).value_or(std::map<std::string, std::string_view>{});
        const std::string_view piece = entries["autotile_coord"];
        if (!is_atlas || piece.empty() ||
            resource_.file->numbers(piece, 2) == std::vector{1.0 * id.atlas_x, 1.0 * id.atlas_y}) {
            kind.properties.emplace(collision_property, Property{"true"});
        }
    }
    kind.image = godot_3_image(id);
}

std::optional<TileImage> GodotTileSet::godot_3_image(GodotTileId id) {
    const std::string prefix = fmt::format("{}/", id.source);
    const std::string_view texture = resource_[prefix + "texture"];
    const std::string_view region = resource_[prefix + "region"];
    if (!texture.starts_with("ExtResource") || region.empty()) {
        return std::nullopt;
    }
    const std::vector<double> box = resource_.file->numbers(region, 4);
    const Point size = pixel_pair(resource_, prefix + "autotile/tile_size", {box[2], box[3]});
    const double gap = to_number(resource_[prefix + "autotile/spacing"]).value_or(0);
    const auto whole = [](double pixels) {
        return static_cast<std::int64_t>(pixels > 0 ? std::min(pixels, 1e9) : 0);
    };
    return TileImage{project_->path_of(*resource_.file, resource_.file->referred_to(texture)),
                     whole(box[0] + id.atlas_x * (size.x + gap)),
                     whole(box[1] + id.atlas_y * (size.y + gap)), whole(size.x), whole(size.y)};
}

std::optional<GodotResource> GodotTileSet::source_of(GodotTileId id) {
    const std::string_view reference = resource_[fmt::format("sources/{}", id.source)];
    return reference.empty() ? std::nullopt
                             : std::optional{project_->resource({resource_.file, reference})};
}

std::optional<GodotTileLook> GodotTileSet::look_of(GodotTileId id) {
    const bool is_old = resource_.file->is_from_godot_3();
    const std::optional<GodotResource> owner = is_old ? resource_ : source_of(id);
    if (!owner) {
        return GodotTileLook{};
    }
    if (owner->type == "TileSetScenesCollectionSource") {
        return std::nullopt;
    }
    const std::string prefix = is_old ? fmt::format("{}/", id.source) : key_prefix(id);
    const auto value = [&](const char* key) { return (*owner)[prefix + key]; };
    GodotTileLook look{
        .image = is_old ? godot_3_image(id) : atlas_image(*owner, id),
        .flips = {value("flip_h") == "true", value("flip_v") == "true",
                  value("transpose") == "true"},
        .z_index = std::clamp<std::int64_t>(to_integer(value("z_index")).value_or(0), -4096, 4096)};
    if (const std::string_view offset = value(is_old ? "tex_offset" : "texture_origin");
        !offset.empty()) {
        const std::vector<double> pair = owner->file->numbers(offset, 2);
        look.offset = is_old ? Point{pair[0], pair[1]} : Point{-pair[0], -pair[1]};
    }
    if (!value("modulate").empty()) {
        look.opacity = owner->file->numbers(value("modulate"), 4)[3];
    }
    return look;
}

/// A dictionary on the TileSet that is keyed by terrain acts as one more property of each tile.
void GodotTileSet::add_table_entries(TileKind& kind) {
    const auto terrain = std::ranges::find_if(kind.properties, [](const auto& property) {
        return role_by_name(property.first) == io::PropertyRole::terrain;
    });
    if (terrain == kind.properties.end()) {
        return;
    }
    const std::string key = terrain->second.text;
    for (const auto& [name, table] : tables_) {
        if (const auto entry = table.find(key); entry != table.end()) {
            properties_->add(name, {resource_.file, entry->second}, kind.properties);
        } else if (role_by_name(name) == io::PropertyRole::cost) {
            builder_->warn(fmt::format("the TileSet's {} has no entry for the terrain {}",
                                       detail::in_quotes(name), detail::in_quotes(key)));
        }
    }
}

} // namespace rangelab::importers
