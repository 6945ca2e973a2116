#pragma once

#include <rangelab/io/json_reader.hpp>

#include <deque>
#include <string>
#include <string_view>

namespace rangelab::io {

/// A document's values in the order of the text, the root first.
struct JsonTree {
    std::string file_name;
    std::string_view text;
    std::deque<JsonNode> nodes{};
    std::deque<std::string> unescaped{}; ///< The strings that differ from their spelling.

    /// The file and the line that holds the byte at `offset`: "a.json:12".
    std::string line_at(std::size_t offset) const;
};

/// Fills `tree.nodes` from `tree.text`, or throws `Error`.
void parse_json(JsonTree& tree);

constexpr bool is_json_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

} // namespace rangelab::io
