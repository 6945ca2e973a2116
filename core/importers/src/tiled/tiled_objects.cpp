#include "tiled/tiled_objects.hpp"

#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace rangelab::importers {
namespace {

/// Objects, their corners and their properties: templates let a small file have a great many.
constexpr std::size_t most_object_parts = 2'000'000;

/// An object's place and outline in pixels, from its own position and before it is rotated.
struct ObjectShape {
    Point at;
    std::vector<Point> outline;
};

ObjectShape drawn_shape(const TiledNode& object, Point size) {
    if (std::vector<Point> corners = object.polygon(); !corners.empty()) {
        Point sum;
        for (const Point corner : corners) {
            sum = {sum.x + corner.x, sum.y + corner.y};
        }
        const auto count = static_cast<double>(corners.size());
        return {{sum.x / count, sum.y / count}, std::move(corners)};
    }
    ObjectShape shape{{size.x / 2, size.y / 2}, {}};
    if (object.is_shape("ellipse")) {
        constexpr int corners = 32;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            shape.outline.push_back(
                {shape.at.x * (1 + std::cos(angle)), shape.at.y * (1 + std::sin(angle))});
        }
    } else if (size.x > 0 && size.y > 0) {
        shape.outline = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    }
    return shape;
}

/// A sprite stands on the cell under its feet, however tall it is.
ObjectShape sprite_shape(std::string_view alignment, Point size, const TiledGeometry& geometry) {
    if (alignment.empty() || alignment == "unspecified") {
        alignment = geometry.isometric ? "bottom" : "bottomleft";
    }
    const auto share = [](bool at_start, bool at_end) { return at_start ? 0 : (at_end ? 1 : 0.5); };
    const double left = -size.x * share(alignment.ends_with("left"), alignment.ends_with("right"));
    const double top =
        -size.y * share(alignment.starts_with("top"), alignment.starts_with("bottom"));
    const Point feet{left + size.x / 2, top + size.y - std::min(size.y, geometry.tile.y) / 2};
    ObjectShape shape{geometry.from_screen(feet), {}};
    if (!geometry.isometric) {
        shape.outline = {
            {left, top}, {left + size.x, top}, {left + size.x, top + size.y}, {left, top + size.y}};
    }
    return shape;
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
        entry->second.emplace(Template{std::move(objects[0]), {*root, file, *builder_}});
    } else if (is_new) {
        builder_->warn(fmt::format("the object template {} is missing", os::to_utf8(file)));
    }
    return entry->second ? &*entry->second : nullptr;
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
                        .properties = object.properties()};
    result.properties.merge(inherited.properties());

    Point size{holder("width").number("width", 0), holder("height").number("height", 0)};
    const GlobalId tile = without_flips(static_cast<std::uint32_t>(
        holder("gid").integer("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0)));
    ObjectShape shape;
    if (tile != GlobalId::none) {
        TiledTilesets& tilesets =
            base != nullptr && !object.attribute("gid") ? base->tilesets : *tilesets_;
        const TileFacts& facts = tilesets.facts_of(tile);
        result.properties.insert(facts.kind.properties.begin(), facts.kind.properties.end());
        if (const auto tile_class = result.properties.find("class");
            result.kind.empty() && tile_class != result.properties.end()) {
            result.kind = tile_class->second.text;
        }
        shape =
            sprite_shape(facts.alignment, size.x > 0 && size.y > 0 ? size : facts.size, geometry_);
    } else {
        shape = drawn_shape(object.polygon().empty() ? inherited : object, size);
    }

    if (to_integer(result.kind)) { // Such a class is a player's number, and says nothing of kind.
        result.owner = std::exchange(result.kind, {});
    }
    if (result.kind.empty()) {
        result.kind = result.name.empty() ? layer_name : result.name;
    }

    const Point shift = geometry_.from_screen(offset);
    const Point origin{object.number("x", 0) + shift.x, object.number("y", 0) + shift.y};
    const double angle = holder("rotation").number("rotation", 0) * std::numbers::pi / 180;
    const auto in_cells = [&](Point local) {
        return geometry_.to_cells(
            {origin.x + local.x * std::cos(angle) - local.y * std::sin(angle),
             origin.y + local.x * std::sin(angle) + local.y * std::cos(angle)});
    };
    result.at = in_cells(shape.at);
    result.outline.resize(shape.outline.size());
    std::ranges::transform(shape.outline, result.outline.begin(), in_cells);

    parts_read_ += 1 + result.outline.size() + result.properties.size();
    if (parts_read_ > most_object_parts) {
        object.fail(fmt::format("the objects have more than {} corners and properties between them",
                                most_object_parts));
    }
    return result;
}

} // namespace rangelab::importers
