#include <rangelab/board/occupancy.hpp>

#include <unordered_set>

namespace rangelab {

bool Occupancy::are_allies(const TeamId& a, const TeamId& b) const {
    return a == b || std::ranges::any_of(alliances, [&](const Alliance& members) {
               return std::ranges::find(members, a) != members.end() &&
                      std::ranges::find(members, b) != members.end();
           });
}

std::vector<TeamId> Occupancy::team_ids() const {
    std::vector<TeamId> ids;
    std::unordered_set<TeamId> seen;
    const auto add = [&](const TeamId& id) {
        if (seen.insert(id).second) {
            ids.push_back(id);
        }
    };
    for (const Team& team : teams) {
        add(team.id);
    }
    for (const Unit& unit : units) {
        add(unit.team);
    }
    for (const Alliance& members : alliances) {
        std::ranges::for_each(members, add);
    }
    return ids;
}

} // namespace rangelab
