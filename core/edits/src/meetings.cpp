#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/meetings.hpp>

#include <algorithm>

namespace rangelab::edits {
namespace {

std::vector<Meeting> meetings_of(const Scenario& scenario, const ProfileId& mover) {
    const Profile& profile = existing_entry(scenario.profiles, mover, "profile");
    return detail::inherited(detail::lineage_of(scenario, profile), &Profile::meets)
        .value.value_or(std::vector<Meeting>{});
}

auto first_fitting(std::vector<Meeting>& meetings, const MeetingCell& cell) {
    return std::ranges::find_if(meetings, [&](const Meeting& entry) {
        return entry.side.value_or(cell.side) == cell.side &&
               (entry.tag.empty() || entry.tag == cell.tag);
    });
}

} // namespace

std::optional<Meeting> meeting_in(const Scenario& scenario, const MeetingCell& cell) {
    std::vector<Meeting> meetings = meetings_of(scenario, cell.mover);
    const auto entry = first_fitting(meetings, cell);
    return entry == meetings.end() ? std::nullopt : std::optional{*entry};
}

void set_meeting(Scenario& scenario, const MeetingCell& cell, std::optional<Meeting> terms) {
    std::vector<Meeting> meetings = meetings_of(scenario, cell.mover);
    auto place = first_fitting(meetings, cell);
    if (place != meetings.end() && place->tag == cell.tag) {
        // An entry for both sides goes on holding for the other one.
        if (place->side) {
            place = meetings.erase(place);
        } else {
            place->side = cell.side == Allegiance::ally ? Allegiance::enemy : Allegiance::ally;
        }
    }
    if (terms) {
        terms->side = cell.side;
        terms->tag = cell.tag;
        meetings.insert(place, std::move(*terms));
    }
    Profile& profile = existing_entry(scenario.profiles, cell.mover, "profile");
    profile.meets = meetings.empty() && !profile.extends ? std::nullopt : std::optional{meetings};
}

void put_meeting_first(Scenario& scenario, const MeetingCell& cell) {
    set_meeting(scenario, cell, meeting_in(scenario, cell).value_or(Meeting{}));
    std::vector<Meeting>& meetings =
        *existing_entry(scenario.profiles, cell.mover, "profile").meets;
    const auto entry = first_fitting(meetings, cell);
    std::rotate(meetings.begin(), entry, std::next(entry));
}

} // namespace rangelab::edits
