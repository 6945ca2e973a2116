#include "json_tree.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/io/json_writer.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <tuple>

namespace rangelab::io {
namespace {

constexpr bool is_json_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Whether a byte stands for itself between quotes.
constexpr bool is_plain_in_string(char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

bool is_utf8(std::string_view text) {
    using Handler = nlohmann::json::error_handler_t;
    const nlohmann::json value = text;
    return value.dump(-1, ' ', false, Handler::ignore) ==
           value.dump(-1, ' ', false, Handler::replace);
}

/// Walks the brackets and commas, and leaves escapes, UTF-8 and the grammar of numbers to nlohmann.
/// Its own tree would forget lines, repeated keys and how numbers were written, and would take
/// 256 MiB for the heights of a large board.
class TreeBuilder {
public:
    explicit TreeBuilder(JsonTree& tree) : tree_{tree}, text_{tree.text} {}

    void build() {
        read_value({}, {});
        if (skip_space(); at_ != text_.size()) {
            text_[at_] == '\0' ? fail("a NUL byte follows the JSON")
                               : fail_expecting("the end of the file");
        }
    }

private:
    /// NUL at the end of the text.
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    void skip_space() {
        while (is_json_space(next())) {
            ++at_;
        }
    }
    bool take(char wanted) {
        skip_space();
        const bool is_there = next() == wanted;
        at_ += is_there ? 1 : 0;
        return is_there;
    }

    [[noreturn]] void fail_at(std::size_t offset, std::string_view cause) const {
        const std::size_t line_start = text_.substr(0, offset).rfind('\n') + 1;
        throw Error{
            fmt::format("{}:{}: {}", tree_.line_at(offset), offset - line_start + 1, cause)};
    }
    [[noreturn]] void fail(std::string_view cause) const { fail_at(at_, cause); }
    [[noreturn]] void fail_cut_short() const {
        fail_at(text_.size() - 1,
                "the file ends in the middle of its JSON; it may have been cut short");
    }
    [[noreturn]] void fail_expecting(std::string_view what) {
        if (at_ == text_.size()) {
            fail_cut_short();
        }
        if (next() == '/') {
            fail("JSON allows no comments");
        }
        if (next() == '"') {
            read_string();
            --at_;
        }
        fail(fmt::format("not valid JSON: expected {}", what));
    }

    /// From its opening quote. The view lasts as long as the tree.
    std::string_view read_string() {
        const std::size_t start = at_++;
        bool is_plain = true;
        for (; next() != '"'; at_ += next() == '\\' ? 2U : 1U) {
            if (at_ >= text_.size()) {
                fail_cut_short();
            }
            if (static_cast<unsigned char>(next()) < ' ') {
                fail("not valid JSON: text in quotes holds a line break or another control "
                     "character; is its closing quote missing?");
            }
            is_plain = is_plain && is_plain_in_string(next());
        }
        const std::string_view quoted = text_.substr(start, ++at_ - start);
        if (is_plain) {
            return quoted.substr(1, quoted.size() - 2);
        }
        const auto decoded = nlohmann::json::parse(quoted, nullptr, false);
        if (decoded.is_discarded()) {
            fail_at(start, is_utf8(quoted)
                               ? R"(not valid JSON: a bad escape; write a backslash as \\)"
                               : "this text is not UTF-8; save the file as UTF-8");
        }
        return tree_.unescaped.emplace_back(decoded.get<std::string>());
    }

    /// Steps over a whole number that fits 64 bits, if one is next.
    bool skip_integer() {
        at_ += next() == '-' ? 1U : 0U;
        const std::size_t first = at_;
        while (is_json_digit(next())) {
            ++at_;
        }
        const std::size_t digits = at_ - first;
        return digits == 1 || (digits > 1 && text_[first] != '0' &&
                               digits <= std::numeric_limits<std::int64_t>::digits10);
    }

    std::string_view read_number() {
        const std::size_t start = at_;
        const bool is_whole = skip_integer() && next() != '.' && next() != 'e' && next() != 'E';
        if (!is_whole) {
            at_ = std::min(text_.find_first_not_of("0123456789+-.eE", at_), text_.size());
        }
        const std::string_view spelled = text_.substr(start, at_ - start);
        try {
            std::ignore = is_whole || nlohmann::json::parse(spelled).is_number();
        } catch (const nlohmann::json::out_of_range&) {
            fail("this number is too large");
        } catch (const nlohmann::json::parse_error&) {
            if (at_ == text_.size()) {
                fail_cut_short();
            }
            fail("not valid JSON: write a number as 2, -2 or 0.5, with a digit on each side of "
                 "its point and no other leading 0");
        }
        return spelled;
    }

    void read_word(JsonNode& node) {
        for (const std::string_view word : {"true", "false", "null"}) {
            if (text_.substr(at_).starts_with(word)) {
                node.kind = word == "null" ? JsonKind::null : JsonKind::boolean;
                node.text = word;
                at_ += word.size();
                return;
            }
            if (word.starts_with(text_.substr(at_))) {
                fail_cut_short();
            }
        }
        if (std::string_view{",:]}/\0", 6}.find(next()) != std::string_view::npos) {
            fail_expecting("a value");
        }
        fail("not valid JSON: a word needs straight double quotes, unless it is true, false or "
             "null");
    }

    /// Heights and tile layers run to millions of numbers, so such a list is kept as its text.
    bool read_integer_list(JsonNode& list) {
        const std::size_t start = at_;
        for (std::uint32_t count = 1; skip_space(), skip_integer(); ++count) {
            if (take(']')) {
                list.text = text_.substr(start, at_ - 1 - start);
                list.size = count;
                return true;
            }
            if (!take(',')) {
                break;
            }
        }
        at_ = start;
        return false;
    }

    std::string_view read_key() {
        if (is_json_digit(next()) && text_[at_ - 1] == ',' && is_json_digit(text_[at_ - 2])) {
            fail("this looks like a decimal comma; JSON needs a point, as in 0.5");
        }
        if (next() != '"') {
            fail_expecting("a key in straight double quotes");
        }
        const std::string_view key = read_string();
        if (!take(':')) {
            fail_expecting("':' after the key");
        }
        return key;
    }

    /// From just past the opening bracket.
    void read_children(std::uint32_t parent, char closer) {
        if (take(closer)) {
            return;
        }
        do {
            if (skip_space(); next() == closer) {
                fail(fmt::format("JSON allows no comma before '{}'", closer));
            }
            read_value(parent, closer == '}' ? read_key() : std::string_view{});
        } while (take(','));
        if (!take(closer)) {
            fail_expecting(fmt::format("',' or '{}'", closer));
        }
    }

    void read_container(JsonNode& node, std::uint32_t index) {
        if (++depth_ > json_depth_limit) {
            fail(fmt::format("the JSON is nested more than {} deep", json_depth_limit));
        }
        node.offset = static_cast<std::uint32_t>(at_);
        node.kind = text_[at_++] == '{' ? JsonKind::object : JsonKind::array;
        if (node.kind == JsonKind::object || !read_integer_list(node)) {
            read_children(index, node.kind == JsonKind::object ? '}' : ']');
        }
        node.end = static_cast<std::uint32_t>(tree_.nodes.size());
        if (node.kind == JsonKind::object) {
            refuse_repeated_keys(node);
        }
        --depth_;
    }

    void read_value(std::optional<std::uint32_t> parent, std::string_view key) {
        skip_space();
        const auto index = static_cast<std::uint32_t>(tree_.nodes.size());
        if (index == json_value_limit) {
            fail(fmt::format("the file holds more than {} JSON values", json_value_limit));
        }
        JsonNode& node =
            tree_.nodes.emplace_back(JsonNode{.key = key,
                                              .parent = parent.value_or(0),
                                              .position = parent ? tree_.nodes[*parent].size++ : 0,
                                              .first = index + 1,
                                              .end = index + 1});
        if (next() == '{' || next() == '[') {
            read_container(node, index);
            return;
        }
        if (next() == '"') {
            node.kind = JsonKind::string;
            node.text = read_string();
        } else if (next() == '-' || next() == '.' || is_json_digit(next())) {
            node.kind = JsonKind::number;
            node.text = read_number();
        } else {
            read_word(node);
        }
        node.offset = static_cast<std::uint32_t>(at_);
    }

    void refuse_repeated_keys(const JsonNode& object) {
        keys_.clear();
        for (std::uint32_t index = object.first; index != object.end;) {
            const JsonNode& member = tree_.nodes[index];
            keys_.emplace_back(member.key, member.offset);
            index = member.end;
        }
        std::sort(keys_.begin(), keys_.end());
        const auto first = std::ranges::adjacent_find(keys_, {}, &PlacedKey::first);
        if (first != keys_.end()) {
            const auto [name, offset] = *std::next(first);
            fail_at(offset, fmt::format("the key {} appears twice", detail::in_quotes(name)));
        }
    }

    using PlacedKey = std::pair<std::string_view, std::uint32_t>;

    JsonTree& tree_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    std::vector<PlacedKey> keys_;
};

} // namespace

void parse_json(JsonTree& tree) {
    if (std::ranges::all_of(tree.text, is_json_space)) {
        throw Error{tree.file_name + ": the file is empty"};
    }
    if (tree.text.size() > std::numeric_limits<std::uint32_t>::max()) {
        throw Error{tree.file_name + ": the file is too large"};
    }
    TreeBuilder{tree}.build();
}

// Here so that only one source file has to compile json.hpp.
Json to_json(std::string_view text) {
    if (std::ranges::all_of(text, is_plain_in_string)) {
        return {'"' + std::string{text} + '"'};
    }
    return {nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

} // namespace rangelab::io
