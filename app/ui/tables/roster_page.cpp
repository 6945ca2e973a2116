#include "ui/tables/roster_page.hpp"

#include "render/marks.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/list_rows.hpp"
#include "ui/kit/region.hpp"
#include <rangelab/base/text.hpp>

namespace rangelab::ui {
namespace {

void draw_roster_rows(editor::UnitRoster& roster, const Occupancy& occupancy) {
    const std::vector<const Unit*> units = roster.listed();
    if (units.empty()) {
        note(occupancy.units.empty()
                 ? "There are no units yet. Press U and click the map to place one."
                 : "No unit's name, team or profile matches.");
        return;
    }
    const render::TeamColors team_colors{occupancy};
    const std::optional<std::size_t> clicked = list_rows(units.size(), [&](std::size_t position) {
        const Unit& unit = *units[position];
        return ListRow{.landmark = "roster " + unit.id.text(),
                       .label = unit.id.text(),
                       .detail = unit.team.text() + ' ' + unit.profile.text(),
                       .aside = to_string(unit.at),
                       .selected = roster.is_chosen(unit.id),
                       .draw_mark = [&](render::DrawList& list, float side) {
                           render::draw_token(list, {side / 2, side / 2}, side,
                                              {team_colors[unit.team], unit.profile});
                       }};
    });
    if (clicked) {
        roster.click(units[*clicked]->id, context().modifiers);
    }
}

void draw_roster_commands(editor::Editor& editor, editor::UnitRoster& roster,
                          const Scenario& scenario) {
    const std::size_t count = roster.chosen().size();
    const DisabledIf disabled{count == 0};
    ImGui::AlignTextToFramePadding();
    text(std::to_string(count) + " chosen", colors().faint);
    ImGui::SameLine(px(84));
    const float width = std::max(
        px(24), (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetFrameHeight() - px(20)) / 2);
    const auto choose_from = [&](std::string_view name, const auto& ids, auto member) {
        ImGui::SetNextItemWidth(width);
        if (const auto chosen = choice_field(name, name, ids.size(),
                                             [&](std::size_t i) { return ids[i].text(); })) {
            roster.change_chosen(std::string{name} + " of " + base::counted(count, "unit"),
                                 [&](Unit& unit) { unit.*member = ids[*chosen]; });
        }
        ImGui::SameLine(0, px(4));
    };
    std::vector<ProfileId> profiles(scenario.profiles.size());
    std::ranges::transform(scenario.profiles, profiles.begin(), &Profile::id);
    choose_from("Team", scenario.occupancy.team_ids(), &Unit::team);
    choose_from("Profile", profiles, &Unit::profile);
    action_icon(editor, "unit.duplicate");
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::trash, "Delete the chosen units")) {
        roster.delete_chosen();
    }
}

} // namespace

void draw_roster_page(editor::UnitRoster& roster) {
    editor::Editor& editor = roster.editor();
    const Snapshot snapshot = editor.document().snapshot();
    ImGui::SetNextItemWidth(-px(52));
    live_text_field("Find units", roster.query(), "Find by name, team or profile");
    ImGui::SameLine();
    if (button("All", -1)) {
        roster.choose_all_listed();
    }
    tooltip("Choose all that are listed",
            with_key_names("Ctrl+click adds one unit, and Shift+click a run of them."));
    scrolling("units", -ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y,
              [&] { draw_roster_rows(roster, snapshot.scenario().occupancy); });
    draw_roster_commands(editor, roster, snapshot.scenario());
}

} // namespace rangelab::ui
