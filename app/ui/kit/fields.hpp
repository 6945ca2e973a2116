#pragma once

#include "ui/kit/widgets.hpp"

#include <rangelab/board/cost.hpp>

/// Widgets that show a value and return a new one when the user gives it. `name` is the landmark,
/// and is not shown: put a `row` before it. Each is as wide as `ImGui::SetNextItemWidth` says.
namespace rangelab::ui {

/// The text, once the user leaves the field or presses Enter.
std::optional<std::string> text_field(std::string_view name, std::string_view current,
                                      std::string_view hint = {});
/// Edits `value` as it is typed. True on Enter.
bool live_text_field(std::string_view name, std::string& value, std::string_view hint = {});
/// The same for a dialog's text that is meant for the map. Once edited, it counts as unsaved work.
bool draft_field(std::string_view name, std::string& value, std::string_view hint = {});

/// Holds input back until a field has the keyboard, so that a slow frame loses no key.
void await_keyboard();
/// Gives the keyboard to the next field that is drawn.
void focus_next_field();
/// The same, as a dialog opens.
void focus_first_field();
/// Gives it to the next field of the same panel or dialog, going round. If no field has it, that
/// is the first one of the topmost popup. Call it before any field is drawn.
void tab_to_field(bool backwards);
/// Whether Enter was struck, and no field refused its text. Call it after a dialog's fields.
bool is_form_entered();
/// `confirm_or_cancel`, where Enter confirms from inside a field too.
bool confirm_form(std::string_view confirm, bool& open);

/// Numbers are dragged sideways (with Shift, finely), or clicked and typed.
struct CostField {
    Cost least{};
    bool may_block = true;  ///< Takes "-", "x" or "blocked".
    bool may_clear = false; ///< Takes empty text.
    bool faint = false;     ///< Shows the value as one that is inherited.
};
struct CostInput {
    std::optional<Cost> cost; ///< None if it was cleared.
};
std::optional<CostInput> optional_cost_field(std::string_view name, std::optional<Cost> current,
                                             const CostField& options);
/// What a cost becomes when it is dragged so many pixels to the right.
Cost dragged_cost(std::optional<Cost> at_press, float pixels, Cost least);
std::optional<Cost> cost_field(std::string_view name, Cost current, const CostField& options = {});
std::optional<std::int32_t> whole_field(std::string_view name, std::int32_t current,
                                        std::int32_t least, std::int32_t most);

/// From 0 to `most`, in halves.
std::optional<Cost> cost_slider(std::string_view name, Cost current, Cost most);

/// A swatch that opens a colour picker.
std::optional<Color> color_field(std::string_view name, Color current);

/// A drop-down list. `label_of` gives the label at each position below `count`.
std::optional<std::size_t> choice_field(std::string_view name, std::string_view current,
                                        std::size_t count,
                                        const std::function<std::string(std::size_t)>& label_of);

/// The id of one entry of a table (profiles, terrains...), or one of a list of ids.
template <class Table, class Kind>
std::optional<Id<Kind>> id_field(std::string_view name, const Id<Kind>& current,
                                 const Table& table) {
    const auto id_at = [&](std::size_t position) -> const Id<Kind>& {
        if constexpr (requires { table[position].id; }) {
            return table[position].id;
        } else {
            return table[position];
        }
    };
    const auto label_of = [](const Id<Kind>& id) { return id.empty() ? "(none)" : id.text(); };
    const auto chosen =
        choice_field(name, label_of(current), table.size(),
                     [&](std::size_t position) { return label_of(id_at(position)); });
    return chosen ? std::optional{id_at(*chosen)} : std::nullopt;
}

/// One value of an enum that counts from 0, with a label for each.
template <class Enum>
std::optional<Enum> enum_field(std::string_view name, Enum current,
                               std::span<const std::string_view> labels) {
    const auto chosen =
        choice_field(name, labels[static_cast<std::size_t>(current)], labels.size(),
                     [&](std::size_t position) { return std::string{labels[position]}; });
    return chosen ? std::optional{static_cast<Enum>(*chosen)} : std::nullopt;
}

std::optional<Grid> grid_field(std::string_view name, Grid current);

} // namespace rangelab::ui
