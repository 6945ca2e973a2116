#pragma once

#include "planes/cell_code.hpp"

#include <rangelab/movement/step_rules.hpp>

#include <array>
#include <vector>

namespace rangelab::detail {

/// A cost as a count of `Tariff::quantum`, which keeps it narrow.
using Quanta = std::int32_t;

/// The most that a fast kernel can spend. Searches that go past it are left to the general one.
inline constexpr Quanta max_quanta = (1 << 30) - 2;
/// The price of a step that is not allowed, or is dearer than `max_quanta`.
inline constexpr Quanta unaffordable = max_quanta + 1;

template <class Price> using PriceTable = std::array<Price, code::price_classes>;

/// What one profile pays for terrain, in the form that the fast kernels use.
struct Tariff {
    Tariff() = default;
    /// O(terrains log terrains).
    explicit Tariff(const StepRules& rules);

    /// Rounded down, and at most `unaffordable`.
    Quanta quanta_of(Cost cost) const {
        // Many processors divide 32 bits several times as fast as 64.
        const std::int64_t quanta =
            (cost.ticks() | quantum) >> 32 == 0
                ? static_cast<std::uint32_t>(cost.ticks()) / static_cast<std::uint32_t>(quantum)
                : cost.ticks() / quantum;
        return static_cast<Quanta>(std::min<std::int64_t>(quanta, unaffordable));
    }
    CellCode code_of(TerrainIndex terrain) const {
        return terrain_codes[std::min(position_of(terrain), terrain_codes.size() - 1)];
    }

    std::int64_t quantum = 1; ///< Ticks that every step's cost is a multiple of.
    /// By position in `Board::terrains`, then one for void.
    std::vector<CellCode> terrain_codes;
    /// Some terrain can be entered but has class 0, because the classes ran out.
    bool has_unclassed_terrain = false;

    PriceTable<Quanta> straight{};
    PriceTable<Quanta> diagonal{};
    /// The same, cut off at 255, which no search in bytes can pay.
    PriceTable<std::uint8_t> straight_bytes{};
    PriceTable<std::uint8_t> diagonal_bytes{};
    Quanta cheapest = unaffordable; ///< No step costs less.
    Quanta dearest = 0;             ///< No step that the tables allow costs more.
};

} // namespace rangelab::detail
