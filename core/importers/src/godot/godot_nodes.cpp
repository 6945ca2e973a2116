#include "godot/godot_nodes.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace rangelab::importers {
namespace {

constexpr std::size_t deepest_instancing = 32;
constexpr std::size_t most_node_bytes = std::size_t{256} << 20U;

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
            tree.parents.insert(godot_string(value_of(section.attributes, "parent")));
        }
        for (const GodotSection& section : scene.sections()) {
            if (section.tag == "node") {
                add_node(scene, section, tree);
            }
        }
        open_scenes_.pop_back();
        return in_tree_order(std::move(tree));
    }

    const std::set<std::string>& unread_scenes() const { return unread_scenes_; }

private:
    using Nodes = std::shared_ptr<const std::vector<GodotNode>>;

    struct Tree {
        std::vector<GodotNode> nodes;
        std::map<std::string, std::size_t> positions;
        std::map<std::string, std::vector<std::size_t>> children; ///< The roots' are under "".
        std::map<std::string_view, std::size_t> by_unique_id;
        std::map<std::string, std::string> renamed; ///< Paths as written, and as they are now.
        std::set<std::string> parents;              ///< That the scene's own headings name.

        bool has_headings_under(const std::string& path) const {
            const auto below = parents.lower_bound(path + '/');
            return parents.contains(path) ||
                   (below != parents.end() && below->starts_with(path + '/'));
        }
    };

    static std::vector<GodotNode> in_tree_order(Tree tree) {
        std::vector<GodotNode> ordered;
        std::vector<std::size_t> waiting{tree.children[""].rbegin(), tree.children[""].rend()};
        while (!waiting.empty()) {
            const GodotNode& node = ordered.emplace_back(std::move(tree.nodes[waiting.back()]));
            waiting.pop_back();
            const std::vector<std::size_t> children = std::exchange(tree.children[node.path], {});
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
        }
        return ordered;
    }

    /// Follows the renaming of an inherited node, and of its parent.
    static std::string path_of(const GodotSection& section, const std::string& name, Tree& tree) {
        const std::string parent = godot_string(value_of(section.attributes, "parent"));
        if (parent.empty()) {
            return ".";
        }
        const std::string written = joined_path(parent, name);
        std::string path =
            tree.renamed.contains(parent) ? joined_path(tree.renamed[parent], name) : written;
        const auto same = tree.by_unique_id.find(value_of(section.attributes, "unique_id"));
        if (!section.attributes.contains("type") && !section.attributes.contains("instance") &&
            !tree.positions.contains(path) && same != tree.by_unique_id.end()) {
            path = tree.nodes[same->second].path;
        }
        if (path != written) {
            tree.renamed[written] = path;
        }
        return path;
    }

    void add_node(const GodotFile& scene, const GodotSection& section, Tree& tree) {
        const auto attribute = [&](std::string_view key) {
            return value_of(section.attributes, key);
        };
        const std::string name = godot_string(attribute("name"));
        const std::string path = path_of(section, name, tree);
        const std::optional<std::int64_t> index = to_integer(godot_string(attribute("index")));
        if (!attribute("instance").empty()) {
            add_instance(instance(scene, attribute("instance")), path, index, tree);
        }
        if (const std::string_view held = attribute("instance_placeholder"); !held.empty()) {
            builder_->warn(
                fmt::format("the placeholder {} is left out, since only the game loads {}",
                            detail::in_quotes(name), godot_string(held)));
        }
        // A heading for a node that is already there overrides a node of an instance.
        if (!tree.positions.contains(path)) {
            append({.path = path,
                    .type = godot_string(attribute("type")),
                    .unique_id = attribute("unique_id")},
                   index, tree);
        }
        GodotNode& node = tree.nodes[tree.positions[path]];
        node.name = name;
        for (const auto& [key, value] : section.entries) {
            node.properties[key] = {&scene, value};
        }
    }

    void add_instance(const Nodes& nodes, const std::string& path,
                      std::optional<std::int64_t> index, Tree& tree) {
        // A level may have thousands of characters and props, whose parts do not matter.
        const bool is_whole = path == "." || tree.has_headings_under(path) ||
                              std::ranges::any_of(*nodes, &GodotNode::holds_tiles);
        for (GodotNode node : *nodes) {
            const bool is_root = node.path == ".";
            node.scene = is_root ? node.name : node.scene;
            node.path = joined_path(path, node.path);
            const bool is_enough = is_root && !is_whole && !is_gathering(node);
            node.parts = is_enough ? nodes : node.parts;
            append(std::move(node), is_root ? index : std::nullopt, tree);
            if (is_enough) {
                return;
            }
        }
    }

    void append(GodotNode node, std::optional<std::int64_t> index, Tree& tree) {
        node_bytes_ += 3 * (sizeof node + node.path.size()) + node.name.size() + node.type.size() +
                       node.scene.size() + node.properties.size() * 3 * sizeof(GodotValue);
        if (node_bytes_ > most_node_bytes) {
            builder_->fail(
                fmt::format("with its instances, the scene has more than {} MiB of nodes",
                            most_node_bytes >> 20U));
        }
        // A node whose parent is in a scene that could not be read hangs from the nearest that is
        // here.
        std::string parent = parent_path_of(node.path);
        while (parent != "." && !tree.positions.contains(parent)) {
            parent = parent_path_of(parent);
        }
        std::vector<std::size_t>& siblings =
            tree.children[tree.positions.contains(parent) && node.path != "." ? parent : ""];
        const bool is_placed = index && *index >= 0 && *index < std::ssize(siblings);
        siblings.insert(is_placed ? siblings.begin() + static_cast<std::ptrdiff_t>(*index)
                                  : siblings.end(),
                        tree.nodes.size());
        if (!node.unique_id.empty()) {
            tree.by_unique_id.emplace(node.unique_id, tree.nodes.size());
        }
        tree.positions[node.path] = tree.nodes.size();
        tree.nodes.push_back(std::move(node));
    }

    const Nodes& instance(const GodotFile& owner, std::string_view reference) {
        const GodotSection& heading = owner.referred_to(reference);
        const std::filesystem::path path = project_->path_of(owner, heading);
        if (const auto known = instances_.find(path); known != instances_.end()) {
            return known->second;
        }
        const GodotFile* scene = path.extension() == ".tscn" ? project_->open(path) : nullptr;
        if (scene == nullptr) {
            unread_scenes_.insert(os::to_utf8(path.filename()));
            return instances_[path] = std::make_shared<const std::vector<GodotNode>>(
                       1, GodotNode{.path = ".", .name = codec::as_utf8(os::to_utf8(path.stem()))});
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
        return instances_[path] = std::make_shared<const std::vector<GodotNode>>(std::move(nodes));
    }

    GodotProject* project_;
    SourceBuilder* builder_;
    std::vector<const GodotFile*> open_scenes_;
    std::map<std::filesystem::path, Nodes> instances_;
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

bool is_gathering(const GodotNode& node) {
    return is_one_of(node.type, {"Node", "Node2D", "YSort"}) && node.scene.ends_with('s') &&
           !node.scene.ends_with("ss");
}

std::string parent_path_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "." : path.substr(0, slash);
}

} // namespace rangelab::importers
