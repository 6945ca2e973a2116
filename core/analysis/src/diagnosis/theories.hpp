#pragma once

#include "imagined_game.hpp"

#include <rangelab/analysis/diagnosis.hpp>

#include <functional>

namespace rangelab::analysis {

/// A cause, and how to put it into an imagined game.
struct Theory {
    Cause cause;
    std::function<void(ImaginedGame&)> assume;
};

Theory theory_of(const Change& change);

/// A unit whose range bears on the difference.
struct Witness {
    Mover mover;
    RangeField range;
};

/// What is left to explain, from which theories are made.
struct Puzzle {
    const Evidence* evidence = nullptr;
    CellMap<Mismatch> mismatches{};
    Cell focus{};                     ///< The mismatch where the two searches first part ways.
    std::vector<Witness> witnesses{}; ///< At least one, the nearest to the mismatches first.
    CellRect area{};                  ///< Holds the dump and our side of it.
};

/// The searches that imitate a game are slower than the solver, so larger ranges go without them.
inline constexpr std::size_t largest_imitated_range = 50'000; // Cells.

/// For each mistake that could bear on the puzzle, the forms that it takes, the usual one first.
std::vector<std::vector<Theory>> mistakes_for(const Puzzle& puzzle);

} // namespace rangelab::analysis
