#include "editor/tables/table_edits.hpp"

#include <rangelab/edits/new_ids.hpp>

#include <sstream>

namespace rangelab::editor {
namespace {

/// Listed teams come first, so listing only one would change the order and the default colours.
void list_every_team(Occupancy& occupancy) {
    const std::vector<TeamId> ids = occupancy.team_ids();
    for (const TeamId& unlisted : std::span{ids}.subspan(occupancy.teams.size())) {
        occupancy.teams.push_back({.id = unlisted});
    }
}

} // namespace

void add_terrain(Editor& editor) {
    const TerrainId id = edits::unique_id(editor.scenario().board.terrains, "terrain");
    if (editor.edit("Add terrain",
                    [&](io::Map& map) { map.scenario.board.terrains.push_back({.id = id}); })) {
        editor.tab().palette.terrain = id;
    }
}

void add_profile(Editor& editor) {
    Profile profile = default_profile();
    profile.id = edits::unique_id(editor.scenario().profiles, "profile");
    if (editor.edit("Add profile",
                    [&](io::Map& map) { map.scenario.profiles.push_back(profile); })) {
        editor.tab().palette.profile = profile.id;
    }
}

void add_team(Editor& editor) {
    const TeamId id = edits::new_team_id(editor.scenario().occupancy.team_ids());
    const auto add = [&](io::Map& map) {
        list_every_team(map.scenario.occupancy);
        map.scenario.occupancy.teams.push_back({.id = id});
    };
    if (editor.edit("Add team", add)) {
        editor.tab().palette.team = id;
    }
}

void remove_terrain(Editor& editor, TerrainId id) {
    const std::vector<Terrain>& terrains = editor.scenario().board.terrains;
    const auto other = std::ranges::find_if(terrains, [&](const Terrain& t) { return t.id != id; });
    const TerrainId replacement = other == terrains.end() ? TerrainId{} : other->id;
    editor.edit("Delete " + id.text(),
                [&](io::Map& map) { edits::delete_terrain(map, id, replacement); });
}

void remove_profile(Editor& editor, ProfileId id) {
    editor.edit("Delete " + id.text(), [&](io::Map& map) { edits::delete_profile(map, id); });
}

void remove_team(Editor& editor, TeamId id) {
    editor.edit("Delete " + id.text(), [&](io::Map& map) { edits::delete_team(map, id); });
}

void set_team_color(Editor& editor, TeamId id, Color color) {
    editor.adjust("Recolour " + id.text(), [&](io::Map& map) {
        Occupancy& occupancy = map.scenario.occupancy;
        list_every_team(occupancy);
        if (Team* team = find_by_id(occupancy.teams, id)) {
            team->color = color;
        }
    });
}

void set_allied(Editor& editor, TeamId a, TeamId b, bool allied) {
    editor.edit(allied ? "Make allies" : "Make enemies", [&](io::Map& map) {
        Occupancy& occupancy = map.scenario.occupancy;
        if (allied == occupancy.are_allies(a, b)) {
            return;
        }
        if (allied) {
            occupancy.alliances.push_back({a, b});
            return;
        }
        list_every_team(occupancy);
        std::vector<Alliance> kept;
        for (const Alliance& members : occupancy.alliances) {
            if (std::ranges::count(members, a) == 0 || std::ranges::count(members, b) == 0) {
                kept.push_back(members);
                continue;
            }
            for (const TeamId& leaving : {a, b}) {
                std::erase(kept.emplace_back(members), leaving);
            }
        }
        std::erase_if(kept, [](const Alliance& members) { return members.size() < 2; });
        occupancy.alliances = std::move(kept);
    });
}

std::string tag_list(const Terrain& terrain) {
    std::string text;
    for (const Tag& tag : terrain.tags) {
        text.append(text.empty() ? "" : ", ").append(tag.text());
    }
    return text;
}

std::vector<Tag> parse_tag_list(std::string_view text) {
    std::vector<Tag> tags;
    std::istringstream list{std::string{text}};
    for (std::string name; std::getline(list >> std::ws, name, ',');) {
        name.erase(name.find_last_not_of(' ') + 1);
        if (!name.empty() && std::ranges::count(tags, Tag{name}) == 0) {
            tags.emplace_back(name);
        }
    }
    return tags;
}

} // namespace rangelab::editor
