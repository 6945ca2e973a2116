#include "ui/tables/unit_panel.hpp"

#include "editor/tables/cost_table.hpp"
#include "editor/tables/occupants.hpp"
#include "editor/tables/table_edits.hpp"
#include "render/marks.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/names.hpp"
#include "ui/tables/mover_fields.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::ui {
namespace {

void draw_mover_name(const editor::Picture& picture) {
    const Occupancy& occupancy = picture.snapshot.scenario().occupancy;
    const auto* id = std::get_if<UnitId>(&picture.view.who);
    const Unit* unit = id == nullptr ? nullptr : find_by_id(occupancy.units, *id);
    const ProfileId& profile =
        unit != nullptr ? unit->profile : std::get<render::Probe>(picture.view.who).profile;
    const float side = ImGui::GetFrameHeight();
    drawing({side, side}, [&](render::DrawList& list) {
        const render::Rgba color =
            render::TeamColors{occupancy}[unit != nullptr ? unit->team : TeamId{}];
        render::draw_token(list, {side / 2, side / 2}, side * 1.15F, {color, profile});
    });
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    heading(
        elided(unit != nullptr ? unit->id.text() : "Probe", ImGui::GetContentRegionAvail().x / 2));
    ImGui::SameLine();
    text(elided((unit != nullptr ? unit->team.text() + " " : "") + profile.text(),
                ImGui::GetContentRegionAvail().x - px(90)),
         colors().faint);
}

void draw_move_slider(Editor& editor, const std::optional<Mover>& mover) {
    const editor::MoveOwner owner =
        mover ? editor::move_owner(*mover, editor.picture().origin.variant)
              : editor::MoveOwner{"Move", ""};
    const Cost move = mover ? mover->points.value_or(mover->move) : Cost{};
    const Cost shown = move.is_finite() ? move : Cost{};
    const render::Point label{std::round(ImGui::GetContentRegionAvail().x * 0.47F),
                              ImGui::GetFrameHeight()};
    drawing(label, [&](render::DrawList& list) {
        draw_name(list, {0, label.y / 2}, owner.label, label.x,
                  mover ? colors().text : colors().faint);
    });
    mark(owner.label);
    tooltip(owner.help);
    ImGui::SameLine(0, px(2));
    ImGui::SetNextItemWidth(-px(52));
    const std::optional<Cost> slid =
        cost_slider("Move slider", shown, std::max(Cost::points(16), shown + Cost::points(4)));
    tooltip(owner.help);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    const std::optional<Cost> typed = cost_field("Move", move, {.may_block = false});
    tooltip(owner.help);
    if (slid || typed) {
        set_shown_move(editor, slid ? *slid : *typed);
    }
}

void draw_object_details(Editor& editor, const Object& object) {
    heading(detail::spell(object.kind) + " at " + to_string(object.at));
    if (bool open = object.open; object.kind == ObjectKind::door && checkbox("Open", open)) {
        adjust_selected_object(editor, [&](Object& door) { door.open = open; });
    }
    if (object.kind == ObjectKind::hazard) {
        row("Added cost");
        if (const auto cost = cost_field("Hazard cost", object.cost)) {
            adjust_selected_object(editor, [&](Object& hazard) { hazard.cost = *cost; });
        }
        if (bool ends = object.ends_move; checkbox("Entering it ends the move", ends)) {
            adjust_selected_object(editor, [&](Object& hazard) { hazard.ends_move = ends; });
        }
    }
    if (object.kind == ObjectKind::reservation) {
        row("Kept for");
        if (const auto unit =
                id_field("Reserved for", object.reserved_for,
                         editor.before_preview().snapshot.scenario().occupancy.units)) {
            adjust_selected_object(editor,
                                   [&](Object& reservation) { reservation.reserved_for = *unit; });
        }
    }
    if (button("Delete object")) {
        delete_selected_occupant(editor);
    }
    ImGui::Separator();
}

void draw_unit_overrides(Editor& editor, const Unit& unit, const Mover& mover) {
    row("Own move");
    if (const auto input = optional_cost_field(
            "Own move", mover.move, {.may_block = false, .may_clear = true, .faint = !unit.move})) {
        set_member(editor, unit.id, &Unit::move, input->cost);
    }
    tooltip("Replaces the profile's move. Clear it to follow the profile again.");
    row("Spent");
    if (const auto spent = cost_field("Spent", unit.spent, {.may_block = false})) {
        set_member(editor, unit.id, &Unit::spent, *spent);
    }
    tooltip("Points already used this turn.");
    constexpr float label_width = 104;
    RareControls rare{editor, "More unit rules"};
    if (rare.shows("points", rare.used().points)) {
        row("This turn");
        if (const auto input = optional_cost_field(
                "Points this turn", unit.points.value_or(mover.move),
                {.may_block = false, .may_clear = true, .faint = !unit.points})) {
            set_member(editor, unit.id, &Unit::points, input->cost);
        }
        tooltip("Points for the first turn only, in place of the move. They may be more.");
    }
    draw_attacks(editor, unit, {mover.attack, mover.attacks}, rare, label_width);
    draw_size(editor, unit, mover.body().size, rare, label_width);
    if (rare.shows("tags", rare.used().tags)) {
        row("Own tags");
        if (const auto tags = tags_field("Unit tags", unit.tags, "large, flying")) {
            set_member(editor, unit.id, &Unit::tags, *tags);
        }
        tooltip("Besides its profile's. Links and the Passing page tell units apart by them.");
    }
    if (bool zoc = unit.zoc; checkbox("Has a zone of control", zoc)) {
        set_member(editor, unit.id, &Unit::zoc, zoc);
    }
    if (bool hidden = unit.hidden;
        rare.shows("hidden", rare.used().hidden) && checkbox("Hidden from its enemies", hidden)) {
        set_member(editor, unit.id, &Unit::hidden, hidden);
    }
    rare.draw_switch();
}

void draw_unit_details(Editor& editor, const Snapshot& snapshot, const Unit& unit) {
    const Scope scope{unit.id.text()};
    row("Name");
    if (const auto name = text_field("Unit name", unit.id.text())) {
        rename(editor, unit.id, *name);
    }
    row("Team");
    if (const auto team =
            id_field("Unit team", unit.team, snapshot.scenario().occupancy.team_ids())) {
        set_member(editor, unit.id, &Unit::team, *team);
    }
    row("Profile");
    if (const auto profile = id_field("Unit profile", unit.profile, snapshot.scenario().profiles)) {
        set_member(editor, unit.id, &Unit::profile, *profile);
    }
    draw_unit_overrides(editor, unit, snapshot.mover(unit.id));
}

} // namespace

