#pragma once

#include <rangelab/board/cell.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace rangelab::detail {

/// Where some consecutive units stand, as offsets from the board's corner. It is small enough to
/// copy for every move, and laid out so that a compiler can test many units at once.
class Platoon {
public:
    static constexpr std::size_t size = 32;
    /// A bit for each unit.
    using Members = std::uint32_t;

    Cell offset(std::size_t member) const { return {columns_[member], rows_[member]}; }
    void set_offset(std::size_t member, Cell offset) {
        columns_[member] = static_cast<Offset>(offset.x);
        rows_[member] = static_cast<Offset>(offset.y);
    }

    /// Those of the first `count` that stand in `offsets`. A rectangle far off the board may alias
    /// one that is on it.
    Members within(CellRect offsets, std::size_t count) const {
        const auto left = static_cast<Offset>(offsets.origin.x);
        const auto top = static_cast<Offset>(offsets.origin.y);
        const auto width = static_cast<Offset>(offsets.width);
        const auto height = static_cast<Offset>(offsets.height);
        return those(count, [&](std::size_t member) {
            return all_if(static_cast<Offset>(columns_[member] - left) < width) &
                   all_if(static_cast<Offset>(rows_[member] - top) < height);
        });
    }
    /// Those of the first `count` that stand elsewhere in `other`.
    Members moved_in(const Platoon& other, std::size_t count) const {
        return those(count, [&](std::size_t member) {
            return all_if(columns_[member] != other.columns_[member]) |
                   all_if(rows_[member] != other.rows_[member]);
        });
    }

private:
    using Offset = std::uint16_t;

    static constexpr Offset all_if(bool condition) { return condition ? 0xFFFF : 0; }

    template <class Test> static Members those(std::size_t count, Test test) {
        static constexpr std::array<Offset, size / 2> bits{
            1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
        const auto half_from = [&](std::size_t first) {
            Offset found = 0;
            for (std::size_t member = 0; member < bits.size(); ++member) {
                found |= static_cast<Offset>(test(first + member) & bits[member]);
            }
            return Members{found};
        };
        const Members found =
            half_from(0) | (count > bits.size() ? half_from(bits.size()) << bits.size() : 0);
        return count < size ? found & ((Members{1} << count) - 1) : found;
    }

    std::array<Offset, size> columns_{};
    std::array<Offset, size> rows_{};
};

} // namespace rangelab::detail
