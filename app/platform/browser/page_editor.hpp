#pragma once

#include "platform/shared/application.hpp"

#include <emscripten/val.h>

namespace rangelab::platform {

/// The editor as the scripts in page/ drive it, where it is called `core`. Positions are in the
/// canvas's pixels, and paths are arrays of strings that name files on page/disk.js.
class PageEditor {
public:
    /// `page` is the object that page/main.js makes.
    explicit PageEditor(emscripten::val page);

    Application& application() { return application_; }

    // Frames.
    /// Says whether it drew.
    bool tick(float width, float height, float density);
    /// Seconds until the next `tick`, unless there is input.
    double patience() const;
    emscripten::val window_state();
    void redraw();
    void renew_graphics();
    void set_full_screen(bool on) { woken().full_screen = on; }

    // Input. Keys have the names that `editor::shortcut` reads.
    void point(float x, float y) { push(ui::PointerMoved{render::Point{x, y}}); }
    void leave() { push(ui::PointerMoved{}); }
    void button(int which, bool down) {
        push(ui::ButtonChanged{static_cast<ui::Button>(which), down});
    }
    void scroll(float x, float y) { push(ui::Scrolled{{x, y}}); }
    void swipe(float x, float y, float zoom) { push(ui::Swiped{{x, y}, zoom}); }
    void hold(editor::Modifiers modifiers);
    void key(const std::string& name, bool down);
    void type(const std::u32string& text);
    bool is_shortcut(const std::string& name, editor::Modifiers modifiers);
    void receive_clipboard(std::string text);

    // Files.
    /// Opens those that are maps; the others are their tilesets and images.
    void open_files(const emscripten::val& paths);
    void open_folder(const std::string& path);
    /// Answers the latest `FileRequest`.
    void receive_choice(const emscripten::val& paths);
    /// A write that seemed done has failed since.
    void fail_to_save(const std::string& path, const std::string& message);
    /// With `unless_open`, a map of the same name that was recovered stands for it.
    void open_shared(const std::string& text, bool unless_open);

    // From one visit to the next.
    /// Opens these files, and then the unsaved work that closed tabs left.
    void resume(const emscripten::val& paths);
    /// The files that are open and have no unsaved work.
    emscripten::val saved_files();
    /// False if leaving the page would lose work.
    bool keep_work();

    // Messages.
    void notify(std::string text) { woken().notify(std::move(text)); }
    void warn(std::string text) { woken().warn(std::move(text)); }
    void complain(std::string text);

private:
    editor::Host make_host();
    bool choose_file(const editor::FileRequest& request);
    /// The editor, which gets a frame to show what is about to be done to it.
    editor::Editor& woken();
    void push(const ui::InputEvent& event);

    emscripten::val page_;
    editor::Modifiers held_;
    std::string clipboard_;
    std::function<void()> after_clipboard_;
    editor::FileRequest request_;
    bool uses_own_picker_ = false;
    Application application_;
};

} // namespace rangelab::platform
