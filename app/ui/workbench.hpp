#pragma once

#include "editor/session/editor.hpp"
#include "ui/kit/input.hpp"
#include "ui/kit/renderer.hpp"

namespace rangelab::ui {

using editor::Editor;
using Draw = std::function<void()>;

/// Widgets with a title and a place in a list. Lower orders come first.
struct Panel {
    std::string title{};
    std::int32_t order = 500;
    Draw draw{};
    bool starts_closed = false;      ///< Sections only.
    std::function<bool()> visible{}; ///< Always, if not given.
};

/// Where features put their widgets. A draw function holds no logic: it reads the editor, and calls
/// what app/editor offers. An edit replaces the map, so what was read from the document before it
/// is gone; `Editor::picture` lasts the whole frame, and so does a copy of `Document::snapshot`.
struct Slots {
    std::vector<Panel> sections; ///< Stacked on the left; each folds away.
    std::vector<Panel> pages;    ///< On the right, one at a time. Keep titles to one short word.
    std::vector<Draw> inspector; ///< Under the facts about the inspected cell.
    std::map<std::string, Draw, std::less<>> tool_options; ///< By tool id: one line of the toolbar.
    std::vector<Draw> toolbar;                             ///< On that line, for every tool.
    std::vector<Draw> banners; ///< A strip above the canvas, whenever one draws anything.
    std::vector<Draw> windows; ///< Dialogs, and whatever floats over the canvas.
};

struct FrameSetup {
    render::Point size;      ///< The window, in pixels.
    float monitor_scale = 1; ///< Before the user's own.
    editor::Seconds now{};
};

/// The whole interface, from input events to Dear ImGui's draw data, with no window of its own. It
/// owns the Dear ImGui context, so there is one at a time.
class Workbench {
public:
    /// Installs every feature. The editor and the renderer must outlive it.
    Workbench(Editor& editor, Renderer& renderer);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    Editor& editor() const { return editor_; }
    Slots& slots() { return slots_; }
    InputQueue& input() { return input_; }

    /// Brings a page to the front, and the side panels with it.
    void show_page(std::string title);
    const std::string& page() const { return page_; }
    /// Where the main canvas was last drawn, in the window's pixels.
    render::Box canvas_box() const;

    /// Takes some input and leaves a frame in `ImGui::GetDrawData`. Call `Editor::update` first.
    void frame(const FrameSetup& setup);
    /// Whether to draw again without waiting for input.
    bool wants_frame() const { return frames_owed_ > 0 || !input_.empty(); }
    /// Draws a few frames, which is what Dear ImGui needs to settle after a change.
    void invalidate() { frames_owed_ = 3; }

private:
    struct Parts;

    void take_input();
    void dispatch_shortcuts();

    Editor& editor_;
    Slots slots_;
    InputQueue input_;
    std::string page_;
    std::int32_t frames_owed_ = 0;
    editor::Seconds last_frame_{};
    std::unique_ptr<Parts> parts_;
};

} // namespace rangelab::ui
