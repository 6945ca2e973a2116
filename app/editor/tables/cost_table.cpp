#include "editor/tables/cost_table.hpp"

#include "editor/tables/table_edits.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>

#include <set>

namespace rangelab::editor {
namespace {

std::vector<TerrainId> inherited_no_stop(const detail::Lineage& lineage) {
    const auto listing =
        std::ranges::find_if(lineage, [](const Profile* p) { return p->no_stop.has_value(); });
    return listing == lineage.end() ? std::vector<TerrainId>{} : *(*listing)->no_stop;
}

std::string entry_origin(const Profile& asking, const Profile& giving) {
    return (&asking == &giving ? "Set for " : "Inherited from ") + giving.id.text();
}

template <class Key>
void set_table_entry(Editor& editor, const ProfileId& id, std::map<Key, Cost> Profile::* table,
                     const Key& key, std::optional<Cost> cost) {
    editor.adjust("Cost of " + key.text() + " for " + id.text(), [&](io::Map& map) {
        if (Profile* profile = find_by_id(map.scenario.profiles, id); profile != nullptr && cost) {
            (profile->*table)[key] = *cost;
        } else if (profile != nullptr) {
            (profile->*table).erase(key);
        }
    });
}

} // namespace

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const Terrain& terrain) {
    const detail::Lineage lineage = detail::lineage_of(scenario, profile);
    const detail::CostSource source = detail::cost_source(lineage, terrain);
    std::string origin = source.profile == nullptr ? "The terrain's own cost"
                                                   : entry_origin(profile, *source.profile);
    if (source.tag != nullptr) {
        origin += ", by the tag " + source.tag->text();
    }
    return {source.cost, source.profile == &profile && source.tag == nullptr, std::move(origin),
            std::ranges::count(inherited_no_stop(lineage), terrain.id) > 0};
}

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const Tag& tag) {
    for (const Profile* giver : detail::lineage_of(scenario, profile)) {
        if (const auto entry = giver->tag_costs.find(tag); entry != giver->tag_costs.end()) {
            return {entry->second, giver == &profile, entry_origin(profile, *giver)};
        }
    }
    return {std::nullopt, false, "No cost for this tag"};
}

CostEntry move_entry(const Scenario& scenario, const Profile& profile) {
    for (const Profile* giver : detail::lineage_of(scenario, profile)) {
        if (giver->move) {
            return {giver->move, giver == &profile, entry_origin(profile, *giver)};
        }
    }
    return {default_profile().move, false, "The default"};
}

std::vector<Tag> tags_in_use(const Scenario& scenario) {
    std::set<Tag> tags;
    for (const Terrain& terrain : scenario.board.terrains) {
        tags.insert(terrain.tags.begin(), terrain.tags.end());
    }
    for (const Profile& profile : scenario.profiles) {
        for (const auto& [tag, cost] : profile.tag_costs) {
            tags.insert(tag);
        }
    }
    return {tags.begin(), tags.end()};
}

void set_cost_entry(Editor& editor, const ProfileId& profile, const TerrainId& terrain,
                    std::optional<Cost> cost) {
    set_table_entry(editor, profile, &Profile::costs, terrain, cost);
}

void set_cost_entry(Editor& editor, const ProfileId& profile, const Tag& tag,
                    std::optional<Cost> cost) {
    set_table_entry(editor, profile, &Profile::tag_costs, tag, cost);
}

void set_no_stop(Editor& editor, ProfileId profile, TerrainId terrain, bool no_stop) {
    const Scenario& scenario = editor.scenario();
    if (const Profile* entry = find_by_id(scenario.profiles, profile)) {
        std::vector<TerrainId> list = inherited_no_stop(detail::lineage_of(scenario, *entry));
        std::erase(list, terrain);
        if (no_stop) {
            list.push_back(std::move(terrain));
        }
        const bool says_nothing = list.empty() && !entry->extends;
        set_member(editor, std::move(profile), &Profile::no_stop,
                   says_nothing ? std::nullopt : std::optional{std::move(list)});
    }
}

void set_shown_move(Editor& editor, Cost move) {
    const Unit* unit = editor.tab().selected_unit();
    if (const auto* probe = std::get_if<render::Probe>(&editor.picture().view.who)) {
        set_member(editor,
                   probe->profile.empty() ? editor.scenario().profiles.front().id : probe->profile,
                   &Profile::move, move);
    } else if (unit != nullptr && unit->move) {
        set_member(editor, unit->id, &Unit::move, move);
    } else if (unit != nullptr) {
        set_member(editor, unit->profile, &Profile::move, move);
    }
    editor.tab().view.move.reset();
}

} // namespace rangelab::editor
