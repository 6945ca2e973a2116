#pragma once

#include <rangelab/board/cell.hpp>

#include <bit>
#include <span>
#include <utility>
#include <vector>

namespace rangelab::detail {

/// Values grouped by cell, built once in O(values). Most look-ups during a search miss, so the
/// table is flat and sparse enough that a miss usually reads one slot.
template <class T> class CellMultimap {
public:
    CellMultimap() = default;
    explicit CellMultimap(const std::vector<std::pair<Cell, T>>& entries)
        : slots_(std::bit_ceil(entries.size() * 4)), values_(entries.size()) {
        for (const auto& [cell, value] : entries) {
            Slot& slot = slots_[slot_of(cell)];
            slot.cell = cell;
            ++slot.count;
        }
        std::uint32_t end = 0;
        for (Slot& slot : slots_) {
            end += slot.count;
            slot.first = end;
        }
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            values_[--slots_[slot_of(entry->first)].first] = entry->second;
        }
    }

    /// In the order given.
    std::span<const T> at(Cell cell) const {
        if (values_.empty()) {
            return {};
        }
        const Slot& slot = slots_[slot_of(cell)];
        return {values_.data() + slot.first, slot.count};
    }

private:
    struct Slot {
        Cell cell;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// The slot that holds `cell`, or the empty one where it would go.
    std::size_t slot_of(Cell cell) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t position = std::hash<Cell>{}(cell)&mask;
        while (slots_[position].count != 0 && slots_[position].cell != cell) {
            position = (position + 1) & mask;
        }
        return position;
    }

    std::vector<Slot> slots_;
    std::vector<T> values_;
};

} // namespace rangelab::detail
