#include "ui/kit/fields.hpp"

#include "ui/kit/imgui_compat.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <imgui_stdlib.h>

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

/// What a number field was given: a place that it was dragged to, or text.
using NumberInput = std::variant<std::monostate, double, std::string>;

struct NumberFace {
    std::string shown;
    std::string editable;
    double value = 0;
    double step = 1; ///< For each few pixels of dragging.
    bool faint = false;
    std::optional<render::Rgba> fill{};
};

NumberInput type_number(std::string_view name, const NumberFace& face, ImGuiID id) {
    Context& own = context();
    const bool starting = own.wants_keyboard == id;
    if (starting) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::InputText("##typed", &own.drafts[id], ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
    if (ImGui::IsItemActive()) {
        own.wants_keyboard = starting ? std::nullopt : own.wants_keyboard;
        note_typing(name, own.drafts[id], face.editable);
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
    ImGui::PushStyleColor(ImGuiCol_Button, packed(face.fill.value_or(colors().field)));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(face.faint ? colors().faint : colors().text));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize,
                        face.fill && context().look.theme == render::Theme::dark ? 0.0F : 1.0F);
    const bool clicked = ImGui::Button((face.shown + "###dragged").c_str(), {width, 0});
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor(2);
    mark(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    if (ImGui::IsItemActivated()) {
        own.value_at_press = face.value;
    }
    const float threshold = px(4);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, threshold)) {
        const double steps =
            std::round(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, threshold).x / px(12));
        return own.value_at_press + steps * face.step;
    }
    if (clicked &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < threshold * threshold) {
        own.drafts[id] = face.editable;
        own.wants_keyboard = id;
        await_keyboard();
    }
    return {};
}

NumberInput number_field(std::string_view name, const NumberFace& face) {
    const float width = ImGui::CalcItemWidth();
    const Scope scope{name};
    const ImGuiID id = ImGui::GetID("number");
    return context().drafts.contains(id) ? type_number(name, face, id)
                                         : drag_number(name, face, id, width);
}

std::optional<CostInput> read_typed_cost(std::string typed, const CostField& options) {
    std::erase(typed, ' ');
    std::ranges::replace(typed, ',', '.');
    if (typed.empty() && options.may_clear) {
        return CostInput{};
    }
    try {
        const Cost cost = typed == "-" || typed == "x" ? Cost::blocked() : Cost::parse(typed);
        if (cost < options.least || (!cost.is_finite() && !options.may_block)) {
            throw Error{options.least == Cost::from_ticks(1)
                            ? "expected a number above 0"
                            : "expected a number from " + to_string(options.least)};
        }
        return CostInput{cost};
    } catch (const Error& error) {
        context().complaint = error.what();
        return std::nullopt;
    }
}

} // namespace

std::optional<std::string> text_field(std::string_view name, std::string_view current,
                                      std::string_view hint) {
    const std::string label = hidden_label(name);
    const ImGuiID id = ImGui::GetID(label.c_str());
    // The draft outlives the frame, since it is needed after the field has let go of it.
    std::map<ImGuiID, std::string>& drafts = context().drafts;
    const auto draft = drafts.extract(id);
    std::string typed = draft ? draft.mapped() : std::string{current};
    ImGui::InputTextWithHint(label.c_str(), literal(hint).c_str(), &typed,
                             ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
    if (ImGui::IsItemActive()) {
        note_typing(name, typed, current);
        drafts[id] = std::move(typed);
        return std::nullopt;
    }
    return ImGui::IsItemDeactivated() && typed != current ? std::optional{std::move(typed)}
                                                          : std::nullopt;
}

bool live_text_field(std::string_view name, std::string& value, std::string_view hint) {
    ImGui::InputTextWithHint(hidden_label(name).c_str(), literal(hint).c_str(), &value,
                             ImGuiInputTextFlags_AutoSelectAll);
    mark(name);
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

std::optional<CostInput> optional_cost_field(std::string_view name, std::optional<Cost> current,
                                             const CostField& options) {
    constexpr double dragged_from_blocked = 6;
    const bool blocked = current == Cost::blocked();
    const std::string words = current ? to_string(*current) : "";
    const double step = context().modifiers.shift ? 0.1 : 0.5;
    const NumberInput input = number_field(
        name, {blocked ? std::string{icon::ban} : words, words,
               blocked ? dragged_from_blocked : current.value_or(Cost::points(1)).to_double(), step,
               options.faint, options.fill});
    if (const double* dragged = std::get_if<double>(&input)) {
        const Cost floor =
            options.least == Cost{} ? Cost{} : std::max(options.least, Cost::nearest(step));
        const Cost cost = std::max(Cost::nearest(*dragged), floor);
        return cost == current ? std::nullopt : std::optional{CostInput{cost}};
    }
    const std::string* typed = std::get_if<std::string>(&input);
    return typed == nullptr ? std::nullopt : read_typed_cost(*typed, options);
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
    if (const double* dragged = std::get_if<double>(&input)) {
        value = static_cast<std::int32_t>(std::clamp<double>(*dragged, least, most));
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
