#include "ui/kit/fields.hpp"

#include "editor/session/typed_cost.hpp"
#include "ui/kit/imgui_compat.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace rangelab::ui {
namespace {

std::string hidden_label(std::string_view name) {
    return "##" + literal(name);
}

/// A dialog's fields are its own affair, unless they are `draft_field`s.
void note_typing(std::string_view name, const std::string& typed, std::string_view current) {
    if (typed != current && !context().dialog_shown) {
        context().typing.emplace(name, typed);
    }
}

/// Call it before a text field. True if the field is about to take the keyboard.
bool offer_keyboard(ImGuiID field) {
    const bool is_wanted = context().wants_keyboard == field;
    if (is_wanted) {
        ImGui::SetKeyboardFocusHere();
    }
    return is_wanted;
}

/// Call it after a field, which lets Tab reach it.
void add_tab_stop(ImGuiID field, bool has_keyboard) {
    Context& own = context();
    if (has_keyboard && own.wants_keyboard == field) {
        own.wants_keyboard.reset();
    }
    if (!is_drawing_disabled()) {
        own.tab_stops.push_back({field, outermost_window(), has_keyboard, is_drawing_popup()});
    }
}

void input_line(std::string_view name, std::string& value, std::string_view hint) {
    const std::string label = hidden_label(name);
    const ImGuiID id = ImGui::GetID(label.c_str());
    offer_keyboard(id);
    ImGui::InputTextWithHint(label.c_str(), literal(hint).c_str(), &value,
                             ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
    add_tab_stop(id, ImGui::IsItemActive());
}

double steps_in(float pixels) {
    return std::round(pixels / px(12));
}

/// What a number field was given: how many pixels it is dragged from `value_at_press`, or text.
using NumberInput = std::variant<std::monostate, float, std::string>;

struct NumberFace {
    std::string shown;
    std::string editable;
    double value = 0;
    bool faint = false;
};

NumberInput type_number(std::string_view name, const NumberFace& face, ImGuiID id) {
    Context& own = context();
    const bool starting = offer_keyboard(id);
    std::string& draft = own.drafts.try_emplace(id, face.editable).first->second;
    ImGui::InputText("##typed", &draft, ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
    add_tab_stop(id, ImGui::IsItemActive());
    if (ImGui::IsItemActive()) {
        note_typing(name, draft, face.editable);
    } else if (!starting) {
        std::string typed = std::move(own.drafts.extract(id).mapped());
        if (ImGui::IsItemDeactivated() && typed != face.editable) {
            return typed;
        }
    }
    return {};
}

NumberInput drag_number(std::string_view name, const NumberFace& face, ImGuiID id, float width) {
    Context& own = context();
    ImGui::PushStyleColor(ImGuiCol_Button, packed(colors().field));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(face.faint ? colors().faint : colors().text));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    const bool clicked = ImGui::Button((face.shown + "###dragged").c_str(), {width, 0});
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor(2);
    mark(name);
    add_tab_stop(id, false);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    if (ImGui::IsItemActivated()) {
        own.value_at_press = face.value;
    }
    const float threshold = px(4);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, threshold)) {
        return ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, threshold).x;
    }
    if (clicked &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < threshold * threshold) {
        own.wants_keyboard = id;
        await_keyboard();
    }
    return {};
}

NumberInput number_field(std::string_view name, const NumberFace& face) {
    const float width = ImGui::CalcItemWidth();
    const Scope scope{name};
    const ImGuiID id = ImGui::GetID("number");
    return context().drafts.contains(id) || context().wants_keyboard == id
               ? type_number(name, face, id)
               : drag_number(name, face, id, width);
}

double start_of_drag(std::optional<Cost> cost) {
    constexpr double dragged_from_blocked = 6;
    return cost == Cost::blocked() ? dragged_from_blocked
                                   : cost.value_or(Cost::points(1)).to_double();
}

Cost cost_after_drag(double start, float pixels, Cost least) {
    const double step = context().modifiers.shift ? 0.1 : 0.5;
    const Cost floor = least == Cost{} ? Cost{} : std::max(least, Cost::nearest(step));
    return std::max(Cost::nearest(start + steps_in(pixels) * step), floor);
}

std::optional<CostInput> typed_input(const std::string& typed, const CostField& options) {
    if (base::trimmed(typed).empty() && options.may_clear) {
        return CostInput{};
    }
    try {
        return CostInput{editor::read_typed_cost(typed, {options.least, options.may_block})};
    } catch (const Error& error) {
        context().complaint = error.what();
        return std::nullopt;
    }
}

} // namespace

