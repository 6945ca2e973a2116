#pragma once

#include "godot/godot_project.hpp"

namespace rangelab::importers {

struct GodotNode {
    std::string path{}; ///< From the scene's root, which is ".".
    std::string name{};
    std::string type{};
    std::string scene{};          ///< If it is an instance, what that scene calls its root.
    std::string_view unique_id{}; ///< By which an override still finds it once it is renamed.
    std::map<std::string_view, GodotValue> properties{};
    /// The nodes of the scene that it is an instance of, root first, if they were not pulled in.
    std::shared_ptr<const std::vector<GodotNode>> parts{};

    bool holds_tiles() const { return type == "TileMapLayer" || type == "TileMap"; }
    /// With empty text if it is not set.
    GodotValue operator[](std::string_view key) const {
        const auto found = properties.find(key);
        return found == properties.end() ? GodotValue{} : found->second;
    }
};

/// The scene's nodes, in the order of the tree, with instanced scenes pulled in and overrides
/// applied. Of an instance that holds no tiles, that is only as much as the scene refers to.
/// Throws `Error` for a scene that instances itself, however indirectly.
std::vector<GodotNode> flatten_scene(GodotProject& project, SourceBuilder& builder);

/// Whether it is an instance that only gathers other instances, as "Enemies" does.
bool is_gathering(const GodotNode& node);

/// "A" for "A/B", and "." for "A".
std::string parent_path_of(const std::string& path);

} // namespace rangelab::importers
