#include "godot/godot_sprites.hpp"

#include "godot/godot_placement.hpp"

#include <algorithm>

namespace rangelab::importers {
namespace {

bool is_resource_reference(std::string_view value) {
    return value.starts_with("ExtResource") || value.starts_with("SubResource");
}

std::int64_t whole_pixels(double pixels) {
    return static_cast<std::int64_t>(pixels > 0 ? std::min(pixels, 1e9) : 0);
}

/// The part of the image that a `Rect2` names.
TileImage part_of(TileImage image, GodotValue region) {
    if (!region.text.empty()) {
        const std::vector<double> box = region.file->numbers(region.text, 4);
        image.left += whole_pixels(box[0]);
        image.top += whole_pixels(box[1]);
        image.width = whole_pixels(box[2]);
        image.height = whole_pixels(box[3]);
    }
    return image;
}

/// Nothing unless it is an embedded resource, or one in a text file that is there.
std::optional<GodotResource> readable_resource(GodotValue reference, GodotProject& project) {
    if (!is_resource_reference(reference.text)) {
        return std::nullopt;
    }
    if (const GodotSection& heading = reference.file->referred_to(reference.text);
        heading.tag != "sub_resource") {
        const std::filesystem::path path = project.path_of(*reference.file, heading);
        if (extension_of(path) != ".tres" || project.open(path) == nullptr) {
            return std::nullopt;
        }
    }
    return project.resource(reference);
}

/// An image file, or a part of one. Nothing for a texture that the engine makes.
std::optional<TileImage> texture_image(GodotValue texture, GodotProject& project) {
    GodotValue region;
    if (const std::optional<GodotResource> atlas = readable_resource(texture, project)) {
        texture = {atlas->file, (*atlas)["atlas"]};
        region = {atlas->file, (*atlas)["region"]};
    }
    if (!texture.text.starts_with("ExtResource")) {
        return std::nullopt;
    }
    return part_of({project.path_of(*texture.file, texture.file->referred_to(texture.text))},
                   region);
}

/// The first frame of the node's animation, or else of the first that has any.
GodotValue first_frame_of(const GodotNode& node, GodotProject& project) {
    const GodotValue own = node["sprite_frames"];
    const auto frames = readable_resource(own.text.empty() ? node["frames"] : own, project);
    if (!frames) {
        return {};
    }
    const std::string wanted = godot_string(node["animation"].text);
    const auto elements = [](std::string_view list) {
        return godot_array(list).value_or(std::vector<std::string_view>{});
    };
    GodotValue found{frames->file};
    for (const std::string_view animation : elements((*frames)["animations"])) {
        auto entries =
            godot_dictionary(animation).value_or(std::map<std::string, std::string_view>{});
        const std::vector<std::string_view> list = elements(entries["frames"]);
        if (!list.empty() && (found.text.empty() || godot_string(entries["name"]) ==
                                                        (wanted.empty() ? "default" : wanted))) {
            auto frame = godot_dictionary(list.front()); // In Godot 3 it is the bare texture.
            found.text = frame ? (*frame)["texture"] : list.front();
        }
    }
    return found;
}

/// The node's frame of a sheet that is cut into equal ones.
TileImage frame_of_sheet(TileImage sheet, Point size, const GodotNode& node) {
    const auto count = [&](std::string_view key, std::int64_t least) {
        return std::clamp<std::int64_t>(to_integer(node[key].text).value_or(0), least, 1 << 20);
    };
    const std::int64_t columns = count("hframes", 1);
    sheet.width = whole_pixels(size.x) / columns;
    sheet.height = whole_pixels(size.y) / count("vframes", 1);
    sheet.left += count("frame", 0) % columns * sheet.width;
    sheet.top += count("frame", 0) / columns * sheet.height;
    return sheet;
}

} // namespace

std::optional<Decal> sprite_decal(const GodotNode& node, GodotValue skin, GodotProject& project,
                                  SceneryBuilder& scenery) {
    std::optional<TileImage> image;
    if (is_one_of(node.type, {"AnimatedSprite2D", "AnimatedSprite"})) {
        image = texture_image(first_frame_of(node, project), project);
    } else if (is_one_of(node.type, {"Sprite2D", "Sprite"})) {
        image = texture_image(node["texture"].text.empty() ? skin : node["texture"], project);
        if (image && node["region_enabled"].text == "true") {
            image = part_of(*image, node["region_rect"]);
        }
        if (image) {
            image = frame_of_sheet(*image, scenery.size_of(image), node);
        }
    }
    if (!image) {
        return std::nullopt;
    }
    const Point size = scenery.size_of(image);
    const Decal decal = flipped(centred_decal(scenery.picture_of(image), size, no_tint),
                                {node["flip_h"].text == "true", node["flip_v"].text == "true"});
    const bool is_centred = node["centered"].text != "false";
    return moved(moved(decal, is_centred ? Point{} : Point{size.x / 2, size.y / 2}),
                 pair_of(node, "offset", {}));
}

GodotValue skin_of(const GodotNode& unit) {
    for (const auto& [key, value] : unit.properties) {
        if (has_word(key, {"skin", "sprite", "texture"}) && is_resource_reference(value.text) &&
            value_of(value.file->referred_to(value.text).attributes, "type").find("Texture") !=
                std::string_view::npos) {
            return value;
        }
    }
    return {};
}

} // namespace rangelab::importers
