#pragma once

#include "godot/godot_project.hpp"

namespace rangelab::importers {

struct GodotNode {
    std::string path{}; ///< From the scene's root, which is ".".
    std::string name{};
    std::string type{};
    std::map<std::string_view, GodotValue> properties{}; ///< Those that bear on tiles.

    bool holds_tiles() const { return type == "TileMapLayer" || type == "TileMap"; }
    /// With empty text if it is not set.
    GodotValue operator[](std::string_view key) const {
        const auto found = properties.find(key);
        return found == properties.end() ? GodotValue{} : found->second;
    }
};

/// The scene's nodes, parents first, with instanced scenes pulled in and overrides applied.
/// Throws `Error` for a scene that instances itself, however indirectly.
std::vector<GodotNode> flatten_scene(GodotProject& project, SourceBuilder& builder);

/// "A" for "A/B", and "." for "A".
std::string parent_path_of(const std::string& path);

} // namespace rangelab::importers
