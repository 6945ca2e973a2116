#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

namespace rangelab {

/// A place on the board, in the map's own coordinates: x grows right, y grows down, and either may
/// be negative. Cells order row by row.
struct Cell {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
};

/// "3,-4": the form that messages and the command line use.
std::string to_string(Cell cell);

/// A rectangle of cells. `for (Cell cell : rect)` walks it row by row.
struct CellRect {
    Cell origin; ///< The top-left cell.
    std::int32_t width = 0;
    std::int32_t height = 0;

    /// The smallest rectangle that holds both cells.
    static constexpr CellRect spanning(Cell a, Cell b) {
        const Cell low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low, std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1};
    }

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr std::size_t area() const {
        return empty() ? 0 : static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    /// The bottom-right cell.
    constexpr Cell last() const { return {origin.x + width - 1, origin.y + height - 1}; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= origin.x && cell.x < origin.x + width && cell.y >= origin.y &&
               cell.y < origin.y + height;
    }
    /// The row-by-row position of a cell that the rectangle contains.
    constexpr std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.y - origin.y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(cell.x - origin.x);
    }
    /// Larger by `margin` cells on every side.
    constexpr CellRect grown(std::int32_t margin) const {
        return {{origin.x - margin, origin.y - margin}, width + 2 * margin, height + 2 * margin};
    }
    constexpr CellRect intersection(CellRect other) const {
        const Cell low{std::max(origin.x, other.origin.x), std::max(origin.y, other.origin.y)};
        const Cell high{std::min(last().x, other.last().x), std::min(last().y, other.last().y)};
        return high.x < low.x || high.y < low.y ? CellRect{} : spanning(low, high);
    }
    /// The smallest rectangle that holds both; an empty one adds nothing.
    constexpr CellRect united(CellRect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return spanning({std::min(origin.x, other.origin.x), std::min(origin.y, other.origin.y)},
                        {std::max(last().x, other.last().x), std::max(last().y, other.last().y)});
    }

    struct Iterator {
        Cell cell;
        std::int32_t left = 0;
        std::int32_t right = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.x == right ? Cell{left, cell.y + 1} : Cell{cell.x + 1, cell.y};
            return *this;
        }
        friend constexpr bool operator==(const Iterator&, const Iterator&) = default;
    };
    constexpr Iterator begin() const { return {origin, origin.x, last().x}; }
    constexpr Iterator end() const {
        return empty() ? begin() : Iterator{{origin.x, origin.y + height}, origin.x, last().x};
    }

    friend constexpr bool operator==(CellRect, CellRect) = default;
};

} // namespace rangelab

template <> struct std::hash<rangelab::Cell> {
    std::size_t operator()(rangelab::Cell cell) const noexcept {
        const std::uint64_t packed = std::uint64_t{static_cast<std::uint32_t>(cell.y)} << 32U |
                                     static_cast<std::uint32_t>(cell.x);
        const std::uint64_t mixed = packed * 0x9E3779B97F4A7C15U;
        return static_cast<std::size_t>(mixed ^ (mixed >> 32U));
    }
};
