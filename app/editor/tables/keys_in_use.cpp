#include "editor/tables/keys_in_use.hpp"

#include <algorithm>
#include <set>

namespace rangelab::editor {

KeysInUse keys_in_use(const Scenario& scenario) {
    const Board& board = scenario.board;
    KeysInUse used{.transitions = !scenario.transitions.empty(),
                   .no_zone = std::ranges::any_of(board.terrains, &Terrain::no_zone),
                   .ends_move = std::ranges::any_of(board.edge_types, &EdgeType::ends_move) ||
                                std::ranges::any_of(scenario.occupancy.objects, &Object::ends_move),
                   .link_only = std::ranges::any_of(
                       board.links, [](const Link& link) { return !link.only.empty(); })};
    for (const Profile& profile : scenario.profiles) {
        used.size |= profile.size.has_value();
        used.tags |= profile.tags.has_value();
        used.attacks |= profile.attacks.has_value();
        used.meets |= profile.meets.has_value();
        used.transitions |= profile.transitions.has_value();
    }
    for (const Unit& unit : scenario.occupancy.units) {
        used.size |= unit.size.has_value();
        used.tags |= !unit.tags.empty();
        used.hidden |= unit.hidden;
        used.points |= unit.points.has_value();
        used.attacks |= unit.attacks.has_value();
    }
    used.tags |= used.meets || used.link_only;
    return used;
}

std::vector<UnitTag> unit_tags_in_use(const Scenario& scenario) {
    std::set<UnitTag> tags;
    const auto add = [&](const std::vector<UnitTag>& more) {
        tags.insert(more.begin(), more.end());
    };
    for (const Profile& profile : scenario.profiles) {
        add(profile.tags.value_or(std::vector<UnitTag>{}));
        for (const Meeting& meeting : profile.meets.value_or(std::vector<Meeting>{})) {
            tags.insert(meeting.tag);
        }
    }
    for (const Unit& unit : scenario.occupancy.units) {
        add(unit.tags);
    }
    tags.erase(UnitTag{});
    return {tags.begin(), tags.end()};
}

} // namespace rangelab::editor
