#include "ui/tables/crossings_page.hpp"

#include "editor/tables/crossings.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tables/rules_page.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

void draw_ground_field(const std::string& name, GroundName& ground,
                       const std::vector<GroundName>& names, float width) {
    const auto label_of = [](const GroundName& each) {
        return each.empty() ? "any ground" : each.text();
    };
    ImGui::SetNextItemWidth(width);
    if (const auto chosen = choice_field(name, label_of(ground), names.size(),
                                         [&](std::size_t at) { return label_of(names[at]); })) {
        ground = names[*chosen];
    }
}

void draw_crossing(Transition& crossing, std::size_t number, const std::vector<GroundName>& names) {
    const float width = std::max(px(40), (ImGui::GetContentRegionAvail().x - px(96)) / 2);
    row("From", 44);
    draw_ground_field(fmt::format("Crossing {} from", number), crossing.from, names, width);
    ImGui::SameLine();
    text("onto", colors().faint);
    ImGui::SameLine();
    draw_ground_field(fmt::format("Crossing {} onto", number), crossing.to, names, -1);
    row("Costs", 44);
    ImGui::SetNextItemWidth(px(56));
    if (const auto input =
            optional_cost_field(fmt::format("Crossing {} cost", number), crossing.cost,
                                {.least = Cost::from_ticks(1), .may_clear = true})) {
        crossing.cost = input->cost;
    }
    tooltip("In place of the terrain's cost",
            "\"-\" blocks the step; nothing leaves the cost as it is.");
    ImGui::SameLine();
    checkbox("Ends the move", crossing.ends_move);
}

} // namespace

void draw_crossings_page(Editor& editor) {
    const ProfileId owner = draw_rule_owner(editor);
    const std::vector<GroundName> names = editor::ground_names(editor.scenario());
    const std::vector<Transition> before = editor::transitions_of(editor.scenario(), owner);
    std::vector<Transition> list = before;
    for (std::size_t position = 0; position < list.size(); ++position) {
        const Scope scope{position};
        ImGui::Separator();
        draw_crossing(list[position], position + 1, names);
        align_right(2 * ImGui::GetFrameHeight() + px(2));
        if (const DisabledIf first{position == 0};
            icon_button(icon::up, fmt::format("Try crossing {} earlier", position + 1))) {
            std::swap(list[position], list[position - 1]);
        }
        ImGui::SameLine(0, px(2));
        if (icon_button(icon::trash, fmt::format("Remove crossing {}", position + 1))) {
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(position));
        }
    }
    if (button("Add a crossing", -1)) {
        list.push_back(editor::new_transition(editor.tab()));
    }
    note("A road that is cheap only from another road, a moat that ends the move, a price for "
         "embarking. The first line that fits a step counts, a profile's before the map's.");
    if (list != before) {
        editor::set_transitions(editor, owner, list);
    }
    if (owner.empty()) {
        draw_crossings_standing(editor);
    }
}

} // namespace rangelab::ui
