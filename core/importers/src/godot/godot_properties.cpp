#include "godot/godot_properties.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

bool is_reference(std::string_view value) {
    return value.starts_with("ExtResource") || value.starts_with("SubResource");
}

/// From lines such as `@export var move_range: int = 6`, where the value is a literal.
Properties exported_defaults(std::string_view script) {
    Properties defaults;
    base::for_each_part(script, "\r\n", [&](std::string_view line) {
        constexpr std::string_view keyword = " var ";
        const std::size_t start = line.find(keyword);
        const std::size_t equals = line.find('=', start);
        if ((!line.starts_with("@export") && !line.starts_with("export")) ||
            equals == std::string_view::npos) {
            return;
        }
        const std::string_view name = base::trimmed(line.substr(start + keyword.size()));
        const std::string_view rest = base::trimmed(line.substr(equals + 1));
        const std::string_view value = rest.starts_with('"')
                                           ? rest.substr(0, rest.find('"', 1) + 1)
                                           : rest.substr(0, rest.find_first_of(" :#"));
        if (value.starts_with('"') || to_number(value) || is_one_of(value, {"true", "false"})) {
            const std::string text = godot_string(value);
            defaults[codec::as_utf8(name.substr(0, name.find_first_of(" :=")))] = {
                .text = text, .is_set = !text.empty()};
        }
    });
    return defaults;
}

} // namespace

void GodotProperties::add(const std::string& name, GodotValue value, Properties& to, int depth) {
    constexpr int deepest = 4;
    builder_->expect_object_parts(1);
    if (const auto dictionary = depth < deepest ? godot_dictionary(value.text) : std::nullopt) {
        for (const auto& [key, member] : *dictionary) {
            add(fmt::format("{}.{}", name, key), {value.file, member}, to, depth + 1);
        }
    } else if (const auto array = godot_array(value.text)) {
        Property& property = to[name] = {.list = std::vector<std::string>{}};
        std::ranges::transform(*array, std::back_inserter(*property.list), godot_string);
        property.is_set = !array->empty();
    } else if (is_reference(value.text) && depth < deepest) {
        add_resource(name, value, to, depth);
    } else if (value.text != "null") {
        // Some versions write a zero out and others leave it out; the engine sees no difference.
        const bool is_zero = is_one_of(value.text, {"false", "0", "0.0", "\"\"", "&\"\""});
        to[name] = {.text = godot_string(value.text), .is_set = !is_zero || depth > 0};
        note_place(name, value);
    }
}

void GodotProperties::note_place(const std::string& name, GodotValue value) {
    if (!builder_->options().places_of.contains(name) || value.text.empty()) {
        return;
    }
    std::string_view text = value.text;
    Notation notation = to_integer(text) ? Notation::whole : Notation::pointed;
    if (const std::size_t quote = text.find('"'); quote != std::string_view::npos) {
        text = text.substr(quote + 1, text.size() - quote - 2);
        notation = Notation::free;
    }
    places_[name] = {value.file->path(), value.file->offset_of(text), text.size(), notation};
}

/// The property itself holds the resource's name, and its members what the resource does.
void GodotProperties::add_resource(const std::string& name, GodotValue reference, Properties& to,
                                   int depth) {
    const GodotSection& heading = reference.file->referred_to(reference.text);
    const std::string written = godot_string(value_of(heading.attributes, "path"));
    to[name] = {.text = os::to_utf8(os::path_from_utf8(written).stem()),
                .is_set = !written.empty()};
    if (godot_string(value_of(heading.attributes, "type")) != "Resource") {
        return; // A texture, a shape, a sound.
    }
    try {
        const GodotResource resource = project_->resource(reference);
        for (const auto& [key, member] : resource.section->entries) {
            if (key == "resource_name") {
                to[name] = {.text = godot_string(member)};
            } else if (key != "script" && !key.starts_with("resource_") &&
                       !key.starts_with("metadata/_")) {
                add(fmt::format("{}.{}", name, codec::as_utf8(key)), {resource.file, member}, to,
                    depth + 2);
            }
        }
        add_defaults(name + '.', {resource.file, resource["script"]}, to);
    } catch (const Error&) {
        builder_->expect_object_parts(0); // Past the limit, the error stands.
        builder_->warn(
            fmt::format("the resource {} is missing or cannot be read, so {} holds only its name",
                        detail::in_quotes(written), detail::in_quotes(name)));
    }
}

void GodotProperties::add_defaults(const std::string& prefix, GodotValue script, Properties& to) {
    if (!script.text.starts_with("ExtResource")) {
        return;
    }
    const std::filesystem::path file =
        project_->path_of(*script.file, script.file->referred_to(script.text));
    const auto [known, is_new] = defaults_.try_emplace(file);
    if (is_new && file.extension() == ".gd") {
        known->second = exported_defaults(builder_->options().read_file(file).value_or(""));
    }
    builder_->expect_object_parts(known->second.size());
    for (const auto& [name, property] : known->second) {
        to.emplace(prefix + name, property);
    }
}

} // namespace rangelab::importers
