#include "ui/tables/mover_fields.hpp"

#include <rangelab/board/limits.hpp>

namespace rangelab::ui {
namespace {

std::optional<AttackRange> attack_fields(AttackRange current) {
    AttackRange range = current;
    ImGui::SetNextItemWidth(px(48));
    if (const auto least =
            whole_field("Least attack distance", range.min, 0, limits::attack_distance)) {
        range = {*least, std::max(*least, range.max)};
    }
    ImGui::SameLine();
    text("to", colors().faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(48));
    if (const auto most =
            whole_field("Greatest attack distance", range.max, 0, limits::attack_distance)) {
        range = {std::min(range.min, *most), *most};
    }
    return range == current ? std::nullopt : std::optional{range};
}

void draw_attack_needs(Cost& needs) {
    constexpr std::array<std::string_view, 3> labels{"After any move", "With points left",
                                                     "Only before moving"};
    const std::array values{Cost{}, Cost::points(1), Attack::all_points};
    const std::size_t kind = needs == values[0] ? 0 : needs == values[2] ? 2 : 1;
    ImGui::SetNextItemWidth(kind == 1 ? -px(46) : -1);
    const std::optional<std::size_t> chosen = enum_field("Attack is made", kind, labels);
    if (kind == 1) {
        ImGui::SameLine(0, px(4));
        ImGui::SetNextItemWidth(-1);
        needs =
            cost_field("Points needed", needs, {.least = Cost::from_ticks(1), .may_block = false})
                .value_or(needs);
    }
    if (chosen && chosen != kind) {
        needs = values.at(*chosen);
    }
}

void draw_attack_list(std::vector<Attack>& attacks, float label_width) {
    for (std::size_t position = 0; position < attacks.size(); ++position) {
        const Scope scope{position};
        Attack& attack = attacks[position];
        const std::string name = "Attack " + std::to_string(position + 1);
        row(name, label_width);
        attack.range = attack_fields(attack.range).value_or(attack.range);
        ImGui::SameLine();
        const bool removed = icon_button(icon::trash, "Remove " + base::lower_case(name));
        row("", label_width);
        draw_attack_needs(attack.needs);
        if (removed) {
            attacks.erase(attacks.begin() + static_cast<std::ptrdiff_t>(position));
        }
    }
    row(attacks.empty() ? "No attack" : "", label_width);
    if (button("Add an attack")) {
        attacks.emplace_back();
    }
}

} // namespace

template <class Entry>
void draw_attacks(Editor& editor, const Entry& entry, const Armament& shown, RareControls& rare,
                  float label_width) {
    const auto arm = [&](std::optional<AttackRange> one, std::optional<std::vector<Attack>> list) {
        set_member(editor, entry.id, &Entry::attack, one);
        set_member(editor, entry.id, &Entry::attacks, std::move(list));
    };
    if (shown.attacks) {
        std::vector<Attack> attacks = *shown.attacks;
        draw_attack_list(attacks, label_width);
        if (attacks != shown.attacks) {
            arm(std::nullopt, std::move(attacks));
        }
    } else {
        row("Attack", label_width);
        if (const auto attack = attack_fields(shown.attack)) {
            arm(attack, std::nullopt);
        }
    }
    constexpr bool is_unit = std::is_same_v<Entry, Unit>;
    if (entry.attacks || (is_unit && entry.attack)) {
        ImGui::SameLine();
        if (icon_button(icon::undo,
                        is_unit ? "Use the profile's attack" : "Have no attacks of its own")) {
            arm(std::nullopt, std::nullopt);
        }
    }
    if (!shown.attacks && rare.shows("attacks", rare.used().attacks)) {
        row("", label_width);
        if (button("Attacks and points", -1)) {
            arm(std::nullopt, std::vector<Attack>{{shown.attack}});
        }
        tooltip("Several attacks, or one that needs points left or no move at all.");
    }
}

template <class Entry>
void draw_size(Editor& editor, const Entry& entry, std::int32_t shown, RareControls& rare,
               float label_width) {
    if (!rare.shows("size", rare.used().size)) {
        return;
    }
    row("Size", label_width);
    ImGui::SetNextItemWidth(px(48));
    if (const auto size = whole_field("Body size", shown, 1, limits::unit_size)) {
        set_member(editor, entry.id, &Entry::size, size);
    }
    tooltip(is_hex(editor.scenario().board.grid)
                ? "Rings of hexes that it covers, the middle one included."
                : "Cells along each side of its body.");
    if (entry.size) {
        ImGui::SameLine();
        if (icon_button(icon::undo, "Have no size of its own")) {
            set_member(editor, entry.id, &Entry::size, std::nullopt);
        }
    }
}

template void draw_attacks(Editor&, const Unit&, const Armament&, RareControls&, float);
template void draw_attacks(Editor&, const Profile&, const Armament&, RareControls&, float);
template void draw_size(Editor&, const Unit&, std::int32_t, RareControls&, float);
template void draw_size(Editor&, const Profile&, std::int32_t, RareControls&, float);

} // namespace rangelab::ui
