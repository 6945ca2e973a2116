#include "ui/workbench.hpp"

#include "editor/features.hpp"
#include "editor/files/file_commands.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/theme.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/canvas.hpp"
#include "ui/shell/layout.hpp"
#include "ui/shell/prompt_dialogs.hpp"

namespace rangelab::ui {

namespace {

/// Whether the keys mean nothing to a text field, and so can still be a shortcut.
bool passes_through_field(editor::Shortcut keys) {
    using editor::Key;
    constexpr std::array own_keys{Key::left,
                                  Key::right,
                                  Key::up,
                                  Key::down,
                                  Key::home,
                                  Key::end,
                                  Key::del,
                                  Key::backspace,
                                  Key::enter,
                                  editor::key_of('A'),
                                  editor::key_of('C'),
                                  editor::key_of('V'),
                                  editor::key_of('X'),
                                  editor::key_of('Y'),
                                  editor::key_of('Z')};
    // Ctrl with Alt is AltGr, which types characters.
    return keys.modifiers.ctrl && !keys.modifiers.alt &&
           std::ranges::count(own_keys, keys.key) == 0;
}

} // namespace

struct Workbench::Parts {
    Context context;
    Clipboard clipboard;
    Canvas canvas;
    PromptDialogs prompts;
    ImGuiID field_in_use = 0; ///< As of the end of the last frame.
};

Workbench::Workbench(editor::Features& features, Renderer& renderer)
    : editor_{features.editor}, shell_{editor_, features}, parts_{std::make_unique<Parts>()} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr; // The settings hold the layout.
    io.LogFilename = nullptr;
    io.UserData = &parts_->context;
    parts_->context.renderer = &renderer;
    parts_->context.has_command_key = editor_.host().has_command_key;
    parts_->clipboard = {editor_.host().read_clipboard, editor_.host().write_clipboard};
    connect_imgui(parts_->clipboard);

    for (const auto install :
         {install_tables, install_game, install_tools, install_planning, install_importing,
          install_tuning, install_playtest, install_presenting, install_workspace}) {
        install(shell_);
    }
    std::ranges::sort(shell_.slots.sections, {},
                      [](const Panel& panel) { return std::tie(panel.order, panel.title); });
    invalidate();
}

Workbench::~Workbench() {
    ImGui::DestroyContext();
}

void Workbench::frame(const FrameSetup& setup) {
    const editor::Settings& settings = editor_.settings();
    apply_look(
        {settings.theme == editor::ThemeChoice::dark ? render::Theme::dark : render::Theme::light,
         setup.monitor_scale * static_cast<float>(settings.ui_scale)});
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(setup.size);
    io.DeltaTime = std::max(
        1e-4F, static_cast<float>((setup.now - std::exchange(last_frame_, setup.now)).count()));
    frames_owed_ = std::max(0, frames_owed_ - 1);
    take_input();

    ImGui::NewFrame();
    dispatch_shortcuts();
    Context& own = parts_->context;
    own.tab_stops.clear();
    own.ends_typing = !after_typing_.empty();
    if (own.ends_typing) {
        release_active_widget(); // The field hands its text over as it is drawn.
    }
    if (!ImGui::IsAnyItemActive()) {
        editor_.end_adjusting();
    }
    parts_->canvas.draw(editor_, draw_chrome(shell_));
    shell_.canvas_box = parts_->canvas.box();
    parts_->prompts.draw(editor_);
    for (const Draw& window : shell_.slots.windows) {
        window();
    }
    if (!own.dialog_shown) {
        close_abandoned_dialog();
    }
    ImGui::Render();
    follow_typing();
    if (note_missed_letters()) {
        own.fonts.clear(); // The next frame loads them again.
        invalidate();
    }

    if (!own.complaint.empty()) {
        editor_.warn(std::exchange(own.complaint, {}));
    }
    if (editor_.take_frame_request() || own.wants_frame || own.layout_moved ||
        own.frames_to_focus > 0) {
        invalidate();
    }
}

