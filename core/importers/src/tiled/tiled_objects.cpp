#include "tiled/tiled_objects.hpp"

#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace rangelab::importers {
namespace {

/// An object's place and outline in pixels, from its own position and before it is rotated.
struct Figure {
    Point at;
    std::vector<Point> outline;
    ObjectShape shape = ObjectShape::drawn;
};

/// A box with corners of this radius each way: an ellipse, or a capsule.
std::vector<Point> rounded_box(Point size, Point radius) {
    constexpr int corners = 32;
    std::vector<Point> outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + 0.5) / corners;
        const Point way{std::cos(angle), std::sin(angle)};
        outline.push_back({(way.x > 0 ? size.x - radius.x : radius.x) + radius.x * way.x,
                           (way.y > 0 ? size.y - radius.y : radius.y) + radius.y * way.y});
    }
    return outline;
}

bool has_corners(const TiledNode& object) {
    return object.is_shape("polygon") || object.is_shape("polyline");
}

Figure drawn_figure(const TiledNode& object, Point size) {
    if (std::vector<Point> line = object.corners("polyline"); !line.empty()) {
        const Point start = line.front();
        return {start, std::move(line), ObjectShape::line};
    }
    if (std::vector<Point> corners = object.corners("polygon"); !corners.empty()) {
        Point sum;
        for (const Point corner : corners) {
            sum = {sum.x + corner.x, sum.y + corner.y};
        }
        const auto count = static_cast<double>(corners.size());
        return {{sum.x / count, sum.y / count}, std::move(corners)};
    }
    Figure figure{{size.x / 2, size.y / 2}, {}};
    if (object.is_shape("ellipse")) {
        figure.outline = rounded_box(size, figure.at);
    } else if (object.is_shape("capsule")) {
        const double radius = std::min(size.x, size.y) / 2;
        figure.outline = rounded_box(size, {radius, radius});
    } else if (size.x > 0 && size.y > 0) {
        figure.outline = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    return figure;
}

/// Its top-left, from the object's position.
Point sprite_corner(const TileFacts& tile, Point size, const TiledGeometry& geometry) {
    std::string_view alignment = tile.alignment;
    if (alignment.empty() || alignment == "unspecified") {
        alignment = geometry.isometric ? "bottom" : "bottomleft";
    }
    const auto share = [](bool at_start, bool at_end) { return at_start ? 0 : (at_end ? 1 : 0.5); };
    // The tileset's offset stretches with the sprite.
    const bool has_size = tile.size.x > 0 && tile.size.y > 0;
    const Point offset =
        has_size ? Point{tile.offset.x * size.x / tile.size.x, tile.offset.y * size.y / tile.size.y}
                 : tile.offset;
    return {offset.x - size.x * share(alignment.ends_with("left"), alignment.ends_with("right")),
            offset.y -
                size.y * share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// A sprite stands on the cell under its feet, however tall it is.
Figure sprite_figure(const TiledSprite& sprite, const TiledGeometry& geometry) {
    const auto [left, top] = sprite.corner;
    const Point size = sprite.size;
    const Point feet{left + size.x / 2, top + size.y - std::min(size.y, geometry.tile.y) / 2};
    Figure figure{geometry.from_screen(feet), {}, ObjectShape::sprite};
    if (!geometry.isometric) {
        figure.outline = {
            {left, top}, {left + size.x, top}, {left + size.x, top + size.y}, {left, top + size.y}};
        for (Point& corner : figure.outline) {
            corner = geometry.from_screen(corner);
        }
    }
    return figure;
}

} // namespace

TiledObjects::Template* TiledObjects::template_of(const TiledNode& object) {
    const std::optional<std::string> reference = object.attribute("template");
    if (!reference) {
        return nullptr;
    }
    const std::filesystem::path file = beside(builder_->source().file, *reference);
    const auto [entry, is_new] = templates_.try_emplace(file);
    if (std::optional<std::string> text = is_new ? builder_->read(file) : std::nullopt) {
        const TiledNode::Pointer root = parse_tiled(std::move(*text), file);
        std::vector<TiledNode::Pointer> objects = root->children("object");
        if (objects.size() != 1) {
            root->fail("this file is used as an object template, but is not one");
        }
        if (objects[0]->attribute("template")) {
            objects[0]->fail("a template cannot refer to another, which could form a cycle");
        }
        entry->second.emplace(Template{std::move(objects[0]), {*root, file, *project_, *builder_}});
    } else if (is_new) {
        builder_->warn(fmt::format("the object template {} is missing", os::to_utf8(file)));
    }
    return entry->second ? &*entry->second : nullptr;
}

std::optional<TiledSprite> TiledObjects::sprite_of(const TiledNode& object) {
    Template* const base = template_of(object);
    const auto holder = [&](const char* name) -> const TiledNode& {
        return base == nullptr || object.attribute(name) ? object : *base->object;
    };
    const auto tile = static_cast<std::uint32_t>(
        holder("gid").integer("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0));
    if (without_flips(tile) == GlobalId::none) {
        return std::nullopt;
    }
    TiledTilesets& tilesets = &holder("gid") == &object ? *tilesets_ : base->tilesets;
    const TileFacts& facts = tilesets.facts_of(without_flips(tile));
    Point size{holder("width").number("width", 0), holder("height").number("height", 0)};
    size = size.x > 0 && size.y > 0 ? size : facts.size;
    return TiledSprite{&tilesets,
                       tile,
                       geometry_.to_screen({object.number("x", 0), object.number("y", 0)}),
                       sprite_corner(facts, size, geometry_),
                       size,
                       holder("rotation").number("rotation", 0)};
}

SourceObject TiledObjects::read(const TiledNode& object, Point offset,
                                const std::string& layer_name) {
    Template* const base = template_of(object);
    const TiledNode& inherited = base != nullptr ? *base->object : object;
    const auto holder = [&](const char* name) -> const TiledNode& {
        return object.attribute(name) ? object : inherited;
    };

    SourceObject result{.kind = (object.class_name().empty() ? inherited : object).class_name(),
                        .name = holder("name").text("name"),
                        .number = object.text("id"),
                        .properties = object.properties(),
                        .visible = holder("visible").flag("visible", true)};
    result.properties.merge(inherited.properties());

    Figure figure;
    if (const std::optional<TiledSprite> sprite = sprite_of(object)) {
        const TileFacts& facts = sprite->tilesets->facts_of(without_flips(sprite->tile));
        result.properties.insert(facts.kind.properties.begin(), facts.kind.properties.end());
        if (const auto tile_class = result.properties.find("class");
            result.kind.empty() && tile_class != result.properties.end()) {
            result.kind = tile_class->second.text;
        }
        figure = sprite_figure(*sprite, geometry_);
        result.figure = static_cast<FigureId>(++figures_);
    } else {
        figure = drawn_figure(
            has_corners(object) ? object : inherited,
            {holder("width").number("width", 0), holder("height").number("height", 0)});
    }
    result.properties = project_->completed(result.properties, result.kind);

    if (to_integer(result.kind)) { // Such a class says nothing of kind.
        result.owner = std::exchange(result.kind, {});
    }
    if (result.kind.empty()) {
        result.kind = result.name.empty() ? layer_name : result.name;
    }

    const Point shift = geometry_.from_screen(offset);
    const Point origin{object.number("x", 0) + shift.x, object.number("y", 0) + shift.y};
    const double angle = holder("rotation").number("rotation", 0) * std::numbers::pi / 180;
    const auto in_cells = [&](Point local) {
        const Point drawn = geometry_.to_screen(local); // It is on the screen that Tiled rotates.
        const Point turned =
            geometry_.from_screen({drawn.x * std::cos(angle) - drawn.y * std::sin(angle),
                                   drawn.x * std::sin(angle) + drawn.y * std::cos(angle)});
        return geometry_.to_cells({origin.x + turned.x, origin.y + turned.y});
    };
    if (geometry_.isometric && angle != 0) {
        // Right angles put the outline through centres there, and Tiled's stroke covers them.
        for (Point& corner : figure.outline) {
            corner = {corner.x + (corner.x - figure.at.x) * 1e-6,
                      corner.y + (corner.y - figure.at.y) * 1e-6};
        }
    }
    result.at = in_cells(figure.at);
    result.shape = figure.shape;
    result.outline.resize(figure.outline.size());
    std::ranges::transform(figure.outline, result.outline.begin(), in_cells);
    builder_->expect_object_parts(1 + result.outline.size() + result.properties.size());
    return result;
}

} // namespace rangelab::importers
