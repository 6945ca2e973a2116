#include "ui/tables/entry_editors.hpp"

#include "editor/tables/cost_table.hpp"
#include "editor/tables/table_edits.hpp"
#include "render/patterns.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/palette_list.hpp"
#include "ui/tables/mover_fields.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/limits.hpp>

namespace rangelab::ui {
namespace {

constexpr float entry_label_width = 76;

template <class Kind> void draw_name_row(Editor& editor, const Id<Kind>& id) {
    row("Name", entry_label_width);
    if (const auto name = text_field("Name", id.text())) {
        rename(editor, id, *name);
    }
}

} // namespace

void draw_terrain_editor(Editor& editor, const Terrain& terrain) {
    draw_name_row(editor, terrain.id);
    draw_standing_row(editor, io::entry_name(terrain.id), entry_label_width);
    row("Cost", entry_label_width);
    if (const auto cost =
            cost_field("Terrain cost", terrain.cost, {.least = Cost::from_ticks(1)})) {
        set_member(editor, terrain.id, &Terrain::cost, *cost);
    }
    row("Colour", entry_label_width);
    if (const auto color = color_field("Colour", render::terrain_color(terrain).color())) {
        set_member(editor, terrain.id, &Terrain::color, color);
    }
    row("Pattern", entry_label_width);
    constexpr auto patterns = names_of(std::type_identity<render::Pattern>{});
    if (const auto pattern = enum_field("Pattern", render::terrain_pattern(terrain), patterns)) {
        set_member(editor, terrain.id, &Terrain::pattern,
                   std::string{patterns[static_cast<std::size_t>(*pattern)]});
    }
    row("Tags", entry_label_width);
    if (const auto tags = tags_field("Tags", terrain.tags, "wet, rough")) {
        set_member(editor, terrain.id, &Terrain::tags, *tags);
    }
    if (bool blocks = terrain.blocks_sight; checkbox("Blocks line of sight", blocks)) {
        set_member(editor, terrain.id, &Terrain::blocks_sight, blocks);
    }
    RareControls rare{editor, "More terrain rules"};
    if (bool free = terrain.no_zone; rare.shows("no_zone", rare.used().no_zone) &&
                                     checkbox("Never in a zone of control", free)) {
        set_member(editor, terrain.id, &Terrain::no_zone, free);
    }
    rare.draw_switch();
    if (delete_entry_button("Delete terrain",
                            std::string{"Its cells become the first terrain"} +
                                in_every_map(editor, io::entry_name(terrain.id)))) {
        remove_terrain(editor, terrain.id);
    }
}

void draw_profile_editor(Editor& editor, const Profile& profile) {
    const Snapshot snapshot = editor.document().snapshot();
    const Scenario& scenario = snapshot.scenario();
    const detail::ResolvedProfile resolved = detail::resolve_profile(scenario, profile);
    std::vector<ProfileId> parents{ProfileId{}};
    for (const Profile& other : scenario.profiles) {
        if (other.id != profile.id) {
            parents.push_back(other.id);
        }
    }
    draw_name_row(editor, profile.id);
    draw_standing_row(editor, io::entry_name(profile.id), entry_label_width);
    row("Extends", entry_label_width);
    if (const auto parent = id_field("Extends", profile.extends.value_or(ProfileId{}), parents)) {
        set_member(editor, profile.id, &Profile::extends, parent->empty() ? std::nullopt : parent);
    }
    row("Move", entry_label_width);
    if (const auto input =
            optional_cost_field("Profile move", resolved.move,
                                {.may_block = false, .may_clear = true, .faint = !profile.move})) {
        set_member(editor, profile.id, &Profile::move, input->cost);
    }
    RareControls rare{editor, "More profile rules"};
    draw_attacks(editor, profile, {resolved.attack, resolved.attacks}, rare, entry_label_width);
    draw_size(editor, profile, resolved.size, rare, entry_label_width);
    if (rare.shows("tags", rare.used().tags)) {
        row("Tags", entry_label_width);
        if (const auto tags = tags_field("Profile tags", resolved.tags, "large, flying")) {
            set_member(editor, profile.id, &Profile::tags,
                       tags->empty() && !profile.extends ? std::nullopt : tags);
        }
    }
    rare.draw_switch();
    if (delete_entry_button("Delete profile",
                            std::string{"Its units take the one it extends, or the first"} +
                                in_every_map(editor, io::entry_name(profile.id)))) {
        remove_profile(editor, profile.id);
    }
}

void draw_team_editor(Editor& editor, const TeamId& team) {
    const Snapshot snapshot = editor.document().snapshot();
    const Occupancy& occupancy = snapshot.scenario().occupancy;
    draw_name_row(editor, team);
    row("Colour", entry_label_width);
    if (const auto color = color_field("Colour", render::TeamColors{occupancy}[team].color())) {
        set_team_color(editor, team, *color);
    }
    for (const TeamId& other : occupancy.team_ids()) {
        if (bool allied = occupancy.are_allies(team, other);
            other != team && checkbox("Allied with " + other.text(), allied)) {
            set_allied(editor, team, other, allied);
        }
    }
    if (delete_entry_button("Delete team", "Its units go too.")) {
        remove_team(editor, team);
    }
}

} // namespace rangelab::ui
