#include "ui/kit/widgets.hpp"

#include "editor/session/editor.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/submit.hpp"

namespace rangelab::ui {
namespace {

/// `label` is in Dear ImGui's form.
bool tinted_button(const std::string& label, ImVec2 size, render::Rgba fill, render::Rgba ink) {
    const render::Rgba hovered =
        fill.alpha == 0 ? colors().raised : mix(fill, colors().text, 0.12F);
    ImGui::PushStyleColor(ImGuiCol_Button, packed(fill));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(hovered));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(ink));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    const bool clicked = ImGui::Button(label.c_str(), size);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(3);
    return clicked;
}

bool flat_icon(std::string_view glyph, std::string_view name, bool active, ImVec2 size) {
    const Scope scope{name};
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    const bool clicked = tinted_button(
        std::string{glyph} + "###icon", size, active ? colors().accent : render::Rgba{},
        active ? render::white : mix(colors().text, colors().faint, 0.4F));
    ImGui::PopStyleVar();
    mark(name);
    return clicked;
}

void action_tooltip(const editor::Action& action) {
    const std::string keys = with_key_names(action.shortcut_text());
    tooltip(keys.empty() ? action.label : action.label + "  (" + keys + ")",
            with_key_names(action.help));
}

} // namespace

void mark(std::string_view name) {
    Context& own = context();
    if (!own.records_landmarks) {
        return;
    }
    const render::Box box{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
    const ImVec2 middle = to_imgui(box.centre());
    own.landmarks.push_back({std::string{name}, box,
                             ImGui::IsRectVisible(middle, {middle.x + 1, middle.y + 1}),
                             is_drawing_popup()});
    if (name == own.reveal) {
        ImGui::SetScrollHereY();
        ImGui::SetScrollHereX();
        own.reveal.clear();
    }
}

std::string literal(std::string_view words) {
    std::string label;
    for (const char letter : words) {
        if (letter == '#' && label.ends_with('#')) {
            label += "\u200b"; // A space of no width.
        }
        label += letter;
    }
    return label.empty() || label.ends_with('#') ? label + "\u200b" : label;
}

bool struck(editor::Key key, editor::Modifiers modifiers) {
    return std::ranges::count(context().keystrokes, editor::Shortcut{key, modifiers}) > 0;
}

std::string with_key_names(std::string words) {
    using Renaming = std::pair<std::string_view, std::string_view>;
    for (const auto& [usual, on_mac] : {Renaming{"Ctrl", "Cmd"}, {"Alt+", "Option+"}}) {
        while (context().has_command_key && words.find(usual) != std::string::npos) {
            words.replace(words.find(usual), usual.size(), on_mac);
        }
    }
    return words;
}

void text(std::string_view words) {
    // One call's letters must fit the 16-bit indices of a draw list.
    constexpr std::size_t most_bytes = 8000;
    const char* const first = words.empty() ? "" : words.data();
    ImGui::TextUnformatted(first, first + std::min(words.size(), most_bytes));
    mark(words);
}

void text(std::string_view words, render::Rgba color) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    text(words);
    ImGui::PopStyleColor();
}

void heading(std::string_view words) {
    push_font(context().fonts[1]);
    text(words);
    ImGui::PopFont();
}

void paragraph(std::string_view words) {
    paragraph(words, colors().text);
}