std::optional<std::string> text_field(std::string_view name, std::string_view current,
                                      std::string_view hint) {
    const ImGuiID id = ImGui::GetID(hidden_label(name).c_str());
    // The draft outlives the frame, since it is needed after the field has let go of it.
    std::map<ImGuiID, std::string>& drafts = context().drafts;
    const auto draft = drafts.extract(id);
    std::string typed = draft ? draft.mapped() : std::string{current};
    input_line(name, typed, hint);
    if (ImGui::IsItemActive()) {
        note_typing(name, typed, current);
        drafts[id] = std::move(typed);
        return std::nullopt;
    }
    return ImGui::IsItemDeactivated() && typed != current ? std::optional{std::move(typed)}
                                                          : std::nullopt;
}

bool live_text_field(std::string_view name, std::string& value, std::string_view hint) {
    input_line(name, value, hint);
    return ImGui::IsItemDeactivated() && struck(editor::Key::enter);
}

bool draft_field(std::string_view name, std::string& value, std::string_view hint) {
    const bool entered = live_text_field(name, value, hint);
    std::map<std::string, std::string>& edited = context().dialog_typing;
    if (ImGui::IsItemEdited()) {
        edited[std::string{name}] = value;
    }
    if (const auto found = edited.find(std::string{name}); found != edited.end()) {
        context().typing.insert(*found);
    }
    return entered;
}

void await_keyboard() {
    context().frames_to_focus = 4;
}

void focus_next_field() {
    ImGui::SetKeyboardFocusHere();
    await_keyboard();
}

void focus_first_field() {
    if (ImGui::IsWindowAppearing()) {
        focus_next_field();
    }
}

void tab_to_field(bool backwards) {
    Context& own = context();
    std::vector<TabStop> stops = own.tab_stops;
    auto current = std::ranges::find(stops, true, &TabStop::has_keyboard);
    const auto topmost = std::find_if(stops.rbegin(), stops.rend(),
                                      [](const TabStop& stop) { return stop.in_popup; });
    if (current == stops.end() && topmost == stops.rend()) {
        return;
    }
    const ImGuiID window = current == stops.end() ? topmost->window : current->window;
    std::erase_if(stops, [&](const TabStop& stop) { return stop.window != window; });
    if (backwards) {
        std::ranges::reverse(stops);
    }
    current = std::ranges::find(stops, true, &TabStop::has_keyboard);
    const bool wraps = current == stops.end() || std::next(current) == stops.end();
    const TabStop next = wraps ? stops.front() : *std::next(current);
    release_active_widget(); // The field hands its text over as it is drawn.
    if (!next.has_keyboard) {
        own.wants_keyboard = next.field;
        await_keyboard();
    }
}

bool is_form_entered() {
    if (!struck(editor::Key::enter)) {
        return false;
    }
    context()
        .keystrokes.clear(); // Or the dialog's first button would take it, whatever was refused.
    return context().complaint.empty();
}

bool confirm_form(std::string_view confirm, bool& open) {
    const bool entered = is_form_entered();
    const bool clicked = confirm_or_cancel(confirm, open);
    open = open && !entered;
    return entered || clicked;
}

std::optional<CostInput> optional_cost_field(std::string_view name, std::optional<Cost> current,
                                             const CostField& options) {
    const std::string words = current ? to_string(*current) : "";
    const NumberInput input =
        number_field(name, {current == Cost::blocked() ? std::string{icon::ban} : words, words,
                            start_of_drag(current), options.faint});
    if (const float* pixels = std::get_if<float>(&input)) {
        const Cost cost = cost_after_drag(context().value_at_press, *pixels, options.least);
        return cost == current ? std::nullopt : std::optional{CostInput{cost}};
    }
    const std::string* typed = std::get_if<std::string>(&input);
    return typed == nullptr ? std::nullopt : typed_input(*typed, options);
}

Cost dragged_cost(std::optional<Cost> at_press, float pixels, Cost least) {
    return cost_after_drag(start_of_drag(at_press), pixels, least);
}

std::optional<Cost> cost_field(std::string_view name, Cost current, const CostField& options) {
    const std::optional<CostInput> input = optional_cost_field(name, current, options);
    return input ? input->cost : std::nullopt;
}

