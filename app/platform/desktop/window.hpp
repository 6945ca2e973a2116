#pragma once

#include "editor/storage/settings.hpp"
#include "platform/desktop/keyboard.hpp"

#include <chrono>
#include <filesystem>
#include <memory>

struct GLFWwindow;
struct GLFWcursor;

namespace rangelab::platform {

/// What has happened to the window since it was last asked.
struct WindowEvents {
    std::vector<ui::InputEvent> input;
    std::vector<std::filesystem::path> dropped;
    bool needs_redraw = false;
};

/// The one window, with a current OpenGL 3.3 context.
class Window {
public:
    /// Where GLFW's callbacks write.
    struct Inbox {
        WindowEvents events;
        Keyboard keyboard;
    };

    /// Throws an `Error` that says what is missing: a display, or OpenGL 3.3.
    explicit Window(const editor::WindowPlacement& placement);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until there is an event, `wake` is called or the time is up. None waits for ever.
    WindowEvents wait(std::optional<std::chrono::duration<double>> patience);
    /// From any thread.
    static void wake();
    void present();

    GLFWwindow* handle() const { return window_; }
    render::Point size() const; ///< In pixels.
    float monitor_scale() const;
    /// `last` where the window's present place is not the one to come back to.
    editor::WindowPlacement placement(editor::WindowPlacement last) const;

    void set_title(const std::string& title);
    void set_full_screen(bool on);
    /// An `ImGuiMouseCursor`.
    void set_cursor(int shape);
    std::string clipboard() const;
    void set_clipboard(const std::string& text);

private:
    struct Library;

    void listen();

    std::unique_ptr<Library> library_;
    GLFWwindow* window_ = nullptr;
    std::map<int, GLFWcursor*> cursors_;
    Inbox inbox_;
    std::string title_;
    std::optional<editor::WindowPlacement> before_full_screen_;
};

} // namespace rangelab::platform
