#pragma once

#include <rangelab/board/error.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::io {

inline constexpr std::size_t json_depth_limit = 64;
/// A list of nothing but whole numbers counts as one value, and takes no memory beyond its text.
inline constexpr std::size_t json_value_limit = 4'000'000;

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

/// How a type is read and written: see json_codec.hpp.
template <class T> struct JsonCodec;

struct JsonTree;

/// One value in a `JsonTree`.
struct JsonNode {
    std::string_view key{};  ///< Within an object.
    std::string_view text{}; ///< A scalar's; for a list of whole numbers, all between its brackets.
    std::uint32_t parent = 0;
    std::uint32_t position = 0; ///< Among its parent's children.
    std::uint32_t size = 0;     ///< Its children.
    std::uint32_t first = 0;    ///< Its descendants are the nodes from here up to `end`.
    std::uint32_t end = 0;
    std::uint32_t offset = 0; ///< Of a byte on the line where it starts.
    JsonKind kind = JsonKind::null;
};

/// A view of one value that knows its place. Every accessor that meets the wrong kind of value
/// throws an `Error` such as `a.json:12: units[2].at: expected a list, found "x"`.
/// Valid while its `JsonDocument` lives.
class JsonValue {
public:
    JsonValue(const JsonTree& tree, const JsonNode& node) : tree_{&tree}, node_{node} {}

    JsonKind kind() const { return node_.kind; }
    bool is(JsonKind kind) const { return node_.kind == kind; }
    /// Its key, if it is a member of an object.
    std::string_view key() const { return node_.key; }
    /// How many elements or members it has. O(1).
    std::size_t size() const { return node_.size; }

    bool boolean() const;
    std::string_view string() const;
    double number() const;
    /// A whole number from `least` to `most`; 3.0 counts as one.
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    /// A string's contents, or a number or boolean exactly as it was written.
    std::string_view scalar() const;
    /// Any type that has a `JsonCodec`.
    template <class T> T as() const { return JsonCodec<T>::read(*this); }

    /// A list's elements; more than `most` is an error.
    std::vector<JsonValue> elements(std::size_t most = json_value_limit) const;
    /// A list of whole numbers, far faster than through `elements`. Check `size()` first.
    std::vector<std::int64_t> integers(std::int64_t least, std::int64_t most) const;

    /// An object's members, in the file's order.
    std::vector<JsonValue> members() const;
    /// A member that may be absent; a null one is present. O(members).
    std::optional<JsonValue> find(std::string_view key) const;
    /// A member that must be there. O(members).
    JsonValue at(std::string_view key) const;
    /// Fails for any other key, naming the nearest of these.
    void allow_only(std::span<const std::string_view> keys) const;

    /// "units[2].at"; empty for the root.
    std::string place() const;
    /// The file, the line, the place and `cause`: for warnings. O(text).
    std::string message(std::string_view cause) const;
    /// The same with this value's line, but another place.
    std::string message_about(std::string_view where, std::string_view cause) const;
    [[noreturn]] void fail(std::string_view cause) const;
    /// Fails with "expected `what`, found" and this value.
    [[noreturn]] void fail_expecting(std::string_view what) const;
    /// Returns `read()`, and puts this place in front of any `Error` that it throws.
    template <class Read> auto placing_errors(Read read) const {
        try {
            return read();
        } catch (const Error& error) {
            fail(error.what());
        }
    }

private:
    void require(JsonKind kind, std::string_view what) const;
    std::vector<JsonValue> children() const;

    const JsonTree* tree_;
    JsonNode node_;
};

/// Parsed JSON. It points into `text`, which must outlive it.
class JsonDocument {
public:
    /// Throws an `Error` with the line and column for bad syntax, a repeated key, or a limit
    /// passed. `file_name` is for messages. O(text).
    JsonDocument(std::string_view text, std::string_view file_name);

    JsonValue root() const;

private:
    std::shared_ptr<const JsonTree> tree_;
};

} // namespace rangelab::io
