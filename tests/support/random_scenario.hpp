#pragma once

#include <rangelab/board/scenario.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <random>

namespace rangelab::test {

inline constexpr std::array all_grids{Grid::square4,    Grid::square8,   Grid::hex_odd_r,
                                      Grid::hex_even_r, Grid::hex_odd_q, Grid::hex_even_q};

/// Seeded chance that rolls the same everywhere, which the standard distributions do not.
/// Roll once in an expression: the order of a call's arguments differs between compilers.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_{seed} {}

    /// From `low` to `high`, both included.
    std::int32_t between(std::int32_t low, std::int32_t high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<std::int32_t>(low + static_cast<std::int64_t>(engine_() % choices));
    }
    /// A position in a table of `size` entries, at least one.
    std::size_t below(std::size_t size) { return static_cast<std::size_t>(engine_() % size); }
    bool percent(std::int32_t chance) { return between(1, 100) <= chance; }
    Cell cell_in(CellRect rect) {
        return {between(rect.origin.x, rect.last().x), between(rect.origin.y, rect.last().y)};
    }
    template <class T> T one_of(std::initializer_list<T> choices) { return pick(choices); }
    template <class Table> typename Table::value_type pick(const Table& table) {
        return std::data(table)[below(table.size())];
    }

private:
    std::mt19937_64 engine_;
};

/// What a random scenario may hold. Each one that is allowed turns up in some seeds, not in all.
struct RandomFeatures {
    bool fractions = true;  ///< Costs and moves that are not whole, some below 1.
    bool void_cells = true; ///< Also a `void` rule that lets units cross them.
    bool objects = true;
    bool edges = true;
    bool links = true;
    bool heights = true;
    bool zones = true;
    bool alternate_diagonals = true;
    bool last_step_any = true;
    bool spent = true;
    bool no_stop = true;
    bool line_of_sight = true;

    /// Leaves terrain of whole costs, profiles, units, passages, scaled diagonals and corners.
    static constexpr RandomFeatures none() {
        return {false, false, false, false, false, false, false, false, false, false, false, false};
    }
};

struct RandomOptions {
    std::optional<Grid> grid{}; ///< Any of the six if unset.
    std::int32_t min_side = 3;  ///< Cells; width and height are rolled apart.
    std::int32_t max_side = 10;
    std::int32_t min_units = 1;
    std::int32_t max_units = 7;
    std::int32_t max_move = 7; ///< Points.
    RandomFeatures features{};
    /// Also what only a version 2 map can say: large and hidden units, transitions and the rest.
    bool version_2 = false;
};

/// A valid scenario, the same for one seed on every platform, that can be saved as a map file.
///
/// Its origin may be odd or negative. Units are "u0", "u1"..., profiles "p0", "p1"..., and teams
/// "blue" (always u0's), "red" and "green". It may be odd in every way that a valid one can: units
/// stand in walls and on each other, and links lead into the void.
Scenario random_scenario(std::uint64_t seed, const RandomOptions& options = {});

} // namespace rangelab::test
