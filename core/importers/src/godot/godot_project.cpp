#include "godot/godot_project.hpp"

#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {

GodotProject::GodotProject(std::string_view scene_text, SourceBuilder& builder)
    : builder_{&builder} {
    const std::filesystem::path& file = builder.source().file;
    std::error_code ignored;
    const std::filesystem::path absolute =
        std::filesystem::absolute(file, ignored).lexically_normal();
    scene_ = (files_[absolute] = std::make_unique<GodotFile>(std::string{scene_text}, file)).get();
    for (std::filesystem::path folder = absolute; folder.has_relative_path() && !root_;) {
        folder = folder.parent_path();
        folders_above_.push_back(folder);
        if (builder.options().read_file(folder / "project.godot")) {
            root_ = folder;
        }
    }
}

const std::optional<std::string>& GodotProject::uid_of(const std::filesystem::path& file) {
    const auto [known, is_new] = uids_.try_emplace(file);
    if (const auto text = is_new ? builder_->options().read_file(file) : std::nullopt) {
        const std::string_view heading = std::string_view{*text}.substr(0, text->find(']'));
        const std::string_view uid =
            heading.substr(std::min(heading.find("uid://"), heading.size()));
        known->second = uid.substr(0, uid.find('"'));
    }
    return known->second;
}

void GodotProject::index_uids(const std::filesystem::path& root) {
    constexpr std::size_t most_visits = 20'000; // Links can make a folder hold itself.
    std::map<std::string, std::filesystem::path>& files = files_by_uid_.emplace();
    std::vector<std::filesystem::path> folders{root};
    for (std::size_t next = 0; next < folders.size() && next + uids_.size() < most_visits; ++next) {
        base::throw_if_cancelled(builder_->options().cancel);
        const std::filesystem::path folder = folders[next];
        for (const std::string& name : builder_->options().list_folder(folder)) {
            const std::filesystem::path path = folder / os::path_from_utf8(name);
            if (name.ends_with('/') && !name.starts_with('.') && folders.size() < most_visits) {
                folders.push_back(path);
            } else if (name.ends_with(".tres") || name.ends_with(".tscn")) {
                files.emplace(uid_of(path).value_or(""), path);
            }
        }
    }
}

std::filesystem::path GodotProject::path_of(const GodotFile& owner, const GodotSection& heading) {
    std::filesystem::path path = written_path(owner, heading);
    const std::string uid = godot_string(value_of(heading.attributes, "uid"));
    if (uid.empty() || !root_ || !is_one_of(extension_of(path), {".tres", ".tscn"}) ||
        uid_of(path) == uid) {
        return path;
    }
    if (!files_by_uid_) {
        index_uids(*root_);
    }
    const auto moved = files_by_uid_->find(uid);
    return moved != files_by_uid_->end() ? moved->second : path;
}

std::filesystem::path GodotProject::written_path(const GodotFile& owner,
                                                 const GodotSection& heading) {
    constexpr std::string_view scheme = "res://";
    const std::string reference = godot_string(value_of(heading.attributes, "path"));
    std::error_code ignored;
    if (!reference.starts_with(scheme)) {
        return beside(std::filesystem::absolute(owner.path(), ignored), reference);
    }
    const auto under = [&](const std::filesystem::path& folder) {
        return beside(folder / "project.godot", reference.substr(scheme.size()));
    };
    if (!root_) { // Files copied out of their project: the root is where a reference first holds.
        const auto found = std::ranges::find_if(folders_above_, [&](const auto& folder) {
            return builder_->options().read_file(under(folder)).has_value();
        });
        if (found != folders_above_.end()) {
            root_ = *found;
        }
    }
    return under(root_.value_or(builder_->source().file.parent_path()));
}

const GodotFile* GodotProject::open(const std::filesystem::path& path) {
    if (!files_.contains(path)) {
        std::optional<std::string> text = builder_->read(path);
        files_[path] = text ? std::make_unique<GodotFile>(std::move(*text), path) : nullptr;
    }
    return files_[path].get();
}

GodotResource GodotProject::resource(GodotValue reference) {
    const GodotSection& heading = reference.file->referred_to(reference.text);
    if (heading.tag == "sub_resource") {
        return {reference.file, &heading, godot_string(value_of(heading.attributes, "type")),
                godot_string(value_of(heading.attributes, "id"))};
    }
    const std::filesystem::path path = path_of(*reference.file, heading);
    const GodotFile* file = open(path);
    if (file == nullptr) {
        reference.file->fail(heading.tag,
                             fmt::format("{} is missing; it says what the tiles are and how they "
                                         "are laid out",
                                         os::to_utf8(path)));
    }
    const GodotSection& main = file->sections().back();
    if (main.tag != "resource") {
        file->fail(main.tag, "this file is used as a resource, but does not end with [resource]");
    }
    return {file, &main, godot_string(value_of(file->sections()[0].attributes, "type")),
            codec::as_utf8(os::to_utf8(path.stem()))};
}

} // namespace rangelab::importers
