#include <rangelab/io/json_reader.hpp>

#include "json_tree.hpp"
#include <rangelab/io/plain_text.hpp>

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace rangelab::io {
namespace {

/// Calls `visit(value, spelling)` for each number in a list that the parser left as text.
template <class Visit> void for_each_listed_integer(std::string_view text, Visit visit) {
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (*at == ',' || is_json_space(*at)) {
            ++at;
            continue;
        }
        std::int64_t number = 0;
        const char* after = std::from_chars(at, end, number).ptr;
        visit(number, std::string_view{at, after});
        at = after;
    }
}

std::string describe_node(const JsonNode& node) {
    constexpr std::size_t longest_number = 40;
    switch (node.kind) {
    case JsonKind::array:
        return fmt::format("a list of {}", node.size);
    case JsonKind::object:
        return "an object";
    case JsonKind::string:
        return detail::in_quotes(node.text);
    default:
        return std::string{node.text.substr(0, longest_number)};
    }
}

} // namespace

std::string JsonTree::line_at(std::size_t offset) const {
    std::size_t line = 1;
    for (std::size_t end = text.find('\n'); end < offset; end = text.find('\n', end + 1)) {
        ++line;
    }
    return fmt::format("{}:{}", file_name, line);
}

JsonDocument::JsonDocument(std::string_view text, std::string_view file_name) {
    auto tree = std::make_shared<JsonTree>();
    tree->file_name = file_name;
    tree->text = plain_text(text, file_name);
    parse_json(*tree);
    tree_ = std::move(tree);
}

JsonValue JsonDocument::root() const {
    return {*tree_, tree_->nodes.front()};
}

void JsonValue::require(JsonKind kind, std::string_view what) const {
    if (!is(kind)) {
        fail_expecting(what);
    }
}

bool JsonValue::boolean() const {
    require(JsonKind::boolean, "true or false");
    return node_.text == "true";
}

std::string_view JsonValue::string() const {
    require(JsonKind::string, "text in quotes");
    return node_.text;
}

double JsonValue::number() const {
    require(JsonKind::number, "a number");
    return base::parse_decimal(node_.text).value(); // The parser refuses one too large.
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
    require(JsonKind::number, "a whole number");
    std::optional<std::int64_t> value = base::parse_whole<std::int64_t>(node_.text);
    if (!value) {
        constexpr double largest_exact = 0x1p53;
        const double real = number();
        if (real != std::floor(real)) {
            fail_expecting("a whole number");
        }
        if (std::abs(real) <= largest_exact) {
            value = static_cast<std::int64_t>(real);
        }
    }
    if (!value || *value < least || *value > most) {
        fail_expecting(fmt::format("a whole number from {} to {}", least, most));
    }
    return *value;
}

std::string_view JsonValue::scalar() const {
    if (!is(JsonKind::string) && !is(JsonKind::number) && !is(JsonKind::boolean)) {
        fail_expecting("text, a number, true or false");
    }
    return node_.text;
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> values;
    values.reserve(size());
    for (std::uint32_t index = node_.first; index != node_.end; index = tree_->nodes[index].end) {
        values.emplace_back(*tree_, tree_->nodes[index]);
    }
    for_each_listed_integer(node_.text, [&](std::int64_t /*number*/, std::string_view text) {
        const JsonNode element{.text = text,
                               .parent = node_.first - 1,
                               .position = static_cast<std::uint32_t>(values.size()),
                               .offset =
                                   static_cast<std::uint32_t>(text.data() - tree_->text.data()),
                               .kind = JsonKind::number};
        values.emplace_back(*tree_, element);
    });
    return values;
}

std::vector<JsonValue> JsonValue::elements(std::size_t most) const {
    require(JsonKind::array, "a list");
    if (size() > most) {
        fail(fmt::format("has {} entries; the limit is {}", size(), most));
    }
    return children();
}

std::vector<std::int64_t> JsonValue::integers(std::int64_t least, std::int64_t most) const {
    require(JsonKind::array, "a list of whole numbers");
    std::vector<std::int64_t> numbers;
    numbers.reserve(size());
    for_each_listed_integer(node_.text, [&](std::int64_t number, std::string_view /*text*/) {
        if (number < least || number > most) {
            fail(fmt::format("expected whole numbers from {} to {}, found {} at position {}", least,
                             most, number, numbers.size()));
        }
        numbers.push_back(number);
    });
    if (numbers.empty()) {
        for (const JsonValue& element : children()) {
            numbers.push_back(element.integer(least, most));
        }
    }
    return numbers;
}

std::vector<JsonValue> JsonValue::members() const {
    require(JsonKind::object, "an object");
    return children();
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    require(JsonKind::object, "an object");
    for (std::uint32_t index = node_.first; index != node_.end; index = tree_->nodes[index].end) {
        if (tree_->nodes[index].key == key) {
            return JsonValue{*tree_, tree_->nodes[index]};
        }
    }
    return std::nullopt;
}

JsonValue JsonValue::at(std::string_view key) const {
    if (const std::optional<JsonValue> member = find(key)) {
        return *member;
    }
    fail(fmt::format("the key {} is missing", detail::in_quotes(key)));
}

void JsonValue::allow_only(std::span<const std::string_view> keys) const {
    require(JsonKind::object, "an object");
    for (std::uint32_t index = node_.first; index != node_.end; index = tree_->nodes[index].end) {
        const JsonNode& member = tree_->nodes[index];
        if (std::ranges::find(keys, member.key) == keys.end()) {
            JsonNode on_its_line = node_;
            on_its_line.offset = member.offset;
            JsonValue{*tree_, on_its_line}.fail(
                fmt::format("unknown key {}; the nearest known key is \"{}\"",
                            detail::in_quotes(member.key), detail::nearest_name(keys, member.key)));
        }
    }
}

std::string JsonValue::place() const {
    const bool is_root = node_.first == 1;
    if (is_root) {
        return {};
    }
    const JsonValue parent{*tree_, tree_->nodes[node_.parent]};
    const std::string above = parent.place();
    if (parent.is(JsonKind::array)) {
        return fmt::format("{}[{}]", above, node_.position);
    }
    // A key may be the user's own text, of any length and with control characters.
    const std::string quoted = detail::in_quotes(key());
    const bool is_plain = !key().empty() && quoted.substr(1, quoted.size() - 2) == key();
    return fmt::format("{}{}{}", above, above.empty() ? "" : ".", is_plain ? key() : quoted);
}

std::string JsonValue::message(std::string_view cause) const {
    return message_about(place(), cause);
}

std::string JsonValue::message_about(std::string_view where, std::string_view cause) const {
    return fmt::format("{}: {}{}{}", tree_->line_at(node_.offset), where, where.empty() ? "" : ": ",
                       cause);
}

void JsonValue::fail(std::string_view cause) const {
    throw Error{message(cause)};
}

void JsonValue::fail_expecting(std::string_view what) const {
    fail(fmt::format("expected {}, found {}", what, describe_node(node_)));
}

} // namespace rangelab::io
