#pragma once

#include <rangelab/analysis/diagnosis.hpp>

#include <cstdint>

namespace rangelab::test {

/// How a game writes its range down.
enum class DumpForm : std::uint8_t {
    everything,  ///< Every cell reached, with its cost and whether it is a place to stop.
    costs,       ///< The places to stop other than the start, with their costs.
    points_left, ///< The start and the places to stop, with the points left.
    cells,       ///< The places to stop other than the start, and nothing else.
};

struct BuggyRun {
    Scenario scenario; ///< Its unit "hero" moves.
    analysis::GameDump right;
    analysis::GameDump wrong;
};

/// Makes up a level on which the mistake can show, and dumps a range on it with and without the
/// mistake. The game is written as a game's programmer would, with its neighbours in a random
/// order, and calls none of the library's geometry, rules or searches.
BuggyRun run_buggy_game(analysis::Mistake mistake, std::uint64_t seed, DumpForm form);

} // namespace rangelab::test
