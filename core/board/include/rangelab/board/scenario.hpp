#pragma once

#include <rangelab/board/board.hpp>
#include <rangelab/board/body.hpp>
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
    std::vector<Transition> transitions{}; ///< For every profile, after its own.

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// The unit's own size, or its profile's. O(profiles); a snapshot answers in O(1).
Body body_of(const Scenario& scenario, const Unit& unit);
/// The unit's own tags and its profile's, sorted and each once.
std::vector<UnitTag> tags_of(const Scenario& scenario, const Unit& unit);

/// The scenario with nobody hidden.
Scenario revealed(Scenario scenario);
/// The scenario as one team knows it: without the hidden units that are not its allies.
Scenario as_seen_by(Scenario scenario, const TeamId& team);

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