void Workbench::after_typing(std::function<void()> work) {
    const Context& own = parts_->context;
    if (!own.dialog_typing.empty()) {
        editor_.warn(
            "Finish or cancel the dialog first: what you typed there is not in the map yet.");
    } else if (parts_->field_in_use != 0 || own.claim.is_typing || own.last_claim.is_typing) {
        after_typing_.push_back(std::move(work));
    } else {
        work();
    }
    invalidate();
}

void Workbench::follow_typing() {
    Context& own = parts_->context;
    const ImGuiID field = field_with_keyboard();
    const bool arrived = std::exchange(parts_->field_in_use, field) != field && field != 0;
    own.frames_to_focus = arrived ? 0 : std::max(0, own.frames_to_focus - 1);
    if (own.frames_to_focus == 0) {
        own.wants_keyboard.reset(); // Its field may be gone.
    }
    if (!own.dialog_shown) {
        own.dialog_typing.clear();
    }
    editor_.set_typing(std::exchange(own.typing, {}));
    for (const std::function<void()>& work : std::exchange(after_typing_, {})) {
        editor_.end_adjusting();
        work();
    }
}

void Workbench::take_input() {
    Context& own = parts_->context;
    own.keystrokes.clear();
    own.characters.clear();
    own.last_claim = std::exchange(own.claim, {});
    own.pointer_trail.clear();
    own.swipes.clear();
    own.landmarks.clear();
    own.renderer->begin_frame();
    own.dialog_shown = own.wants_frame = own.layout_moved = false;
    own.text_had_keyboard = parts_->field_in_use != 0;
    if (own.frames_to_focus > 0) {
        return;
    }
    for (const InputEvent& event : input_.take_frame()) {
        invalidate();
        if (const auto* modifiers = std::get_if<editor::Modifiers>(&event)) {
            own.modifiers = *modifiers;
        } else if (const auto* moved = std::get_if<PointerMoved>(&event);
                   moved != nullptr && moved->to) {
            own.pointer_trail.push_back(*moved->to);
        } else if (const auto* swipe = std::get_if<Swiped>(&event)) {
            own.swipes.push_back(*swipe);
        } else if (std::holds_alternative<CloseRequested>(event) && editor_.question() == nullptr) {
            after_typing([this] { quit(editor_); });
        } else if (const auto* key = std::get_if<KeyChanged>(&event)) {
            own.space_held = key->key == editor::Key::space ? key->down : own.space_held;
            if (key->down) {
                own.keystrokes.push_back({key->key, own.modifiers});
            }
        } else if (const auto* typed = std::get_if<Typed>(&event)) {
            own.characters += typed->character;
        }
        feed_imgui(event);
    }
}

void Workbench::dispatch_shortcuts() {
    Context& own = parts_->context;
    if (struck(editor::Key::escape) && !own.text_had_keyboard && editor_.cancel_gesture()) {
        release_active_widget();
        own.keystrokes.clear();
    }
    const bool in_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (in_popup && struck(editor::Key::escape) && !own.text_had_keyboard && close_menus()) {
        own.keystrokes.clear();
    }
    for (const editor::Shortcut keys : own.keystrokes) {
        if (own.text_had_keyboard || in_popup) {
            dispatch_over_field(keys);
        } else if (!own.last_claim.takes || !own.last_claim.takes(keys)) {
            if (const editor::Action* action = editor_.actions().bound_to(keys)) {
                after_typing([this, action] { editor_.run(*action); });
            }
        }
    }
}

void Workbench::dispatch_over_field(editor::Shortcut keys) {
    const Context& own = parts_->context;
    const editor::Action* action = editor_.actions().bound_to(keys);
    if (keys.key == editor::Key::tab && !keys.modifiers.ctrl && !keys.modifiers.alt) {
        tab_to_field(keys.modifiers.shift);
    } else if (action != nullptr && passes_through_field(keys) &&
               (is_dialog_open() ? !own.dialog_typing.empty() : own.text_had_keyboard)) {
        after_typing([this, action] { editor_.run(*action); });
    }
}

} // namespace rangelab::ui
