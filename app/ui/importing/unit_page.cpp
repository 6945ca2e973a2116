#include "ui/importing/mapping_pages.hpp"
#include "ui/kit/fields.hpp"

#include <rangelab/board/limits.hpp>

namespace rangelab::ui {
namespace {

void draw_unit_kind(const std::string& kind, io::ImportMapping& corrections) {
    constexpr std::string_view hint = "As the source says";
    constexpr float label = 64;
    const Scope scope{kind};
    io::UnitMapping unit =
        corrections.units.contains(kind) ? corrections.units[kind] : io::UnitMapping{};
    row("Team", label);
    unit.team =
        TeamId{text_field("team of " + kind, unit.team.text(), hint).value_or(unit.team.text())};
    row("Profile", label);
    unit.profile = ProfileId{
        text_field("profile of " + kind, unit.profile.text(), hint).value_or(unit.profile.text())};
    row("Move", label);
    if (const auto input = optional_cost_field("move of " + kind, unit.move,
                                               {.may_block = false, .may_clear = true})) {
        unit.move = input->cost;
    }
    row("Attack", label);
    const AttackRange attack = unit.attack.value_or(AttackRange{});
    const float width = std::floor(ImGui::CalcItemWidth() / 2) - px(2);
    ImGui::SetNextItemWidth(width);
    if (const auto least =
            whole_field("least attack of " + kind, attack.min, 0, limits::attack_distance)) {
        unit.attack = {*least, std::max(*least, attack.max)};
    }
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(width);
    if (const auto most =
            whole_field("most attack of " + kind, attack.max, 0, limits::attack_distance)) {
        unit.attack = {std::min(attack.min, *most), *most};
    }
    if (unit == io::UnitMapping{}) {
        corrections.units.erase(kind);
    } else {
        corrections.units[kind] = unit;
    }
}

} // namespace

void draw_unit_page(editor::ImportDraft& draft) {
    if (!draft.preview) {
        return;
    }
    bool has_units = false;
    const std::map<std::string, io::ObjectRole>& roles = draft.preview->mapping().objects;
    for (const auto& [kind, detail] : draft.outline.objects) {
        if (roles.contains(kind) && roles.at(kind) == io::ObjectRole::unit) {
            has_units = true;
            ImGui::Spacing();
            heading(kind);
            text(detail, colors().faint);
            draw_unit_kind(kind, draft.corrections);
        }
    }
    if (!has_units) {
        note("No kind of object is a unit. Choose some under Layers.");
    }
}

} // namespace rangelab::ui
