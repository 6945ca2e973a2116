#pragma once

#include <cstddef>
#include <cstdint>

namespace rangelab::detail {

/// What the fast kernels know about a cell, in one byte.
using CellCode = std::uint8_t;

namespace code {

/// No compiled cell is 0, because one of class 0 is always `no_stop` or `irregular`.
inline constexpr CellCode uncompiled = 0;
/// Which of the `Tariff`'s prices a step into the cell pays. Class 0 cannot be entered, except
/// perhaps from an irregular cell.
inline constexpr CellCode price_class = 0x0F;
inline constexpr CellCode no_stop = 0x10;
/// The codes do not tell what a step out of this cell costs: ask `Plane::exits_from`.
inline constexpr CellCode irregular = 0x20;
/// On squares: a diagonal step may cut past it.
inline constexpr CellCode open = 0x40;
/// On hexes, the same bit: in a row or column that sits half a cell further right or down.
inline constexpr CellCode shifted = open;
/// Every step into it ends the move: it is in a zone of control, under `stop`.
inline constexpr CellCode halts = 0x80;

inline constexpr CellCode wall = no_stop;
inline constexpr std::size_t price_classes = price_class + 1;

} // namespace code
} // namespace rangelab::detail
