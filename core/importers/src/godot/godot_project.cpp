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

std::filesystem::path GodotProject::path_of(const GodotFile& owner, const GodotSection& heading) {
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
