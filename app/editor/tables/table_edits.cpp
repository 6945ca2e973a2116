#include "editor/tables/table_edits.hpp"

#include <rangelab/edits/new_ids.hpp>
#include <rangelab/edits/occupants.hpp>
#include <rangelab/edits/sharing.hpp>

namespace rangelab::editor {
namespace {

/// What is added by hand is for the whole game, unlike what a paste or an import brings along.
template <class Entry> void add_for_all(io::Map& map, std::vector<Entry>& table, Entry entry) {
    const io::EntryName name = io::entry_name(entry.id);
    table.push_back(std::move(entry));
    if (map.rulebook) {
        edits::share_entry(map, name);
    }
}

} // namespace

void add_terrain(Editor& editor) {
    const TerrainId id = edits::unique_id(editor.scenario().board.terrains, "terrain");
    if (editor.edit("Add terrain", [&](io::Map& map) {
            add_for_all(map, map.scenario.board.terrains, {.id = id});
        })) {
        editor.tab().palette.terrain = id;
    }
}

void add_profile(Editor& editor) {
    Profile profile = default_profile();
    profile.id = edits::unique_id(editor.scenario().profiles, "profile");
    if (editor.edit("Add profile",
                    [&](io::Map& map) { add_for_all(map, map.scenario.profiles, profile); })) {
        editor.tab().palette.profile = profile.id;
    }
}

void add_team(Editor& editor) {
    const TeamId id = edits::new_team_id(editor.scenario().occupancy.team_ids());
    if (editor.edit("Add team",
                    [&](io::Map& map) { edits::listed_team(map.scenario.occupancy, id); })) {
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
        edits::listed_team(map.scenario.occupancy, id).color = color;
    });
}

void set_allied(Editor& editor, TeamId a, TeamId b, bool allied) {
    editor.edit(allied ? "Make allies" : "Make enemies",
                [&](io::Map& map) { edits::set_allied(map.scenario.occupancy, a, b, allied); });
}

} // namespace rangelab::editor