std::optional<std::int32_t> whole_field(std::string_view name, std::int32_t current,
                                        std::int32_t least, std::int32_t most) {
    const std::string words = std::to_string(current);
    const NumberInput input = number_field(name, {words, words, static_cast<double>(current)});
    std::int32_t value = current;
    if (const float* pixels = std::get_if<float>(&input)) {
        value = static_cast<std::int32_t>(
            std::clamp<double>(context().value_at_press + steps_in(*pixels), least, most));
    } else if (const std::string* typed = std::get_if<std::string>(&input)) {
        const auto number = base::parse_whole<std::int32_t>(base::trimmed(*typed));
        value = number.value_or(current);
        if (!number || value < least || value > most) {
            context().complaint = "expected a whole number from " + std::to_string(least) + " to " +
                                  std::to_string(most);
            return std::nullopt;
        }
    }
    return value == current ? std::nullopt : std::optional{value};
}

std::optional<Cost> cost_slider(std::string_view name, Cost current, Cost most) {
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    const render::Point size{std::max(px(32), ImGui::CalcItemWidth()), ImGui::GetFrameHeight()};
    ImGui::InvisibleButton(hidden_label(name).c_str(), to_imgui(size));
    mark(name);
    // The scale may follow the value, but must hold still under the pointer.
    if (ImGui::IsItemActivated()) {
        context().value_at_press = most.to_double();
    }
    const double end =
        std::max(1.0, ImGui::IsItemActive() ? context().value_at_press : most.to_double());
    const float radius = px(7);
    const render::Point left = corner + render::Point{radius, size.y / 2};
    const render::Point right = corner + render::Point{size.x - radius, size.y / 2};
    Cost value = current;
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const double share =
            std::clamp((ImGui::GetMousePos().x - left.x) / (right.x - left.x), 0.0F, 1.0F);
        value = Cost::nearest(std::round(share * end * 2) / 2);
    }
    const render::Point knob =
        between(left, right, static_cast<float>(std::min(1.0, value.to_double() / end)));
    const render::Point half_track{0, px(2)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(left - half_track), to_imgui(right + half_track),
                       ImGui::GetColorU32(ImGuiCol_Button), px(2));
    list.AddRectFilled(to_imgui(left - half_track), to_imgui(knob + half_track),
                       ImGui::GetColorU32(ImGuiCol_SliderGrab), px(2));
    list.AddCircleFilled(to_imgui(knob), radius, ImGui::GetColorU32(ImGuiCol_SliderGrab));
    list.AddCircleFilled(to_imgui(knob), radius - px(ImGui::IsItemHovered() ? 2.0F : 3.0F),
                         packed(render::white));
    return value == current ? std::nullopt : std::optional{value};
}

std::optional<Color> color_field(std::string_view name, Color current) {
    const ImVec4 start = ImGui::ColorConvertU32ToFloat4(packed(render::opaque(current)));
    std::array channels{start.x, start.y, start.z};
    const bool changed =
        ImGui::ColorEdit3(hidden_label(name).c_str(), channels.data(),
                          ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    mark(name);
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
    };
    return changed ? std::optional{Color{byte(channels[0]), byte(channels[1]), byte(channels[2])}}
                   : std::nullopt;
}

std::optional<std::size_t> choice_field(std::string_view name, std::string_view current,
                                        std::size_t count,
                                        const std::function<std::string(std::size_t)>& label_of) {
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    const float width = ImGui::CalcItemWidth();
    const float arrow = px(20);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::string shown =
        literal(elided(current, width - arrow - ImGui::GetStyle().FramePadding.x));
    const bool open =
        ImGui::BeginCombo(hidden_label(name).c_str(), shown.c_str(),
                          ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    list.AddText(to_imgui(corner + render::Point{width - arrow, ImGui::GetStyle().FramePadding.y}),
                 ImGui::GetColorU32(ImGuiCol_TextDisabled), icon::caret_down.data(),
                 icon::caret_down.data() + icon::caret_down.size());
    if (!open) {
        mark(name);
        return std::nullopt;
    }
    std::optional<std::size_t> chosen;
    for (std::size_t position = 0; position < count; ++position) {
        const Scope scope{position};
        const std::string label = label_of(position);
        chosen = selectable(label, label == current) ? position : chosen;
    }
    ImGui::EndCombo();
    return chosen;
}

std::optional<Grid> grid_field(std::string_view name, Grid current) {
    return enum_field(name, current, edits::plain_grid_names());
}

} // namespace rangelab::ui
