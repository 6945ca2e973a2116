#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::detail {

/// `unknown unit "knigt"; the nearest is "knight"`.
std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string_view> known);

/// Views of the ids in a table of entries, or in a list of ids.
template <class Entry> std::vector<std::string_view> id_texts(const std::vector<Entry>& table) {
    std::vector<std::string_view> texts;
    texts.reserve(table.size());
    for (const Entry& entry : table) {
        if constexpr (requires { entry.id; }) {
            texts.emplace_back(entry.id.text());
        } else {
            texts.emplace_back(entry.text());
        }
    }
    return texts;
}

} // namespace rangelab::detail
