#pragma once

#include "support/printing.hpp"

#include <rangelab/io/map_file.hpp>

#include <string>

namespace rangelab::test {

/// A map file of three by two cells, with `members` added on its fourth line.
inline std::string map_text_with(const std::string& members) {
    return R"({"format": "rangelab", "version": 1,
"terrains": [{"id": "plain", "symbol": "."}, {"id": "wall", "symbol": "#", "cost": "blocked"}],
"rows": ["..#", ". ."])" +
           (members.empty() ? "" : ",\n" + members) + "}";
}

inline std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// The message of the `Error` that `action` throws; empty if it throws none.
template <class Action> std::string error_from(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace rangelab::test