void draw_mover_summary(Editor& editor) {
    constexpr std::int32_t most_turns = 12;
    const editor::Picture& picture = editor.picture();
    const std::optional<Mover> mover = render::mover_of(picture.snapshot, picture.view);
    if (mover) {
        draw_mover_name(picture);
    } else {
        ImGui::AlignTextToFramePadding();
        text(editor.scenario().occupancy.units.empty() ? "No units: press U, or Q to probe"
                                                       : "Click a unit to see its range",
             colors().faint);
    }
    Turn& last_turn = editor.tab().view.last_turn;
    align_right(px(82));
    row("Turns", 46);
    last_turn.number =
        whole_field("Turns", last_turn.number, 1, most_turns).value_or(last_turn.number);
    tooltip("How many turns ahead the range looks.");
    const DisabledIf nobody{!mover};
    draw_move_slider(editor, mover);
}

void draw_unit_page(Editor& editor) {
    const Snapshot snapshot = editor.document().snapshot();
    const Occupancy& occupancy = snapshot.scenario().occupancy;
    editor::Tab& tab = editor.tab();
    if (const Object* object = tab.selected_object_entry()) {
        draw_object_details(editor, Object{*object});
    }
    const auto* id = std::get_if<UnitId>(&tab.view.who);
    if (const Unit* unit = id == nullptr ? nullptr : find_by_id(occupancy.units, *id)) {
        draw_unit_details(editor, snapshot, *unit);
    } else {
        note("Select a unit or an object to edit it here.");
    }
    ImGui::Separator();
    std::vector<TeamId> teams = occupancy.team_ids();
    teams.insert(teams.begin(), TeamId{});
    const auto label_of = [](const TeamId& team) {
        return team.empty() ? "All of its enemies" : team.text();
    };
    row("Danger from");
    if (const auto chosen =
            choice_field("Danger from", label_of(tab.view.danger_team), teams.size(),
                         [&](std::size_t position) { return label_of(teams[position]); })) {
        tab.view.danger_team = teams[*chosen];
        tab.view.overlays.set(render::Overlay::danger, true);
    }
}

} // namespace rangelab::ui
