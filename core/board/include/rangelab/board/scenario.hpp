#pragma once

#include <rangelab/board/board.hpp>
#include <rangelab/board/occupancy.hpp>
#include <rangelab/board/profile.hpp>
#include <rangelab/board/rules.hpp>

#include <string>
#include <vector>

namespace rangelab {

/// The profile that a scenario starts with: "default", move 5.
Profile default_profile();

/// Everything that decides where units can go. Plain data: edit it freely, then take a `Snapshot`
/// to ask about movement. Copying is O(table entries) and independent of the board's area.
struct Scenario {
    Board board{};
    Occupancy occupancy{};
    Rules rules{};
    std::vector<Profile> profiles{default_profile()};

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// Something wrong or odd in a scenario.
struct Problem {
    std::string place; ///< As in the map file: "units[2].at".
    std::string cause;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// The first thing that makes the scenario unusable, if any: a duplicate or unknown id, something
/// off the board, a cost out of range, an `extends` cycle, a limit passed. O(table entries).
std::optional<Problem> find_error(const Scenario& scenario);

} // namespace rangelab
