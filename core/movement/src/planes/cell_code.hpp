#pragma once

#include <cstddef>
#include <cstdint>

namespace rangelab::detail {

/// What the fast kernels know about a cell, in one byte.
using CellCode = std::uint8_t;

namespace code {

/// No compiled cell is 0, because one that is not `open` is always `no_stop`.
inline constexpr CellCode uncompiled = 0;
/// Which of the `Tariff`'s prices a step into the cell pays. Class 0 cannot be entered, except
/// perhaps from an irregular cell.
inline constexpr CellCode price_class = 0x0F;
inline constexpr CellCode no_stop = 0x10;
/// The codes do not tell what a step out of this cell costs: ask `Plane::exits_from`.
inline constexpr CellCode irregular = 0x20;
/// A diagonal step may cut past it.
inline constexpr CellCode open = 0x40;
/// In a row or column of hexes that sits half a cell further right or down.
inline constexpr CellCode shifted = 0x80;

inline constexpr CellCode wall = no_stop;
inline constexpr std::size_t price_classes = price_class + 1;

} // namespace code
} // namespace rangelab::detail
