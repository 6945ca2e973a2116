#pragma once

#include <rangelab/board/cell.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace rangelab::analysis {

/// A value for each of some cells, row by row: `for (const auto& [cell, value] : map)`.
template <class T> class CellMap {
public:
    using Entry = std::pair<Cell, T>;

    CellMap() = default;
    /// In any order, each cell once.
    explicit CellMap(std::vector<Entry> entries) : entries_{std::move(entries)} {
        const auto by_cell = [](const Entry& a, const Entry& b) { return a.first < b.first; };
        if (!std::is_sorted(entries_.begin(), entries_.end(), by_cell)) {
            std::sort(entries_.begin(), entries_.end(), by_cell);
        }
    }

    /// Null if the cell has no value. O(log size).
    const T* find(Cell cell) const {
        const auto found = first_from(cell);
        return found != end() && found->first == cell ? &found->second : nullptr;
    }
    /// Calls `visit(Cell, const T&)` for the entries in `region`. O(rows × log size + visited).
    template <class Visit> void for_each_in(CellRect region, Visit visit) const {
        for (Cell first = region.origin; first.y <= region.last().y; ++first.y) {
            for (auto entry = first_from(first);
                 entry != end() && entry->first.y == first.y && region.contains(entry->first);
                 ++entry) {
                visit(entry->first, entry->second);
            }
        }
    }

    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    friend bool operator==(const CellMap&, const CellMap&) = default;

private:
    auto first_from(Cell cell) const {
        return std::partition_point(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.first < cell; });
    }

    std::vector<Entry> entries_;
};

} // namespace rangelab::analysis
