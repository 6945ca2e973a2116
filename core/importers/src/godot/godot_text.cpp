#include "godot/godot_text.hpp"

#include "support/text.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

namespace rangelab::importers {
namespace {

constexpr std::size_t unclosed = std::string_view::npos;
constexpr std::size_t most_sections = 1'000'000;

/// The position of the quote that closes the string opened at `at`, or past the end.
std::size_t closing_quote(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        at += text[at] == '\\' ? 1U : 0U;
    }
    return at;
}

/// The length up to the first of `stops` that is outside all strings, brackets and comments.
std::size_t length_of_value(std::string_view text, std::string_view stops) {
    std::size_t depth = 0;
    std::size_t at = 0;
    for (; at < text.size(); ++at) {
        const char c = text[at];
        if (depth == 0 && stops.find(c) != std::string_view::npos) {
            return at;
        }
        if (c == '"') {
            at = closing_quote(text, at);
        } else if (c == ';') {
            at = std::min(text.find_first_of("\r\n", at), text.size() - 1);
        } else if (c == '(' || c == '[' || c == '{') {
            ++depth;
        } else if ((c == ')' || c == ']' || c == '}') && depth-- == 0) {
            return unclosed;
        }
    }
    return depth == 0 && at == text.size() ? at : unclosed;
}

void skip_any(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view take_front(std::string_view& text, std::size_t length) {
    const std::string_view front = text.substr(0, length);
    text.remove_prefix(front.size());
    return front;
}

std::vector<std::string_view> comma_separated(std::string_view text) {
    std::vector<std::string_view> items;
    while (!base::trimmed(text).empty()) {
        items.push_back(base::trimmed(take_front(text, length_of_value(text, ","))));
        take_front(text, 1);
    }
    return items;
}

std::optional<std::string_view> enclosed(std::string_view value, char open, char close) {
    value = base::trimmed(value);
    return value.size() >= 2 && value.front() == open && value.back() == close
               ? std::optional{value.substr(1, value.size() - 2)}
               : std::nullopt;
}

/// Reads the escape that follows a backslash.
void append_escaped(std::string_view& rest, std::string& text) {
    constexpr std::string_view letters = "bfnrt";
    constexpr std::string_view meanings = "\b\f\n\r\t";
    const char letter = take_front(rest, 1)[0];
    if (letter == 'u' || letter == 'U') {
        const std::string_view digits = take_front(rest, letter == 'u' ? 4 : 6);
        const std::uint32_t code = base::parse_whole<std::uint32_t>(digits, 16).value_or(0xFFFD);
        const bool is_character = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
        utf8::append(is_character ? char32_t{code} : U'\uFFFD', text);
    } else {
        const std::size_t known = letters.find(letter);
        text += known == std::string_view::npos ? letter : meanings[known];
    }
}

} // namespace

std::string_view value_of(const GodotValues& values, std::string_view key) {
    const auto found = values.find(key);
    return found == values.end() ? std::string_view{} : found->second;
}

GodotFile::GodotFile(std::string text, std::filesystem::path path)
    : text_{std::move(text)}, path_{std::move(path)} {
    std::string_view rest = base::without_byte_order_mark(text_);
    if (rest.starts_with("RSRC") || rest.starts_with("RSCC")) {
        throw Error{
            fmt::format("{}: this is a binary resource; save it from Godot as .tres or .tscn",
                        os::to_utf8(path_))};
    }
    for (skip_any(rest, " \t\r\n"); !rest.empty(); skip_any(rest, " \t\r\n")) {
        if (rest.front() == ';') {
            take_front(rest, rest.find_first_of("\r\n"));
        } else if (sections_.empty() && !rest.starts_with("[gd_")) {
            break;
        } else if (rest.front() == '[') {
            read_heading(rest);
        } else {
            read_entry(rest);
        }
    }
    if (sections_.empty()) {
        fail(rest, "this is not a Godot scene or resource: it should begin with \"[gd_\"");
    }
    const std::string_view format = value_of(sections_[0].attributes, "format");
    if (format == "1") {
        fail(format, "this file is from Godot 2; open and save it in a later Godot");
    }
    is_from_godot_3_ = format == "2";
}

void GodotFile::read_heading(std::string_view& rest) {
    const std::string_view start = rest;
    take_front(rest, 1);
    GodotSection section{take_front(rest, rest.find_first_of(" \t\r\n]"))};
    for (skip_any(rest, " \t\r\n"); !rest.starts_with(']'); skip_any(rest, " \t\r\n")) {
        const std::string_view key = take_front(rest, rest.find_first_of("=]\n"));
        const bool has_value = take_front(rest, 1) == "=";
        skip_any(rest, " \t");
        const std::size_t length = length_of_value(rest, " \t\r\n]");
        if (!has_value || length == unclosed) {
            fail(start, "this heading is never closed");
        }
        section.attributes[base::trimmed(key)] = take_front(rest, length);
    }
    take_front(rest, 1);
    if (sections_.size() == most_sections) {
        fail(start, fmt::format("the file has more than {} headings", most_sections));
    }
    if (const std::string_view id = value_of(section.attributes, "id"); !id.empty()) {
        resources_[{section.tag, godot_string(id)}] = sections_.size();
    }
    sections_.push_back(std::move(section));
}

void GodotFile::read_entry(std::string_view& rest) {
    const std::string_view start = rest;
    // Brackets in a key are plain letters, and need not match.
    const std::size_t quoted = rest.starts_with('"') ? closing_quote(rest, 0) : 0;
    const std::string_view key = base::trimmed(take_front(rest, rest.find_first_of("=\n", quoted)));
    if (take_front(rest, 1) != "=") {
        fail(start, "expected a heading or \"key = value\"");
    }
    skip_any(rest, " \t\r\n");
    const std::size_t length = length_of_value(rest, "\r\n;");
    if (length == unclosed || length == 0) {
        fail(start,
             fmt::format("the value of {} is missing, or its quotes or brackets do not match",
                         detail::in_quotes(codec::as_utf8(key))));
    }
    sections_.back().entries[key] = base::trimmed(take_front(rest, length));
}

const GodotSection& GodotFile::referred_to(std::string_view reference) const {
    const std::string_view tag = reference.starts_with("Ext") ? "ext_resource" : "sub_resource";
    const auto found = resources_.find({tag, godot_string(godot_arguments(reference))});
    if (found == resources_.end()) {
        fail(reference, fmt::format("{} names no resource in this file",
                                    detail::in_quotes(codec::as_utf8(reference))));
    }
    return sections_[found->second];
}

std::vector<double> GodotFile::numbers(std::string_view value, std::size_t count) const {
    std::vector<double> parsed;
    bool all_numbers = true;
    base::for_each_part(godot_arguments(value), ",", [&](std::string_view part) {
        const std::optional<double> number = to_number(part);
        all_numbers &= number && std::isfinite(*number);
        parsed.push_back(number.value_or(0));
    });
    if (!all_numbers || parsed.size() != count) {
        fail(value, fmt::format("expected {}, found {}", base::counted(count, "number"),
                                detail::in_quotes(codec::as_utf8(value))));
    }
    return parsed;
}

std::string GodotFile::message(std::string_view part, std::string_view cause) const {
    return fmt::format("{}:{}: {}", os::to_utf8(path_), line_at(text_, offset_of(part)), cause);
}

void GodotFile::fail(std::string_view part, std::string_view cause) const {
    throw Error{message(part, cause)};
}

std::string godot_string(std::string_view value) {
    std::optional<std::string_view> rest =
        enclosed(value.substr(value.starts_with('&') ? 1 : 0), '"', '"');
    if (!rest) {
        return codec::as_utf8(value);
    }
    std::string text;
    while (!rest->empty()) {
        text += take_front(*rest, rest->find('\\'));
        if (take_front(*rest, 1) == "\\" && !rest->empty()) {
            append_escaped(*rest, text);
        }
    }
    return codec::as_utf8(text);
}

std::string godot_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            quoted += '\\';
        }
        quoted += c;
    }
    return quoted + '"';
}

std::string_view godot_arguments(std::string_view value) {
    if (value.empty() || value.front() < 'A' || value.front() > 'Z') {
        return value;
    }
    const std::size_t name_length = std::min(length_of_value(value, "("), value.size());
    return base::trimmed(enclosed(value.substr(name_length), '(', ')').value_or(value));
}

std::optional<std::vector<std::string_view>> godot_array(std::string_view value) {
    const std::optional<std::string_view> items = value.starts_with("Packed")
                                                      ? godot_arguments(value)
                                                      : enclosed(godot_arguments(value), '[', ']');
    return items ? std::optional{comma_separated(*items)} : std::nullopt;
}

std::optional<std::map<std::string, std::string_view>> godot_dictionary(std::string_view value) {
    const std::optional<std::string_view> items = enclosed(godot_arguments(value), '{', '}');
    if (!items) {
        return std::nullopt;
    }
    std::map<std::string, std::string_view> dictionary;
    for (std::string_view item : comma_separated(*items)) {
        const std::string_view key = base::trimmed(take_front(item, length_of_value(item, ":")));
        take_front(item, 1);
        dictionary[godot_string(key)] = base::trimmed(item);
    }
    return dictionary;
}

} // namespace rangelab::importers
