#pragma once

#include "planes/cell_code.hpp"

#include <rangelab/movement/mover.hpp>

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

class Judge;

/// What one profile pays for terrain, and what else its rules may do, in the form that the fast
/// kernels use.
struct Tariff {
    /// O(terrains log terrains).
    explicit Tariff(const Judge& judge);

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

    /// Whether a step that the tables price can take the mover past its budget this turn.
    bool may_overdraw(const Mover& mover) const {
        return last_step != LastStep::afford &&
               (last_step == LastStep::any || dearest > quanta_of(mover.budget()));
    }
    /// Whether a diagonal step may cut past cells with these codes.
    bool may_cut(CellCode flank, CellCode other_flank) const {
        return (flank & code::open) + (other_flank & code::open) >= flanks_needed;
    }
    /// See `Lane`.
    std::int32_t lanes_a_quantum() const { return may_end_move ? 2 : 1; }
    std::uint32_t parities() const { return alternates ? 2 : 1; }
    /// The states that a unit can be in on one cell.
    std::uint32_t layers() const { return parities() + (may_end_move ? 1 : 0); }

    bool is_complete = false; ///< If not, the rules say something that planes were not taught.
    Grid grid{};
    Corners corners{};
    std::int32_t flanks_needed = 0; ///< `corners`, as a sum of `code::open` flags.
    LastStep last_step{};
    ZoneOfControl zoc{};
    bool alternates = false; ///< Every second diagonal costs `one_point` more.
    bool may_end_move = false;
    bool minds_heights = false;
    std::int32_t body_size = 1;
    std::int32_t unit_reach = 0; ///< How far from any unit it can change a code.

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
    Quanta one_point = 0;
    Quanta cheapest = unaffordable; ///< No step costs less.
    Quanta dearest = 0;             ///< No step that the tables allow costs more.

private:
    void price_ground(const ResolvedProfile& profile, std::int64_t surcharge_ticks);
};

} // namespace rangelab::detail
