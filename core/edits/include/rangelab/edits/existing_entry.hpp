#pragma once

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::edits {

/// Throws `Error` if the table has none of that id. `kind` is what to call it: "edge type".
template <class Table, class Kind>
auto& existing_entry(Table& table, const Id<Kind>& id, std::string_view kind) {
    auto* entry = find_by_id(table, id);
    if (entry == nullptr) {
        throw Error{"there is no " + std::string{kind} + ' ' + detail::in_quotes(id.text())};
    }
    return *entry;
}

} // namespace rangelab::edits
