#pragma once

#include <rangelab/board/cost.hpp>

#include <cstddef>
#include <cstdint>

// The editor in a browser is built with less, since it has no thread to load a map on.
#ifndef RANGELAB_BOARD_SIDE
#define RANGELAB_BOARD_SIDE 4096
#endif

/// The most that a valid scenario holds. A later release may raise these, and never lowers them.
namespace rangelab::limits {

inline constexpr std::int32_t board_side = RANGELAB_BOARD_SIDE; ///< Cells, each way.
inline constexpr std::int32_t coordinate = 1'000'000;           ///< Either sign, for the origin.
inline constexpr Cost cost = Cost::points(1'000'000);           ///< One price or move, not a sum.
inline constexpr std::int32_t attack_distance = 2 * 4096;       ///< Cells.
inline constexpr std::size_t terrains = 4096;
inline constexpr std::size_t profiles = 256;
inline constexpr std::size_t edge_types = 256;
inline constexpr std::size_t units = 10'000;
inline constexpr std::size_t objects = 100'000;
inline constexpr std::size_t edges = 200'000;
inline constexpr std::size_t links = 10'000;
inline constexpr std::int32_t unit_size = 8;
inline constexpr std::size_t transitions = 256; ///< On the map, and on each profile.
inline constexpr std::size_t meets = 64;        ///< On each profile.
inline constexpr std::size_t attacks = 16;      ///< On each profile or unit.
inline constexpr std::size_t unit_tags = 64;    ///< On each profile, unit or link.

} // namespace rangelab::limits
