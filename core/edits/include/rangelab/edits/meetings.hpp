#pragma once

#include <rangelab/board/scenario.hpp>

/// A profile's `meets` as a table: one cell for each side and tag of the unit that is met.
namespace rangelab::edits {

struct MeetingCell {
    ProfileId mover{};
    Allegiance side = Allegiance::ally;
    UnitTag tag{}; ///< Empty for a unit with none of the tags that the list names.
};

/// The entry that counts for a unit of that side with just that tag, if any.
std::optional<Meeting> meeting_in(const Scenario& scenario, const MeetingCell& cell);

/// Gives the cell an entry of its own with these terms, ahead of any wider one that fits it too.
/// No terms take that entry away. An inherited list is copied first. The terms' own side and tag
/// are not read. Throws `Error` for an unknown profile.
void set_meeting(Scenario& scenario, const MeetingCell& cell, std::optional<Meeting> terms);

/// Makes the cell's own entry the first, so that it counts for units that have other tags too.
void put_meeting_first(Scenario& scenario, const MeetingCell& cell);

} // namespace rangelab::edits
