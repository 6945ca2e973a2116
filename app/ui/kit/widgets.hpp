#pragma once

#include "editor/session/action.hpp"
#include "editor/session/icons.hpp"
#include "render/draw_list.hpp"
#include "ui/kit/context.hpp"

#include <functional>

namespace rangelab::editor {
class Editor;
}

/// Text, buttons and lists. Every label shows as it is, whatever `%` or `##` it holds, and names a
/// landmark. Where labels can repeat, put each in a `Scope`.
namespace rangelab::ui {

namespace icon = editor::icon;

/// Makes the last item a landmark.
void mark(std::string_view name);
/// For a Dear ImGui label, which would otherwise end at "##".
std::string literal(std::string_view words);
/// Whether the key was struck in this frame, whichever widget has the keyboard.
bool struck(editor::Key key, editor::Modifiers modifiers = {});

class Scope {
public:
    explicit Scope(std::string_view name) { ImGui::PushID(literal(name).c_str()); }
    explicit Scope(std::size_t position) { ImGui::PushID(static_cast<int>(position)); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { ImGui::PopID(); }
};

class DisabledIf {
public:
    explicit DisabledIf(bool disabled) { ImGui::BeginDisabled(disabled); }
    DisabledIf(const DisabledIf&) = delete;
    DisabledIf& operator=(const DisabledIf&) = delete;
    ~DisabledIf() { ImGui::EndDisabled(); }
};

/// One line.
void text(std::string_view words);
void text(std::string_view words, render::Rgba color);
void heading(std::string_view words);
/// Wrapped to the window.
void paragraph(std::string_view words);
void paragraph(std::string_view words, render::Rgba color);
/// A faint paragraph.
void note(std::string_view words);
/// In pixels, on one line.
float text_width(std::string_view words);
/// Cut short to fit `width` pixels.
std::string elided(std::string_view words, float width);
/// For the last item, after the pointer has rested on it.
void tooltip(std::string_view words, std::string_view more = {});
/// Our own words about keys, with the names on this keyboard: "Cmd" for "Ctrl" on a Mac.
std::string with_key_names(std::string words);

/// `width` as for Dear ImGui: 0 fits the label, -1 fills the line.
bool button(std::string_view label, float width = 0);
bool primary_button(std::string_view label, float width = 0);
/// Square and flat; `name` is its tooltip.
bool icon_button(std::string_view glyph, std::string_view name, bool active = false);
/// Runs the action: as an icon with its shortcut in the tooltip, or as an ordinary button.
void action_icon(editor::Editor& editor, std::string_view action_id);
void action_button(editor::Editor& editor, std::string_view action_id, float width = 0);
float action_icon_width();
/// A pill that is chosen or not, among others of its kind. True when clicked.
bool chip(std::string_view label, bool on);
float chip_width(std::string_view label);
/// True when changed.
bool checkbox(std::string_view label, bool& on);
bool selectable(std::string_view label, bool selected = false);
bool menu_item(std::string_view label, std::string_view shortcut = {}, bool checked = false,
               bool enabled = true);

/// Starts a line with a label; the next widget fills the rest of it.
void row(std::string_view label, float label_width = 104);
/// Stays on the line if an item of `width` pixels fits there.
void continue_line(float width, float gap = 2);
/// Stays on the line, `width` pixels from its right end.
void align_right(float width);

/// An item of `size` pixels that `draw` fills, in coordinates from its top-left.
void drawing(render::Point size, const std::function<void(render::DrawList&)>& draw);

/// A modal window, shown for as long as `open` is true. Escape clears it. If several are open, the
/// one drawn first shows. `width` is before scaling.
void dialog(std::string_view title, bool& open, float width, const std::function<void()>& body);
/// A dialog's last line. Returns the position of the button that was chosen; Enter chooses the
/// first, unless a field has the keyboard.
std::optional<std::size_t> dialog_buttons(std::span<const std::string> labels);
/// "`confirm`" and "Cancel". Either clears `open`; true for the first.
bool confirm_or_cancel(std::string_view confirm, bool& open);

} // namespace rangelab::ui
