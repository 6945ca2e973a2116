#include "ui/panels/palettes.hpp"

#include "editor/tables/table_edits.hpp"
#include "editor/tools/basic_tools.hpp"
#include "scene/marks.hpp"
#include "scene/patterns.hpp"
#include "ui/kit/region.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/entry_editors.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::ui {
namespace {

struct PaletteEntry {
    std::string name;
    bool chosen = false;
    std::string key{}; ///< Its shortcut.
    std::function<void(scene::DrawList&, float side)> draw_sample;
    Draw choose;
    Draw draw_editor;
};

void draw_palette_entry(std::string_view kind, const PaletteEntry& entry) {
    const float side = ImGui::GetFrameHeight();
    const scene::Point corner = to_point(ImGui::GetCursorScreenPos());
    const float width = std::max(side, ImGui::GetContentRegionAvail().x - side);
    const bool pointed_at =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseHoveringRect(to_imgui(corner),
                                   to_imgui(corner + scene::Point{width + side, side}));
    if (ImGui::InvisibleButton("choose", {width, side})) {
        entry.choose();
    }
    mark(std::string{kind} + ' ' + entry.name);
    const bool asked_to_edit = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    ImGui::SetCursorScreenPos(to_imgui(corner));
    drawing({width, side}, [&](scene::DrawList& list) {
        if (entry.chosen || pointed_at) {
            list.rounded_rectangle({{}, {width, side}}, px(4),
                                   colors().accent.faded(entry.chosen ? 0.3F : 0.12F));
        }
        entry.draw_sample(list, side);
        list.text({side + px(6), side / 2}, elided(entry.name, width - side - px(8)),
                  {ImGui::GetFontSize(), colors().text, scene::Font::regular, scene::Anchor::left});
    });
    ImGui::SameLine(0, 0);
    const std::string_view glyph =
        pointed_at || entry.chosen ? icon::pencil : std::string_view{entry.key};
    if (icon_button(glyph, "Edit " + entry.name) || asked_to_edit) {
        ImGui::OpenPopup("edit");
    }
    ImGui::SetNextWindowSizeConstraints({px(290), 0}, {px(290), px(520)});
    if (ImGui::BeginPopup("edit")) {
        entry.draw_editor();
        ImGui::EndPopup();
    }
}

/// Scrolls by itself once it is long. Entries are told apart by position, so that a rename does not
/// close the popup that it was made in.
void draw_palette_list(std::string_view kind, std::size_t count,
                       const std::function<PaletteEntry(std::size_t)>& entry_at) {
    constexpr std::size_t most_unscrolled = 12;
    const Scope list_scope{kind};
    const float pitch = ImGui::GetFrameHeight();
    scrolling("list", std::max(1.0F, pitch * static_cast<float>(std::min(count, most_unscrolled))),
              [&] {
                  const float top = ImGui::GetCursorPosY();
                  const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / pitch);
                  for (std::size_t position = first;
                       position < std::min(count, first + most_unscrolled + 1); ++position) {
                      const Scope scope{position};
                      ImGui::SetCursorPosY(top + pitch * static_cast<float>(position));
                      draw_palette_entry(kind, entry_at(position));
                  }
                  ImGui::SetCursorPosY(top + pitch * static_cast<float>(count));
                  ImGui::Dummy({0, 0});
              });
}

bool palette_caption(std::string_view caption, std::string_view add_name) {
    ImGui::AlignTextToFramePadding();
    text(caption, colors().faint);
    align_right(ImGui::GetFrameHeight());
    return icon_button(icon::plus, add_name);
}

void take_up_unit_tool(Editor& editor) {
    if (editor.tool().info().id != "probe") {
        editor.use_tool("unit");
    }
}

} // namespace

void draw_terrain_palette(Editor& editor) {
    constexpr std::size_t number_keys = 9;
    const Snapshot snapshot = editor.document().snapshot();
    const std::vector<Terrain>& terrains = snapshot.scenario().board.terrains;
    draw_palette_list("terrain", terrains.size(), [&](std::size_t position) {
        const Terrain& terrain = terrains[position];
        return PaletteEntry{terrain.id.text(),
                            terrain.id == editor.tab().palette.terrain,
                            position < number_keys ? std::to_string(position + 1) : "",
                            [&](scene::DrawList& list, float side) {
                                scene::draw_terrain_swatch(
                                    list, terrain, scene::Box{{}, {side, side}}.grown(-px(2)));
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
    const scene::TeamColors team_colors{scenario.occupancy};
    editor::Palette& palette = editor.tab().palette;

    if (palette_caption("Profile", "Add profile")) {
        add_profile(editor);
    }
    draw_palette_list("profile", scenario.profiles.size(), [&](std::size_t position) {
        const Profile& profile = scenario.profiles[position];
        return PaletteEntry{profile.id.text(),
                            profile.id == palette.profile,
                            {},
                            [&](scene::DrawList& list, float side) {
                                scene::draw_token(list, {side / 2, side / 2}, side,
                                                  {team_colors[palette.team], profile.id});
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
    draw_palette_list("team", teams.size(), [&](std::size_t position) {
        const TeamId& team = teams[position];
        return PaletteEntry{team.text(),
                            team == palette.team,
                            {},
                            [&](scene::DrawList& list, float side) {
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
    const float side = px(32);
    text("Object", colors().faint);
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
        drawing({side, side}, [&](scene::DrawList& list) {
            list.rounded_rectangle({{}, {side, side}}, px(5),
                                   mix(colors().raised, colors().accent,
                                       chosen       ? 0.8F
                                       : pointed_at ? 0.3F
                                                    : 0));
            scene::draw_object(list, {side / 2, side / 2}, side * 0.9F, {.kind = kind});
        });
    }
}

} // namespace rangelab::ui
