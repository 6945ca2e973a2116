#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// Godot's text format for scenes and resources. Values are kept as written, and taken apart only
/// on demand: most of a scene has nothing to do with tiles.
namespace rangelab::importers {

/// Values as written, by key.
using GodotValues = std::map<std::string_view, std::string_view>;

/// The value of `key`; empty if there is none.
std::string_view value_of(const GodotValues& values, std::string_view key);

/// A heading in brackets and the `key = value` entries under it.
struct GodotSection {
    std::string_view tag{};
    GodotValues attributes{};
    GodotValues entries{};
};

/// A parsed `.tscn` or `.tres`. Every view of it points into its text, so it cannot be moved.
class GodotFile {
public:
    /// Throws an `Error` with the line for bad syntax, a binary file or one from Godot 2. O(text).
    GodotFile(std::string text, std::filesystem::path path);
    GodotFile(const GodotFile&) = delete;
    GodotFile& operator=(const GodotFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    bool is_from_godot_3() const { return is_from_godot_3_; }
    /// The first is the `gd_scene` or `gd_resource` heading.
    const std::vector<GodotSection>& sections() const { return sections_; }
    /// The heading that an `ExtResource("id")` or `SubResource("id")` of this file names.
    const GodotSection& referred_to(std::string_view reference) const;

    /// The numbers of a value such as `Vector2i(3, 4)`; it must have `count` of them.
    std::vector<double> numbers(std::string_view value, std::size_t count) const;
    /// Of `part`, which is a view of this file.
    std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }
    /// `part` is a view of this file; the message names its line.
    std::string message(std::string_view part, std::string_view cause) const;
    [[noreturn]] void fail(std::string_view part, std::string_view cause) const;

private:
    void read_heading(std::string_view& rest);
    void read_entry(std::string_view& rest);

    std::string text_;
    std::filesystem::path path_;
    bool is_from_godot_3_ = false;
    std::vector<GodotSection> sections_;
    std::map<std::pair<std::string_view, std::string>, std::size_t> resources_; ///< By tag and id.
};

/// The contents of `"text"` or `&"text"`; any other value as it is.
std::string godot_string(std::string_view value);
/// `text` as a string value.
std::string godot_quoted(std::string_view text);
/// What stands between the parentheses of `Name(...)` or `Name[Type](...)`; else the value itself.
std::string_view godot_arguments(std::string_view value);
/// The elements of an array, typed or packed; nothing for another kind of value.
std::optional<std::vector<std::string_view>> godot_array(std::string_view value);
/// The keys and values of a dictionary, typed or not; nothing for another kind of value.
std::optional<std::map<std::string, std::string_view>> godot_dictionary(std::string_view value);

} // namespace rangelab::importers
