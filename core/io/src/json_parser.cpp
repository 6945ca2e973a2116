#include "json_tree.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/io/json_writer.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <limits>

namespace rangelab::io {
namespace {

/// Feeds the parser from a position that its caller can also see and move.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** position;

    reference operator*() const { return **position; }
    SharedCursor& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *position == *other.position; }
};

constexpr bool is_json_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

struct IntegerRun {
    const char* end; ///< The closing bracket.
    std::uint32_t count;
};

/// The rest of a list, if it is well formed and holds nothing but whole numbers.
std::optional<IntegerRun> scan_integer_run(const char* at, const char* end) {
    const auto skip_space = [&] {
        while (at != end && is_json_space(*at)) {
            ++at;
        }
    };
    for (std::uint32_t count = 1;; ++count) {
        skip_space();
        if (at != end && *at == '-') {
            ++at;
        }
        const char* digits = at;
        while (at != end && is_json_digit(*at)) {
            ++at;
        }
        const std::ptrdiff_t length = at - digits;
        if (length == 0 || length > std::numeric_limits<std::int64_t>::digits10 ||
            (length > 1 && *digits == '0')) {
            return std::nullopt;
        }
        skip_space();
        if (at != end && *at == ']') {
            return IntegerRun{at, count};
        }
        if (at == end || *at != ',') {
            return std::nullopt;
        }
        ++at;
    }
}

/// Receives nlohmann's parse events. Its own tree would forget lines, repeated keys and how numbers
/// were written, and would take 256 MiB for the heights of a large board.
class TreeBuilder {
public:
    explicit TreeBuilder(JsonTree& tree)
        : tree_{tree}, cursor_{tree.text.data()}, end_{cursor_ + tree.text.size()} {}

    void build() {
        nlohmann::json::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end_}, this);
        if (cursor_ != end_) {
            fail("a NUL byte follows the JSON");
        }
    }

    bool null() { return add_scalar(JsonKind::null, "null"); }
    bool boolean(bool flag) { return add_scalar(JsonKind::boolean, flag ? "true" : "false"); }
    bool number_integer(std::int64_t /*value*/) { return add_number(); }
    bool number_unsigned(std::uint64_t /*value*/) { return add_number(); }
    bool number_float(double /*value*/, const std::string& /*text*/) { return add_number(); }
    bool string(const std::string& text) { return add_scalar(JsonKind::string, keep(text)); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }

    bool start_object(std::size_t /*size*/) {
        open(JsonKind::object);
        return true;
    }
    bool key(const std::string& text) {
        key_ = keep(text);
        return true;
    }
    bool end_object() {
        refuse_repeated_keys(close());
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        JsonNode& list = open(JsonKind::array);
        // Heights and tile layers run to millions of numbers, so the lexer is moved past them.
        if (const auto run = scan_integer_run(cursor_, end_)) {
            list.text = {cursor_, run->end};
            list.size = run->count;
            cursor_ = run->end;
        }
        return true;
    }
    bool end_array() {
        close();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) const {
        fail(syntax_cause(error.what()));
    }

private:
    std::string_view consumed() const {
        return tree_.text.substr(0, static_cast<std::size_t>(cursor_ - tree_.text.data()));
    }
    std::uint32_t next_index() const { return static_cast<std::uint32_t>(tree_.nodes.size()); }

    [[noreturn]] void fail_at(std::size_t offset, std::string_view cause) const {
        const std::size_t line_start = tree_.text.substr(0, offset).rfind('\n') + 1;
        throw Error{
            fmt::format("{}:{}: {}", tree_.line_at(offset), offset - line_start + 1, cause)};
    }
    [[noreturn]] void fail(std::string_view cause) const { fail_at(consumed().size() - 1, cause); }

    std::string syntax_cause(std::string_view report) const {
        const char last = consumed().back();
        const std::string_view before = consumed().substr(0, consumed().size() - 1);
        const std::size_t previous = before.find_last_not_of(" \t\r\n");
        const bool in_string = report.find("invalid string") != std::string_view::npos;
        if (!in_string && (last == ']' || last == '}') && previous != std::string_view::npos &&
            before[previous] == ',') {
            return fmt::format("JSON allows no comma before '{}'", last);
        }
        if (!in_string && last == '/') {
            return "JSON allows no comments";
        }
        if (cursor_ == end_ && !open_.empty()) {
            return "the file ends in the middle of its JSON; it may have been cut short";
        }
        if (report.find("ill-formed UTF-8") != std::string_view::npos) {
            return "this text is not UTF-8; save the file as UTF-8";
        }
        if (report.find("invalid literal") != std::string_view::npos) {
            return "not valid JSON: a word needs straight double quotes, unless it is true, false "
                   "or null";
        }
        const std::size_t dash = report.find(" - ");
        if (report.find("out_of_range") < dash) {
            return "this number is too large";
        }
        report.remove_prefix(dash + 3);
        return fmt::format("not valid JSON: {}", report.substr(0, report.find("; last read")));
    }

    /// A lasting view of the string that the parser has just read.
    std::string_view keep(const std::string& text) {
        const std::string_view spelled{cursor_ - 1 - text.size(), text.size()};
        return spelled == text ? spelled : tree_.unescaped.emplace_back(text);
    }

    JsonNode& add(JsonKind kind) {
        if (tree_.nodes.size() == json_value_limit) {
            fail(fmt::format("the file holds more than {} JSON values", json_value_limit));
        }
        JsonNode node{.key = std::exchange(key_, {}), .kind = kind};
        node.offset = static_cast<std::uint32_t>(consumed().size() - 1);
        node.first = node.end = next_index() + 1;
        if (!open_.empty()) {
            node.parent = open_.back();
            node.position = tree_.nodes[node.parent].size++;
        }
        return tree_.nodes.emplace_back(node);
    }
    bool add_scalar(JsonKind kind, std::string_view text) {
        add(kind).text = text;
        return true;
    }
    bool add_number() {
        // The lexer has read one byte past the number, unless the text ends with it.
        std::string_view text = consumed();
        text.remove_suffix(is_json_digit(text.back()) ? 0 : 1);
        text.remove_prefix(text.find_last_not_of("0123456789+-.eE") + 1);
        return add_scalar(JsonKind::number, text);
    }

    JsonNode& open(JsonKind kind) {
        if (open_.size() == json_depth_limit) {
            fail(fmt::format("the JSON is nested more than {} deep", json_depth_limit));
        }
        JsonNode& node = add(kind);
        open_.push_back(next_index() - 1);
        return node;
    }
    const JsonNode& close() {
        JsonNode& node = tree_.nodes[open_.back()];
        open_.pop_back();
        node.end = next_index();
        return node;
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
    const char* cursor_;
    const char* end_;
    std::string_view key_;            ///< Of the value that comes next.
    std::vector<std::uint32_t> open_; ///< The lists and objects not yet closed.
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
    const auto is_plain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::all_of(text.begin(), text.end(), is_plain)) {
        return {'"' + std::string{text} + '"'};
    }
    return {nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

} // namespace rangelab::io
