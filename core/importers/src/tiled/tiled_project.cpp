#include "tiled/tiled_project.hpp"

#include <rangelab/os/paths.hpp>

namespace rangelab::importers {
namespace {

void decode_enum(const TiledType& type, Property& property) {
    const std::optional<std::int64_t> number =
        type.is_numbered ? to_integer(property.text) : std::nullopt;
    if (!type.is_flags) {
        if (number && *number >= 0 && *number < std::ssize(type.values)) {
            property.text = type.values[static_cast<std::size_t>(*number)];
        }
        return;
    }
    std::vector<std::string>& names = property.list.emplace();
    if (number) {
        for (std::size_t bit = 0; bit < std::min<std::size_t>(type.values.size(), 64); ++bit) {
            if ((static_cast<std::uint64_t>(*number) >> bit & 1U) != 0) {
                names.push_back(type.values[bit]);
            }
        }
    } else {
        base::for_each_part(property.text, ",",
                            [&](std::string_view name) { names.emplace_back(name); });
    }
    property.text.clear();
}

} // namespace

Properties TiledProject::completed(const Properties& written, const std::string& owner_class) {
    // An outer class's default for a member counts over that of the member's own class.
    Properties properties = written;
    add_defaults(owner_class, "", 0, properties);
    for (const auto& [name, property] : written) {
        add_defaults(property.type, name + '.', 0, properties);
    }
    for (auto entry = properties.begin(); entry != properties.end();) {
        Property& property = entry->second;
        const TiledType* const type = find(property.type);
        if (type != nullptr && !type->values.empty()) {
            decode_enum(*type, property);
        } else if (!property.type.empty() && property.text.find(',') != std::string::npos) {
            decode_enum({.is_flags = true}, property); // Only flags are written so.
        } else if (!property.is_set && property.text.empty()) {
            entry = properties.erase(entry);
            continue;
        }
        ++entry;
    }
    return properties;
}

void TiledProject::add_defaults(const std::string& class_name, const std::string& prefix, int depth,
                                Properties& properties) {
    const TiledType* const type = depth < tiled_depth_limit ? find(class_name) : nullptr;
    if (type == nullptr) {
        return;
    }
    builder_->expect_object_parts(type->members.size());
    for (const auto& [name, member] : type->members) {
        const auto [entry, is_default] = properties.emplace(prefix + name, member);
        entry->second.type = member.type; // JSON does not repeat it inside a class.
        if (is_default && is_one_of(member.text, {"", "0", "false"})) {
            entry->second.is_set = false;
        }
    }
    for (const auto& [name, member] : type->members) {
        add_defaults(member.type, prefix + name + '.', depth + 1, properties);
    }
}

const TiledType* TiledProject::find(const std::string& name) {
    if (name.empty()) {
        return nullptr;
    }
    if (!types_) {
        types_ = load();
    }
    const auto found = types_->find(name);
    return found == types_->end() ? nullptr : &found->second;
}

TiledTypes TiledProject::load() {
    std::error_code ignored;
    std::filesystem::path folder =
        std::filesystem::absolute(builder_->source().file, ignored).lexically_normal();
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        for (const std::string& name : builder_->names_in(folder)) {
            if (name.ends_with(".tiled-project")) {
                const std::filesystem::path file = folder / os::path_from_utf8(name);
                return parse_tiled_types(builder_->read(file).value_or("{}"), os::to_utf8(file));
            }
        }
    }
    return {};
}

} // namespace rangelab::importers
