#include "editor/tables/table_edits.hpp"

#include "editor/session/naming.hpp"
#include "render/marks.hpp"
#include "render/patterns.hpp"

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

Terrain terrain_named(const NameAnswer& answer) {
    return {.id = TerrainId{answer.name}, .cost = answer.number};
}

} // namespace

void add_terrain(Editor& editor) {
    NameRequest request{.kind = "terrain",
                        .hint = "Its look follows: sand, ruins, lava",
                        .taken = names_in(editor.scenario().board.terrains),
                        .number_label = "Cost",
                        .number_limits = ground_limits,
                        .answer = {.number = Terrain{}.cost}};
    request.draw_sample = [](render::DrawList& list, float side, const NameAnswer& answer) {
        render::draw_terrain_swatch(list, terrain_named(answer), {{}, {side, side}});
    };
    request.add = [&editor](const NameAnswer& answer) {
        editor.document().edit("Add " + answer.name, [&](io::Map& map) {
            add_for_all(map, map.scenario.board.terrains, terrain_named(answer));
        });
        editor.tab().palette.terrain = TerrainId{answer.name};
        if (!editor.tool().info().paints_terrain) {
            editor.use_tool("brush");
        }
    };
    name_request(editor) = std::move(request);
}

void add_profile(Editor& editor) {
    NameRequest request{.kind = "profile",
                        .hint = "Its mark follows: archer, cavalry, flier",
                        .taken = names_in(editor.scenario().profiles),
                        .number_label = "Move",
                        .number_limits = move_limits,
                        .answer = {.number = default_profile().move.value_or(Cost{})}};
    const render::Rgba color =
        render::TeamColors{editor.scenario().occupancy}[editor.tab().palette.team];
    request.draw_sample = [color](render::DrawList& list, float side, const NameAnswer& answer) {
        render::draw_token(list, {side / 2, side / 2}, side * 1.15F,
                           {color, ProfileId{answer.name}});
    };
    request.add = [&editor](const NameAnswer& answer) {
        Profile profile = default_profile();
        profile.id = ProfileId{answer.name};
        profile.move = answer.number;
        editor.document().edit("Add " + answer.name, [&](io::Map& map) {
            add_for_all(map, map.scenario.profiles, profile);
        });
        editor.tab().palette.profile = profile.id;
        editor.use_tool("unit");
    };
    name_request(editor) = std::move(request);
}

void add_team(Editor& editor) {
    const std::vector<TeamId> teams = editor.scenario().occupancy.team_ids();
    NameRequest request{.kind = "team", .answer = {edits::new_team_id(teams).text()}};
    for (const TeamId& team : teams) {
        request.taken.push_back(team.text());
    }
    request.add = [&editor](const NameAnswer& answer) {
        const TeamId id{answer.name};
        editor.document().edit("Add " + answer.name, [&](io::Map& map) {
            edits::listed_team(map.scenario.occupancy, id);
        });
        editor.tab().palette.team = id;
        editor.use_tool("unit");
    };
    name_request(editor) = std::move(request);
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
