#include "ui/tools/palettes.hpp"

#include "editor/importing/shown_artwork.hpp"
#include "editor/tables/table_edits.hpp"
#include "editor/tools/terrain_choice.hpp"
#include "render/artwork/dressing.hpp"
#include "render/marks.hpp"
#include "render/patterns.hpp"
#include "ui/kit/palette_list.hpp"
#include "ui/tables/entry_editors.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::ui {
namespace {

bool palette_caption(std::string_view caption, std::string_view add_name) {
    ImGui::AlignTextToFramePadding();
    text(caption, colors().faint);
    align_right(ImGui::GetFrameHeight());
    return icon_button(icon::plus, add_name);
}

/// The count, if it is not there.
template <class Table, class Kind>
std::size_t place_in_palette(const Table& table, const Id<Kind>& id) {
    const auto* entry = find_by_id(table, id);
    return entry == nullptr ? table.size() : static_cast<std::size_t>(entry - table.data());
}

float object_button_side() {
    return px(28);
}

/// What the unit and object palettes take besides the rows of their two lists.
float height_round_unit_lists() {
    const float gap = ImGui::GetStyle().ItemSpacing.y;
    return 2 * (ImGui::GetFrameHeightWithSpacing() + gap) + object_button_side() + 2 * gap;
}

void take_up_unit_tool(Editor& editor) {
    if (editor.tool().info().id != "probe") {
        editor.use_tool("unit");
    }
}

/// As a unit of the chosen team would look.
void draw_profile_mark(render::DrawList& list, const Editor& editor, const ProfileId& profile,
                       render::Rgba team_color, float side) {
    const std::shared_ptr<const render::Artwork> artwork = editor::shown_artwork(editor);
    if (const render::UnitFigure* figure =
            artwork ? artwork->figure_of({.team = editor.tab().palette.team, .profile = profile})
                    : nullptr) {
        artwork->backdrop().draw_fitted(list, *figure, {{}, {side, side}});
    } else {
        render::draw_token(list, {side / 2, side / 2}, side, {team_color, profile});
    }
}

} // namespace

void draw_terrain_palette(Editor& editor) {
    constexpr std::size_t number_keys = 9;
    const Snapshot snapshot = editor.document().snapshot();
    const std::vector<Terrain>& terrains = snapshot.scenario().board.terrains;
    const std::shared_ptr<const render::Artwork> artwork = editor::shown_artwork(editor);
    std::optional<render::Dressing> dressing;
    if (artwork) {
        dressing.emplace(*artwork, snapshot.scenario().board);
    }
    const auto draw_swatch = [&](render::DrawList& list, std::size_t position, render::Box box) {
        const auto tiles = dressing ? dressing->decals_of(terrain_index(position))
                                    : std::vector<importers::Decal>{};
        if (tiles.empty()) {
            render::draw_terrain_swatch(list, terrains[position], box);
        } else {
            artwork->backdrop().draw_fitted(list, tiles, box);
        }
    };
    // Below the list come its button, and the heading of the next section.
    const float height = ImGui::GetContentRegionAvail().y - height_round_unit_lists() -
                         2 * (ImGui::GetFrameHeightWithSpacing() + ImGui::GetStyle().ItemSpacing.y);
    const PaletteList palette{"terrain", terrains.size(),
                              place_in_palette(terrains, editor.tab().palette.terrain),
                              palette_rows({terrains.size(), snapshot.scenario().profiles.size(),
                                            snapshot.scenario().occupancy.team_ids().size()},
                                           height)};
    draw_palette_list(palette, [&](std::size_t position) {
        const Terrain& terrain = terrains[position];
        return PaletteEntry{terrain.id.text(),
                            terrain.id == editor.tab().palette.terrain,
                            position < number_keys ? std::to_string(position + 1) : "",
                            [&, position](render::DrawList& list, float side) {
                                draw_swatch(list, position,
                                            render::Box{{}, {side, side}}.grown(-px(2)));
                            },
                            [&] { choose_terrain(editor, terrain.id); },
                            [&] { draw_terrain_editor(editor, terrain); }};
    });
    if (button("Add terrain", -1)) {
        add_terrain(editor);
    }
}

void draw_unit_palette(Editor& editor) {
    const Snapshot snapshot = editor.document().snapshot();
    const Scenario& scenario = snapshot.scenario();
    const std::vector<TeamId> teams = scenario.occupancy.team_ids();
    const render::TeamColors team_colors{scenario.occupancy};
    editor::ToolChoices& palette = editor.tab().palette;

    const std::size_t rows =
        palette_rows({scenario.profiles.size(), teams.size()},
                     ImGui::GetContentRegionAvail().y - height_round_unit_lists());
    const PaletteList profile_list{"profile", scenario.profiles.size(),
                                   place_in_palette(scenario.profiles, palette.profile), rows};
    const PaletteList team_list{
        "team", teams.size(),
        static_cast<std::size_t>(std::ranges::find(teams, palette.team) - teams.begin()), rows};

    if (palette_caption("Profile", "Add profile")) {
        add_profile(editor);
    }
    draw_palette_list(profile_list, [&](std::size_t position) {
        const Profile& profile = scenario.profiles[position];
        return PaletteEntry{profile.id.text(),
                            profile.id == palette.profile,
                            {},
                            [&](render::DrawList& list, float side) {
                                draw_profile_mark(list, editor, profile.id,
                                                  team_colors[palette.team], side);
                            },
                            [&] {
                                palette.profile = profile.id;
                                take_up_unit_tool(editor);
                            },
                            [&] { draw_profile_editor(editor, profile); }};
    });
    if (palette_caption("Team", "Add team")) {
        add_team(editor);
    }
    draw_palette_list(team_list, [&](std::size_t position) {
        const TeamId& team = teams[position];
        return PaletteEntry{team.text(),
                            team == palette.team,
                            {},
                            [&](render::DrawList& list, float side) {
                                list.circle({side / 2, side / 2}, side * 0.28F, team_colors[team]);
                            },
                            [&] {
                                palette.team = team;
                                editor.use_tool("unit");
                            },
                            [&] { draw_team_editor(editor, team); }};
    });
}

void draw_object_palette(Editor& editor) {
    constexpr auto meanings = std::to_array<std::string_view>(
        {"Fills a cell, as the rule for blockers says.", "A blocker that can be opened.",
         "Adds to the cost of entering a cell.",
         "Only the unit that is selected when it is placed may stop here."});
    const float side = object_button_side();
    for (std::size_t position = 0; position < meanings.size(); ++position) {
        const auto kind = static_cast<ObjectKind>(position);
        const std::string name = detail::spell(kind);
        const bool chosen =
            kind == editor.tab().palette.object && editor.tool().info().id == "object";
        if (position > 0) {
            continue_line(side, 4);
        }
        const ImVec2 corner = ImGui::GetCursorPos();
        if (ImGui::InvisibleButton(name.c_str(), {side, side})) {
            editor.tab().palette.object = kind;
            editor.use_tool("object");
        }
        mark("object " + name);
        const bool pointed_at = ImGui::IsItemHovered();
        tooltip(name, meanings[position]);
        ImGui::SetCursorPos(corner);
        drawing({side, side}, [&](render::DrawList& list) {
            list.rounded_rectangle({{}, {side, side}}, px(5),
                                   mix(colors().raised, colors().accent,
                                       chosen       ? 0.8F
                                       : pointed_at ? 0.3F
                                                    : 0));
            render::draw_object(list, {side / 2, side / 2}, side * 0.9F, {.kind = kind});
        });
    }
}

} // namespace rangelab::ui
