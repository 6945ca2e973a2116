#include <rangelab/analysis/oddities.hpp>

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace rangelab::analysis {
namespace {

std::string odd_ground_at(const Board& board, Cell cell) {
    const Terrain* terrain = board.terrain_at(cell);
    return fmt::format("{} at {}", terrain ? detail::in_quotes(terrain->id.text()) : "void",
                       to_string(cell));
}

bool may_share(const StepRules& rules, UnitIndex other) {
    const Passage usual =
        rules.relation_to(other) == Relation::ally ? rules.rules().ally : rules.rules().enemy;
    const Meeting* meeting = rules.meeting_with(other);
    return (meeting == nullptr ? usual : meeting->passage.value_or(usual)) == Passage::share;
}

/// Why the unit could not have stopped with a part on that cell; empty if it could.
std::string odd_footing(const Snapshot& snapshot, UnitIndex unit, const StepRules& rules,
                        Cell part) {
    if (!rules.ground_cost(part).is_finite()) {
        return odd_ground_at(snapshot.scenario().board, part) + ", which is blocked for it";
    }
    if (rules.rules().blocker != Passage::share &&
        std::ranges::any_of(snapshot.objects_at(part), [&](ObjectIndex object) {
            return snapshot.object(object).is_blocker();
        })) {
        return "a blocker at " + to_string(part);
    }
    const UnitIndex first = snapshot.units_at(part).front();
    if (first != unit && !may_share(rules, first)) {
        return fmt::format("the same cell as {}, {}",
                           detail::in_quotes(snapshot.unit(first).id.text()), to_string(part));
    }
    return {};
}

void add_odd_units(const Snapshot& snapshot, std::vector<Problem>& found) {
    for (std::uint32_t position = 0; position < snapshot.scenario().occupancy.units.size();
         ++position) {
        const UnitIndex unit{position};
        const Mover mover = snapshot.mover_of(unit);
        for (const Cell part : mover.body().cells()) {
            const std::string footing = odd_footing(snapshot, unit, mover.step_rules, part);
            if (!footing.empty()) {
                const std::string name = detail::in_quotes(snapshot.unit(unit).id.text());
                found.push_back({fmt::format("units[{}].at", position),
                                 fmt::format("unit {} stands on {}", name, footing)});
                break;
            }
        }
    }
}

void add_odd_links(const Scenario& scenario, std::vector<Problem>& found) {
    const Board& board = scenario.board;
    std::vector<detail::ResolvedProfile> resolved; // As many as it has taken so far.
    const auto is_wall = [&](Cell cell) {
        for (std::size_t position = 0; position < scenario.profiles.size(); ++position) {
            if (position == resolved.size()) {
                resolved.push_back(detail::resolve_profile(scenario, scenario.profiles[position]));
            }
            if (resolved[position].cost_of(board.tiles.terrain(cell)).is_finite()) {
                return false;
            }
        }
        return true;
    };
    for (std::size_t position = 0; position < board.links.size(); ++position) {
        const Link& link = board.links[position];
        for (const auto& [key, cell] : {std::pair{"from", link.from}, std::pair{"to", link.to}}) {
            if (is_wall(cell)) {
                found.push_back({fmt::format("links[{}].{}", position, key),
                                 fmt::format("the link leads {} {}, which is blocked for every "
                                             "profile",
                                             key, odd_ground_at(board, cell))});
            }
        }
    }
}

void add_odd_tags(const Scenario& scenario, std::vector<Problem>& found) {
    std::unordered_set<Tag> tags;
    for (const Terrain& terrain : scenario.board.terrains) {
        tags.insert(terrain.tags.begin(), terrain.tags.end());
    }
    for (std::size_t position = 0; position < scenario.profiles.size(); ++position) {
        for (const auto& [tag, cost] : scenario.profiles[position].tag_costs) {
            if (!tags.contains(tag)) {
                found.push_back({fmt::format("profiles[{}].tag_costs", position),
                                 "no terrain has the tag " + detail::in_quotes(tag.text())});
            }
        }
    }
}

void add_odd_transitions(const Scenario& scenario, std::vector<Problem>& found) {
    std::unordered_set<std::string_view> names{""};
    for (const Terrain& terrain : scenario.board.terrains) {
        names.insert(terrain.id.text());
        for (const Tag& tag : terrain.tags) {
            names.insert(tag.text());
        }
    }
    const auto check = [&](const std::string& owner, const std::vector<Transition>& list) {
        for (std::size_t position = 0; position < list.size(); ++position) {
            for (const auto& [key, name] :
                 {std::pair{"from", &list[position].from}, std::pair{"to", &list[position].to}}) {
                if (!names.contains(name->text())) {
                    found.push_back(
                        {fmt::format("{}transitions[{}].{}", owner, position, key),
                         "no terrain has the id or tag " + detail::in_quotes(name->text())});
                }
            }
        }
    };
    check("", scenario.transitions);
    for (std::size_t position = 0; position < scenario.profiles.size(); ++position) {
        if (const auto& own = scenario.profiles[position].transitions) {
            check(fmt::format("profiles[{}].", position), *own);
        }
    }
}

/// A tag in `meets` may be for a unit that comes later, but a link that nobody can take is odd.
void add_barred_links(const Scenario& scenario, std::vector<Problem>& found) {
    std::unordered_set<UnitTag> tags;
    for (const Unit& unit : scenario.occupancy.units) {
        tags.insert(unit.tags.begin(), unit.tags.end());
    }
    for (const Profile& profile : scenario.profiles) {
        if (profile.tags) {
            tags.insert(profile.tags->begin(), profile.tags->end());
        }
    }
    for (std::size_t position = 0; position < scenario.board.links.size(); ++position) {
        for (const UnitTag& tag : scenario.board.links[position].only) {
            if (!tags.contains(tag)) {
                found.push_back(
                    {fmt::format("links[{}].only", position),
                     "no unit or profile has the tag " + detail::in_quotes(tag.text())});
            }
        }
    }
}

} // namespace

std::vector<Problem> find_oddities(const Snapshot& snapshot) {
    std::vector<Problem> found;
    add_odd_units(snapshot, found);
    add_odd_links(snapshot.scenario(), found);
    add_barred_links(snapshot.scenario(), found);
    add_odd_transitions(snapshot.scenario(), found);
    add_odd_tags(snapshot.scenario(), found);
    return found;
}

} // namespace rangelab::analysis
