#pragma once

#include "editor/tables/table_edits.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tables/rare_controls.hpp"

/// The rows that units and profiles have in common. `Entry` is either.
namespace rangelab::ui {

template <class Kind>
std::optional<std::vector<Id<Kind>>>
tags_field(std::string_view name, const std::vector<Id<Kind>>& tags, std::string_view hint) {
    const std::optional<std::string> typed = text_field(name, editor::tag_list(tags), hint);
    return typed ? std::optional{editor::parse_tag_list<Kind>(*typed)} : std::nullopt;
}

/// What the entry has, of its own or not.
struct Armament {
    AttackRange attack;
    std::optional<std::vector<Attack>> attacks;
};

template <class Entry>
void draw_attacks(Editor& editor, const Entry& entry, const Armament& shown, RareControls& rare,
                  float label_width);

template <class Entry>
void draw_size(Editor& editor, const Entry& entry, std::int32_t shown, RareControls& rare,
               float label_width);

} // namespace rangelab::ui
