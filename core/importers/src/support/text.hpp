#pragma once

#include <rangelab/base/text.hpp>
#include <rangelab/board/annotations.hpp>
#include <rangelab/codec/unicode.hpp>

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::importers {

/// The words of a name run together, so that "Move Cost" equals "move_cost".
std::string squeezed(std::string_view name);
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);
/// Whether any word of `name`, or its singular, is one of `words`.
bool has_word(std::string_view name, std::initializer_list<std::string_view> words);

/// The whole text as a number, "inf" included; nothing if it is not one.
std::optional<double> to_number(std::string_view text);
std::optional<std::int64_t> to_integer(std::string_view text);

/// "true", "Yes" or a number other than 0, and their opposites; the empty text is false.
std::optional<bool> to_flag(std::string_view text);
/// "#a3c585", with or without the "#".
std::optional<Color> to_color(std::string_view text);

/// The first few names in quotes, and how many more there are.
std::string listed(const std::vector<std::string>& names);

/// An id as exports show it: with control characters, which neither XML nor a terminal can take,
/// spelled out. Tabs and line feeds stay.
std::string shown_name(std::string_view id);

/// Throws an `Error` that names the file and line of a merge conflict that was left in the text.
void refuse_merge_conflict(std::string_view text, const std::filesystem::path& file);
/// Whether these are the bytes of a spreadsheet program's own file.
bool is_workbook(std::string_view bytes);
inline constexpr std::string_view workbook_refusal =
    "this is a workbook, which Rangelab does not read; save its sheet as CSV";
/// Throws an `Error` that says how to save the file unless `text` is UTF-8.
void require_utf8(std::string_view text);
/// The line, from 1, that holds the byte at `offset`.
std::size_t line_at(std::string_view text, std::size_t offset);

/// Hands out each name once: "wall", then "wall_2", "wall_3"...
class UniqueNames {
public:
    explicit UniqueNames(std::string_view joint = "_") : joint_{joint} {}

    std::string claim(const std::string& wanted);

private:
    std::string joint_;
    std::map<std::string, std::size_t> last_numbers_;
};

} // namespace rangelab::importers
