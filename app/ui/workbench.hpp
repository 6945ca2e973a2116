#pragma once

#include "ui/kit/input.hpp"
#include "ui/kit/renderer.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

struct FrameSetup {
    render::Point size;      ///< The window, in pixels.
    float monitor_scale = 1; ///< Before the user's own.
    editor::Seconds now{};
};

/// The whole interface, from input events to Dear ImGui's draw data, with no window of its own. It
/// owns the Dear ImGui context, so there is one at a time.
class Workbench {
public:
    /// The features and the renderer must outlive it.
    Workbench(editor::Features& features, Renderer& renderer);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    InputQueue& input() { return input_; }

    /// Where the main canvas was last drawn, in the window's pixels.
    render::Box canvas_box() const { return shell_.canvas_box; }

    /// Takes some input and leaves a frame in `ImGui::GetDrawData`. Call `Editor::update` first.
    void frame(const FrameSetup& setup);
    /// Runs `work` once any text that is being typed has gone into the map: at once if there is
    /// none, else in the next frame. While a dialog holds such text, tells the user instead.
    void after_typing(std::function<void()> work);
    /// Whether to draw again without waiting for input.
    bool wants_frame() const { return frames_owed_ > 0 || !input_.empty(); }
    /// Draws a few frames, which is what Dear ImGui needs to settle after a change.
    void invalidate() { frames_owed_ = 3; }

private:
    struct Parts;

    void take_input();
    void dispatch_shortcuts();
    /// While a text field or a popup has the keyboard.
    void dispatch_over_field(editor::Shortcut keys);
    void follow_typing();

    Editor& editor_;
    Shell shell_;
    InputQueue input_;
    std::vector<std::function<void()>> after_typing_;
    std::int32_t frames_owed_ = 0;
    editor::Seconds last_frame_{};
    std::unique_ptr<Parts> parts_;
};

} // namespace rangelab::ui
