#include "godot/godot_nodes.hpp"

#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

constexpr std::size_t deepest_instancing = 32;
constexpr std::size_t most_node_bytes = std::size_t{256} << 20U;

bool bears_on_tiles(std::string_view key) {
    return key.starts_with("layer_") ||
           is_one_of(key,
                     {"position", "rotation", "scale", "skew", "top_level", "visible", "enabled",
                      "format", "tile_set", "tile_data", "tile_map_data", "metadata/rangelab"});
}

std::string joined_path(const std::string& parent, const std::string& child) {
    if (parent == "." || child == ".") {
        return parent == "." ? child : parent;
    }
    return parent + '/' + child;
}

class SceneFlattener {
public:
    SceneFlattener(GodotProject& project, SourceBuilder& builder)
        : project_{&project}, builder_{&builder} {}

    std::vector<GodotNode> flatten(const GodotFile& scene) {
        open_scenes_.push_back(&scene);
        Tree tree;
        for (const GodotSection& section : scene.sections()) {
            if (section.tag == "node") {
                add_node(scene, section, tree);
            }
        }
        open_scenes_.pop_back();
        return std::move(tree.nodes);
    }

    const std::set<std::string>& unread_scenes() const { return unread_scenes_; }

private:
    struct Tree {
        std::vector<GodotNode> nodes;
        std::map<std::string, std::size_t> positions;
    };

    void add_node(const GodotFile& scene, const GodotSection& section, Tree& tree) {
        const auto attribute = [&](std::string_view key) {
            return value_of(section.attributes, key);
        };
        const std::string name = godot_string(attribute("name"));
        const std::string path = attribute("parent").empty()
                                     ? "."
                                     : joined_path(godot_string(attribute("parent")), name);
        if (!attribute("instance").empty()) {
            for (GodotNode node : instance(scene, attribute("instance"))) {
                node.path = joined_path(path, node.path);
                append(std::move(node), tree);
            }
        }
        // A heading for a node that is already there overrides a node of an instance.
        if (!tree.positions.contains(path)) {
            append({.path = path, .type = godot_string(attribute("type"))}, tree);
        }
        GodotNode& node = tree.nodes[tree.positions[path]];
        node.name = name;
        for (const auto& [key, value] : section.entries) {
            if (bears_on_tiles(key)) {
                node.properties[key] = {&scene, value};
            }
        }
    }

    void append(GodotNode node, Tree& tree) {
        node_bytes_ += 2 * (sizeof node + node.path.size()) + node.name.size() + node.type.size() +
                       node.properties.size() * 3 * sizeof(GodotValue);
        if (node_bytes_ > most_node_bytes) {
            builder_->fail(
                fmt::format("with its instances, the scene has more than {} MiB of nodes",
                            most_node_bytes >> 20U));
        }
        tree.positions[node.path] = tree.nodes.size();
        tree.nodes.push_back(std::move(node));
    }

    const std::vector<GodotNode>& instance(const GodotFile& owner, std::string_view reference) {
        const GodotSection& heading = owner.referred_to(reference);
        const std::filesystem::path path = project_->path_of(owner, heading);
        if (const auto known = instances_.find(path); known != instances_.end()) {
            return known->second;
        }
        const GodotFile* scene = path.extension() == ".tscn" ? project_->open(path) : nullptr;
        if (scene == nullptr) {
            unread_scenes_.insert(os::to_utf8(path.filename()));
            return instances_[path];
        }
        if (std::ranges::find(open_scenes_, scene) != open_scenes_.end()) {
            owner.fail(reference, fmt::format("a cycle: {} is instanced inside itself",
                                              os::to_utf8(path.filename())));
        }
        if (open_scenes_.size() > deepest_instancing) {
            owner.fail(reference,
                       fmt::format("scenes are instanced more than {} deep", deepest_instancing));
        }
        std::vector<GodotNode> nodes = flatten(*scene);
        if (std::ranges::none_of(nodes, &GodotNode::holds_tiles) && !nodes.empty()) {
            nodes.resize(1); // A level may have thousands of characters and props.
        }
        return instances_[path] = std::move(nodes);
    }

    GodotProject* project_;
    SourceBuilder* builder_;
    std::vector<const GodotFile*> open_scenes_;
    std::map<std::filesystem::path, std::vector<GodotNode>> instances_;
    std::set<std::string> unread_scenes_;
    std::size_t node_bytes_ = 0;
};

} // namespace

std::vector<GodotNode> flatten_scene(GodotProject& project, SourceBuilder& builder) {
    SceneFlattener flattener{project, builder};
    std::vector<GodotNode> nodes = flattener.flatten(project.scene());
    if (const std::set<std::string>& unread = flattener.unread_scenes(); !unread.empty()) {
        builder.warn(fmt::format("instanced scenes that are missing or not text are left out, with "
                                 "any tiles in them: {}",
                                 listed({unread.begin(), unread.end()})));
    }
    return nodes;
}

std::string parent_path_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "." : path.substr(0, slash);
}

} // namespace rangelab::importers
