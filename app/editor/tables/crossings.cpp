#include "editor/tables/crossings.hpp"

#include "editor/tables/cost_table.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/edits/existing_entry.hpp>

namespace rangelab::editor {

std::vector<Transition> transitions_of(const Scenario& scenario, const ProfileId& owner) {
    const Profile* profile = find_by_id(scenario.profiles, owner);
    return profile == nullptr
               ? scenario.transitions
               : detail::inherited(detail::lineage_of(scenario, *profile), &Profile::transitions)
                     .value.value_or(std::vector<Transition>{});
}

void set_transitions(Editor& editor, const ProfileId& owner, const std::vector<Transition>& list) {
    editor.adjust("Change the crossings", [&](io::Map& map) {
        if (owner.empty()) {
            map.scenario.transitions = list;
            return;
        }
        Profile& profile = edits::existing_entry(map.scenario.profiles, owner, "profile");
        profile.transitions = list.empty() && !profile.extends ? std::nullopt : std::optional{list};
    });
}

std::vector<GroundName> ground_names(const Scenario& scenario) {
    std::vector<GroundName> names(1);
    for (const Terrain& terrain : scenario.board.terrains) {
        names.emplace_back(terrain.id.text());
    }
    for (const Tag& tag : tags_in_use(scenario)) {
        if (find_by_id(scenario.board.terrains, TerrainId{tag.text()}) == nullptr) {
            names.emplace_back(tag.text());
        }
    }
    return names;
}

Transition new_transition(const Tab& tab) {
    const Terrain* terrain =
        find_by_id(tab.document().scenario().board.terrains, tab.palette.terrain);
    const GroundName name{tab.palette.terrain.text()};
    return {.from = name, .to = name, .cost = terrain != nullptr ? terrain->cost : Cost::points(1)};
}

} // namespace rangelab::editor
