#pragma once

#include "godot/godot_text.hpp"
#include "support/source_builder.hpp"

#include <memory>

namespace rangelab::importers {

/// A value as written, with the file in which its resource ids have their meaning.
struct GodotValue {
    const GodotFile* file = nullptr;
    std::string_view text{};
};

/// A resource's entries, wherever they are stored.
struct GodotResource {
    const GodotFile* file = nullptr;
    const GodotSection* section = nullptr;
    std::string type{};
    std::string name{}; ///< Its file's name, or its id if it is embedded.

    std::string_view operator[](std::string_view key) const {
        return value_of(section->entries, key);
    }
};

/// The files around a scene. Each is read once, and lives as long as this does.
class GodotProject {
public:
    GodotProject(std::string_view scene_text, SourceBuilder& builder);

    const GodotFile& scene() const { return *scene_; }
    /// Where an `ext_resource` heading of `owner` points: as in Godot, by its uid before its path.
    std::filesystem::path path_of(const GodotFile& owner, const GodotSection& heading);
    /// Null if it is missing.
    const GodotFile* open(const std::filesystem::path& path);
    /// Throws `Error` if the resource is missing or binary.
    GodotResource resource(GodotValue reference);

private:
    std::filesystem::path written_path(const GodotFile& owner, const GodotSection& heading);
    /// Empty if the file has none; nothing if it is missing.
    const std::optional<std::string>& uid_of(const std::filesystem::path& file);
    void index_uids(const std::filesystem::path& root);

    SourceBuilder* builder_;
    std::map<std::filesystem::path, std::optional<std::string>> uids_;
    std::optional<std::map<std::string, std::filesystem::path>> files_by_uid_;
    std::vector<std::filesystem::path> folders_above_; ///< The scene's, nearest first.
    std::optional<std::filesystem::path> root_;
    std::map<std::filesystem::path, std::unique_ptr<GodotFile>> files_;
    const GodotFile* scene_ = nullptr;
};

} // namespace rangelab::importers
