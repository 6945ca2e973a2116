#include "editor/presenting/presentation.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/session/icons.hpp"

namespace rangelab::editor {

Presentation::Presentation(Editor& editor, SceneViewer& viewer) : Feature{editor}, viewer_{viewer} {
    add_actions();
}

void Presentation::add_actions() {
    ActionTable& actions = editor().actions();
    const auto scenes = [this] { return editor().map().scenes.size(); };
    const auto presenting = [this] { return is_on(); };
    actions.add({.id = "show.present",
                 .label = "Present",
                 .menu = "Show",
                 .order = 100,
                 .icon = icon::present,
                 .shortcuts = {shortcut("F5")},
                 .help = "Step through the scenes full screen. Nothing done there changes the map.",
                 .run = [this] { start(true); },
                 .enabled = [this] { return !editor().tab().in_sandbox(); }});
    // These stay enabled at either end, so that their keys never fall through to another action.
    actions.add({.id = "show.next",
                 .label = "Next scene",
                 .icon = icon::chevron_right,
                 .shortcuts = {shortcut("Right"), shortcut("Down"), shortcut("PageDown")},
                 .run = [=, this] { position_ + 1 < scenes() ? go_to(position_ + 1) : void(); },
                 .enabled = presenting});
    actions.add({.id = "show.previous",
                 .label = "Previous scene",
                 .icon = icon::chevron_left,
                 .shortcuts = {shortcut("Left"), shortcut("Up"), shortcut("PageUp")},
                 .run = [this] { position_ > 0 ? go_to(position_ - 1) : void(); },
                 .enabled = presenting});
    actions.add({.id = "show.reset",
                 .label = "Reset the scene",
                 .icon = icon::refresh,
                 .shortcuts = {shortcut("Home")},
                 .help = "Throw away what was changed since this scene came up.",
                 .run = [this] { go_to(position_); },
                 .enabled = presenting});
    actions.add({.id = "show.stop",
                 .label = "Stop presenting",
                 .icon = icon::close,
                 .shortcuts = {shortcut("Esc"), shortcut("F5")},
                 .run = [this] { stop(); },
                 .enabled = presenting});
    actions.add({.id = "help.tour",
                 .label = "Take the tour",
                 .menu = "Help",
                 .order = 100,
                 .icon = icon::present,
                 .help = "Ten short scenes, from what a range is to where it is safe to stand.",
                 .run = [this] { take_tour(); }});
}

void Presentation::take_tour() {
    stop();
    editor().settings().first_run = false;
    open_shipped(editor(), "tour");
    start(editor().full_screen);
}

void Presentation::start(bool full_screen) {
    Editor& host = editor();
    host.use_tool("select");
    const Tab& tab = host.tab();
    before_ = {tab.id(),   host.chrome, host.full_screen, tab.view,
               tab.camera, tab.fitted,  tab.pinned,       viewer_.position()};
    host.chrome = Chrome::none;
    host.full_screen = full_screen;
    go_to(before_->open_scene.value_or(0));
}

void Presentation::go_to(std::size_t position) {
    editor().cancel_gesture();
    editor().tool().cancel();
    editor().tab().begin_sandbox();
    position_ = position;
    if (position < editor().map().scenes.size()) {
        viewer_.open(position);
    }
}

void Presentation::stop() {
    const std::optional<Before> before = std::exchange(before_, std::nullopt);
    if (!before) {
        return;
    }
    Editor& host = editor();
    host.chrome = before->chrome;
    host.full_screen = before->full_screen;
    // The user may have gone to another tab, and is to stay there.
    const TabId current = host.tab().id();
    host.switch_to(before->tab);
    host.cancel_gesture();
    host.tool().cancel();
    Tab& tab = host.tab();
    tab.end_sandbox();
    tab.view = before->view;
    tab.camera = before->camera;
    tab.fitted = before->fitted;
    tab.pinned = before->pinned;
    viewer_.close();
    if (before->open_scene && *before->open_scene < host.map().scenes.size()) {
        viewer_.adopt(*before->open_scene);
    }
    host.switch_to(current);
}

void Presentation::update() {
    if (before_ && (editor().tab().id() != before_->tab || !editor().tab().in_sandbox())) {
        stop();
    }
}

void Presentation::closing(Tab& tab) {
    if (before_ && tab.id() == before_->tab) {
        stop();
    }
}

} // namespace rangelab::editor
