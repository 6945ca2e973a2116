#include "editor/presenting/presentation.hpp"

#include "editor/session/icons.hpp"
#include "render/saved_scenes.hpp"

namespace rangelab::editor {

Presentation::Presentation(Editor& editor, SceneViewer& viewer) : Feature{editor}, viewer_{viewer} {
    add_actions();
}

void Presentation::add_actions() {
    ActionTable& actions = editor().actions();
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
                 .run = [this] { step_on(); },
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
}

void Presentation::step_on() {
    if (position_ + 1 < editor().map().scenes.size()) {
        go_to(position_ + 1);
    } else if (at_end_ == AtEnd::stop) {
        stop();
    }
}

void Presentation::start(bool full_screen, AtEnd at_end) {
    at_end_ = at_end;
    Editor& host = editor();
    host.use_tool("select");
    const Tab& tab = host.tab();
    before_ = {tab.id(),   host.chrome,       host.full_screen,
               tab.view,   tab.camera,        tab.fitted,
               tab.pinned, viewer_.showing(), viewer_.comparer().settings()};
    host.chrome = Chrome::none;
    host.full_screen = full_screen;
    go_to(viewer_.position().value_or(0));
}

void Presentation::go_to(std::size_t position) {
    editor().cancel_gesture();
    editor().tool().cancel();
    editor().tab().begin_sandbox();
    position_ = position;
    if (position < editor().map().scenes.size()) {
        // In the copy the units really stand there, so that they can be moved on from it.
        if (const io::UnitPositions positions = editor().map().scenes[position].positions;
            !positions.empty()) {
            editor().edit("Place the scene's units",
                          [&](io::Map& map) { render::position_units(map.scenario, positions); });
        }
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
    viewer_.showing() = before->showing;
    viewer_.comparer().settings() = before->comparison;
    if (const std::optional<std::size_t> open = viewer_.position()) {
        viewer_.adopt(*open);
    }
    host.request_frame();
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
