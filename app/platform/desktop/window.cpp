#include "platform/desktop/window.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/os/paths.hpp>

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <span>
#include <utility>

namespace rangelab::platform {
namespace {

std::string glfw_complaint() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description == nullptr ? "no reason given" : description;
}

Window::Inbox& inbox_of(GLFWwindow* window) {
    return *static_cast<Window::Inbox*>(glfwGetWindowUserPointer(window));
}

WindowEvents& events_of(GLFWwindow* window) {
    return inbox_of(window).events;
}

bool is_on_a_monitor(const editor::WindowPlacement& placement) {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    return std::ranges::any_of(
        std::span{monitors, static_cast<std::size_t>(count)}, [&](GLFWmonitor* monitor) {
            editor::WindowPlacement area;
            glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
            return placement.x >= area.x && placement.x < area.x + area.width &&
                   placement.y >= area.y && placement.y < area.y + area.height;
        });
}

/// Shrinks the window until it fits with its frame, so that no part lies under a task bar.
void centre_on(GLFWmonitor* monitor, GLFWwindow* window) {
    editor::WindowPlacement area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    glfwGetWindowFrameSize(window, &left, &top, &right, &bottom);
    const int room_across = area.width - left - right;
    const int room_down = area.height - top - bottom;
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window, &width, &height);
    width = std::min(width, room_across);
    height = std::min(height, room_down);
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, area.x + left + (room_across - width) / 2,
                     area.y + top + (room_down - height) / 2);
}

void on_pointer_move(GLFWwindow* window, double x, double y) {
    // Where the window system counts in points, they are not the framebuffer's pixels.
    int points = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &points, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const double density = points > 0 ? static_cast<double>(pixels) / points : 1;
    events_of(window).input.emplace_back(ui::PointerMoved{
        render::Point{static_cast<float>(x * density), static_cast<float>(y * density)}});
}

void on_pointer_crossing(GLFWwindow* window, int entered) {
    const bool dragging = glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS ||
                          glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS;
    if (entered == GLFW_FALSE && !dragging) {
        events_of(window).input.emplace_back(ui::PointerMoved{});
    }
}

void on_button(GLFWwindow* window, int button, int action, int modifiers) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        events_of(window).input.emplace_back(translate_modifiers(modifiers));
        events_of(window).input.emplace_back(
            ui::ButtonChanged{static_cast<ui::Button>(button), action == GLFW_PRESS});
    }
}

void on_key(GLFWwindow* window, int glfw_key, int scancode, int action, int modifiers) {
    inbox_of(window).keyboard.change_key(glfw_key, scancode, action != GLFW_RELEASE, modifiers,
                                         events_of(window).input);
}

void on_drop(GLFWwindow* window, int count, const char** paths) {
    for (const char* path : std::span{paths, static_cast<std::size_t>(count)}) {
        events_of(window).dropped.push_back(os::path_from_utf8(path));
    }
}

} // namespace

struct Window::Library {
    Library() {
        if (glfwInit() == GLFW_FALSE) {
            throw Error{"cannot open a window, because there is no display (" + glfw_complaint() +
                        "). rangelab-cli works without one."};
        }
    }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { glfwTerminate(); } // Also destroys the window and the cursors.
};

Window::Window(const editor::WindowPlacement& placement) : library_{std::make_unique<Library>()} {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // A remembered size is already in the monitor's own terms.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, placement.placed ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_MAXIMIZED, placement.maximized ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "rangelab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "rangelab");
    window_ = glfwCreateWindow(placement.width, placement.height, "Rangelab", nullptr, nullptr);
    if (window_ == nullptr) {
        throw Error{"the editor needs OpenGL 3.3, which this display does not offer (" +
                    glfw_complaint() + "). Update the graphics driver, or use rangelab-cli."};
    }
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    if (placement.placed && is_on_a_monitor(placement)) {
        glfwSetWindowPos(window_, placement.x, placement.y);
    } else if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
        centre_on(monitor, window_);
    }
    glfwSetWindowSizeLimits(window_, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    cursors_ = {{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
                {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
                {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)}};
    listen();
    glfwShowWindow(window_);
}

Window::~Window() = default;

void Window::listen() {
    glfwSetWindowUserPointer(window_, &inbox_);
    glfwSetCursorPosCallback(window_, on_pointer_move);
    glfwSetCursorEnterCallback(window_, on_pointer_crossing);
    glfwSetMouseButtonCallback(window_, on_button);
    glfwSetKeyCallback(window_, on_key);
    glfwSetDropCallback(window_, on_drop);
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        inbox_of(window).keyboard.type(character, events_of(window).input);
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        events_of(window).input.emplace_back(
            ui::Scrolled{{static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) {
        events_of(window).input.emplace_back(ui::CloseRequested{});
    });
    glfwSetWindowRefreshCallback(window_,
                                 [](GLFWwindow* window) { events_of(window).needs_redraw = true; });
    glfwSetFramebufferSizeCallback(
        window_, [](GLFWwindow* window, int, int) { events_of(window).needs_redraw = true; });
    glfwSetWindowContentScaleCallback(
        window_, [](GLFWwindow* window, float, float) { events_of(window).needs_redraw = true; });
}

WindowEvents Window::wait(std::optional<std::chrono::duration<double>> patience) {
    if (!patience) {
        glfwWaitEvents();
    } else if (patience->count() > 0) {
        glfwWaitEventsTimeout(patience->count());
    } else {
        glfwPollEvents();
    }
    return std::exchange(inbox_.events, {});
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::present() {
    glfwSwapBuffers(window_);
}

render::Point Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

float Window::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale;
}

editor::WindowPlacement Window::placement(editor::WindowPlacement last) const {
    if (before_full_screen_) {
        return *before_full_screen_;
    }
    last.maximized = glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE;
    if (!last.maximized && glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_FALSE) {
        glfwGetWindowSize(window_, &last.width, &last.height);
        glfwGetWindowPos(window_, &last.x, &last.y);
        last.placed = true;
    }
    return last;
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(window_, title.c_str());
    }
}

void Window::set_full_screen(bool on) {
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (on == before_full_screen_.has_value() || monitor == nullptr) {
        return;
    }
    if (on) {
        before_full_screen_ = placement({});
        const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
    } else {
        const editor::WindowPlacement back = *std::exchange(before_full_screen_, std::nullopt);
        glfwSetWindowMonitor(window_, nullptr, back.x, back.y, back.width, back.height,
                             GLFW_DONT_CARE);
    }
}

void Window::set_cursor(int shape) {
    glfwSetCursor(window_, cursors_[shape]); // Null is the usual arrow.
}

std::string Window::clipboard() const {
    const char* const text = glfwGetClipboardString(window_);
    return text == nullptr ? "" : text;
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

} // namespace rangelab::platform
