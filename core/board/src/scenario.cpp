#include <rangelab/board/scenario.hpp>

#include <rangelab/board/detail/resolved_profile.hpp>

namespace rangelab {
namespace {

detail::Lineage lineage_of_unit(const Scenario& scenario, const Unit& unit) {
    const Profile* profile = find_by_id(scenario.profiles, unit.profile);
    return profile == nullptr ? detail::Lineage{} : detail::lineage_of(scenario, *profile);
}

} // namespace

Body body_of(const Scenario& scenario, const Unit& unit) {
    const auto size = detail::inherited(lineage_of_unit(scenario, unit), &Profile::size).value;
    return {scenario.board.grid, unit.at, unit.size.value_or(size.value_or(1))};
}

std::vector<UnitTag> tags_of(const Scenario& scenario, const Unit& unit) {
    std::vector<UnitTag> tags = unit.tags;
    if (const auto more =
            detail::inherited(lineage_of_unit(scenario, unit), &Profile::tags).value) {
        tags.insert(tags.end(), more->begin(), more->end());
    }
    std::ranges::sort(tags);
    tags.erase(std::unique(tags.begin(), tags.end()), tags.end());
    return tags;
}

Scenario revealed(Scenario scenario) {
    for (Unit& unit : scenario.occupancy.units) {
        unit.hidden = false;
    }
    return scenario;
}

Scenario as_seen_by(Scenario scenario, const TeamId& team) {
    Occupancy& occupancy = scenario.occupancy;
    std::erase_if(occupancy.units, [&](const Unit& unit) {
        return unit.hidden && !occupancy.are_allies(team, unit.team);
    });
    return scenario;
}

} // namespace rangelab