void paragraph(std::string_view words, render::Rgba color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void note(std::string_view words) {
    paragraph(words, colors().faint);
}

float text_width(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

std::string elided(std::string_view words, float width) {
    if (text_width(words) <= width) {
        return std::string{words};
    }
    return render::elide_text(words, std::max(width, 1.0F), ImGui::GetFontSize(),
                              render::Font::regular);
}

void tooltip(std::string_view words, std::string_view more) {
    constexpr double delay = 0.45;
    if (words.empty() || !is_item_under_pointer() || ImGui::IsAnyMouseDown()) {
        return;
    }
    Context& own = context();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImGuiID item =
        ImGui::GetID("tooltip") ^ static_cast<ImGuiID>(std::lround(corner.x * 4096 + corner.y));
    if (std::exchange(own.hovered_item, item) != item) {
        own.hovered_since = ImGui::GetTime();
    }
    if (ImGui::GetTime() < own.hovered_since + delay) {
        own.wants_frame = true;
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    if (!more.empty()) {
        text(more, colors().faint);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool button(std::string_view label, float width) {
    const bool clicked = ImGui::Button(literal(label).c_str(), {width, 0});
    mark(label);
    return clicked;
}

bool primary_button(std::string_view label, float width) {
    const bool clicked = tinted_button(literal(label), {width, 0}, colors().accent, render::white);
    mark(label);
    return clicked;
}

bool icon_button(std::string_view glyph, std::string_view name, bool active) {
    const bool clicked =
        flat_icon(glyph, name, active, {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    tooltip(name);
    return clicked;
}

float action_icon_width() {
    return ImGui::GetFrameHeight() + px(5);
}

void action_icon(editor::Editor& editor, std::string_view action_id) {
    const editor::Action& action = editor.actions()[action_id];
    const DisabledIf disabled{!action.is_enabled()};
    const ImVec2 size{action_icon_width(), ImGui::GetFrameHeight()};
    push_font(*std::ranges::find(context().fonts, render::Font::icons, &LoadedFont::face));
    const bool clicked = flat_icon(action.icon, action.id, action.is_checked(), size);
    ImGui::PopFont();
    action_tooltip(action);
    if (clicked) {
        editor.run(action);
    }
}

void action_button(editor::Editor& editor, std::string_view action_id, float width) {
    const editor::Action& action = editor.actions()[action_id];
    const DisabledIf disabled{!action.is_enabled()};
    const bool clicked =
        action.is_checked() ? primary_button(action.label, width) : button(action.label, width);
    action_tooltip(action);
    if (clicked) {
        editor.run(action);
    }
}

float chip_width(std::string_view label) {
    return text_width(label) + 2 * px(8);
}

bool chip(std::string_view label, bool on) {
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, ImGui::GetFrameHeight());
    const bool clicked =
        tinted_button(literal(label), {chip_width(label), 0},
                      on ? mix(colors().panel, colors().accent, 0.45F) : colors().raised,
                      on ? colors().text : colors().faint);
    ImGui::PopStyleVar();
    mark(label);
    return clicked;
}

bool checkbox(std::string_view label, bool& on) {
    const bool changed = ImGui::Checkbox(literal(label).c_str(), &on);
    mark(label);
    return changed;
}

bool selectable(std::string_view label, bool selected) {
    const bool clicked = ImGui::Selectable(literal(label).c_str(), selected);
    mark(label);
    return clicked;
}

bool menu_item(std::string_view label, std::string_view shortcut, bool checked, bool enabled) {
    const bool clicked =
        ImGui::MenuItem(literal(label).c_str(), std::string{shortcut}.c_str(), checked, enabled);
    mark(label);
    return clicked;
}

void row(std::string_view label, float label_width) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    const std::string shown = elided(label, px(label_width - 4));
    ImGui::TextUnformatted(shown.c_str());
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + px(label_width));
    ImGui::SetNextItemWidth(-1);
}

void continue_line(float width, float gap) {
    const float line_end = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    if (ImGui::GetItemRectMax().x + px(gap) + width <= line_end) {
        ImGui::SameLine(0, px(gap));
    }
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

void drawing(render::Point size, const std::function<void(render::DrawList&)>& draw) {
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    ImGui::Dummy(to_imgui(size));
    if (ImGui::IsItemVisible()) {
        render::DrawList list;
        draw(list);
        submit(list, {corner, corner + size});
    }
}

void dialog(std::string_view title, bool& open, float width, const std::function<void()>& body) {
    if (!open || std::exchange(context().dialog_shown, true)) {
        return;
    }
    const std::string name = literal(title);
    const bool appearing = !ImGui::IsPopupOpen(name.c_str());
    if (appearing) {
        ImGui::OpenPopup(name.c_str());
        context().keystrokes.clear(); // The key that opened it is not its answer.
    }
    const render::Point screen = to_point(ImGui::GetIO().DisplaySize);
    const float fitted = std::min(px(width), screen.x - px(16));
    ImGui::SetNextWindowPos(to_imgui(screen * 0.5F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, std::max(1.0F, screen.y - px(16))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(18), px(14)});
    const bool shown = ImGui::BeginPopupModal(
        name.c_str(), nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    heading(title);
    ImGui::Spacing();
    body();
    open = open && !struck(editor::Key::escape);
    if (!open) {
        ImGui::CloseCurrentPopup();
        context().keystrokes.clear();
    }
    ImGui::EndPopup();
}

std::optional<std::size_t> dialog_buttons(std::span<const std::string> labels) {
    const auto width_of_button = [](const std::string& label) {
        return std::max(px(84), text_width(label) + px(24));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels) {
        total += width_of_button(label) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::Dummy({0, px(4)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(0.0F, ImGui::GetContentRegionAvail().x - total));
    std::optional<std::size_t> chosen;
    for (std::size_t position = 0; position < labels.size(); ++position) {
        const std::string& label = labels[position];
        if (position > 0) {
            ImGui::SameLine();
        }
        if ((position == 0 ? primary_button : button)(label, width_of_button(label))) {
            chosen = position;
        }
    }
    return struck(editor::Key::enter) && !ImGui::GetIO().WantTextInput ? 0 : chosen;
}

bool confirm_or_cancel(std::string_view confirm, bool& open) {
    const std::optional<std::size_t> chosen =
        dialog_buttons(std::array{std::string{confirm}, std::string{"Cancel"}});
    open = open && !chosen;
    return chosen == 0U;
}

} // namespace rangelab::ui
