#include "platform/browser/probe.hpp"

#include <emscripten/bind.h>

namespace rangelab::platform {

EMSCRIPTEN_BINDINGS(rangelab) {
    emscripten::value_object<render::Point>{"Point"}
        .field("x", &render::Point::x)
        .field("y", &render::Point::y);
    emscripten::value_object<editor::Modifiers>{"Modifiers"}
        .field("ctrl", &editor::Modifiers::ctrl)
        .field("shift", &editor::Modifiers::shift)
        .field("alt", &editor::Modifiers::alt);
    emscripten::class_<PageEditor>{"PageEditor"}
        .constructor<emscripten::val>()
        .function("tick", &PageEditor::tick)
        .function("patience", &PageEditor::patience)
        .function("windowState", &PageEditor::window_state)
        .function("redraw", &PageEditor::redraw)
        .function("renewGraphics", &PageEditor::renew_graphics)
        .function("setFullScreen", &PageEditor::set_full_screen)
        .function("point", &PageEditor::point)
        .function("leave", &PageEditor::leave)
        .function("button", &PageEditor::button)
        .function("scroll", &PageEditor::scroll)
        .function("swipe", &PageEditor::swipe)
        .function("hold", &PageEditor::hold)
        .function("key", &PageEditor::key)
        .function("type", &PageEditor::type)
        .function("isShortcut", &PageEditor::is_shortcut)
        .function("receiveClipboard", &PageEditor::receive_clipboard)
        .function("openFiles", &PageEditor::open_files)
        .function("openFolder", &PageEditor::open_folder)
        .function("receiveChoice", &PageEditor::receive_choice)
        .function("failToSave", &PageEditor::fail_to_save)
        .function("openShared", &PageEditor::open_shared)
        .function("resume", &PageEditor::resume)
        .function("savedFiles", &PageEditor::saved_files)
        .function("keepWork", &PageEditor::keep_work)
        .function("notify", &PageEditor::notify)
        .function("warn", &PageEditor::warn)
        .function("complain", &PageEditor::complain);
    emscripten::class_<Probe>{"Probe"}
        .constructor<PageEditor&>()
        .function("isIdle", &Probe::is_idle)
        .function("recordLandmarks", &Probe::record_landmarks)
        .function("landmarks", &Probe::landmarks)
        .function("cell", &Probe::cell)
        .function("map", &Probe::map)
        .function("range", &Probe::range)
        .function("theme", &Probe::theme);
}

} // namespace rangelab::platform
