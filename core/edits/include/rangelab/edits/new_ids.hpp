#pragma once

#include <rangelab/board/ids.hpp>

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace rangelab::edits {

/// Hands out ids that a table does not have yet, in amortised O(1) each.
class IdSource {
public:
    IdSource() = default;
    template <class Table> explicit IdSource(const Table& table) {
        for (const auto& entry : table) {
            taken_.insert(entry.id.text());
        }
    }

    /// `wanted` if it is free, else the first free one of "archer2", "archer3"...
    std::string take(std::string_view wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> last_number_;
};

/// One such id for a table of units, terrains, profiles... O(entries).
template <class Table> auto unique_id(const Table& table, std::string_view wanted) {
    return decltype(table.front().id){IdSource{table}.take(wanted)};
}

/// The first of "blue", "red", "green"... that is not among `teams`.
TeamId new_team_id(std::span<const TeamId> teams);

} // namespace rangelab::edits
