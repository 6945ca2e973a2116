#pragma once

#include "editor/session/picture.hpp"
#include "editor/session/shortcut.hpp"
#include "render/painter.hpp"

#include <functional>

namespace rangelab::editor {

class Editor;

struct MenuEntry {
    std::string label;
    std::function<void()> run;
};

/// A part of the editor that hooks into the frame for as long as it lives. It is given what it
/// depends on, and keeps what belongs to one map in `Tab::state`. An `Error` from a hook is shown
/// to the user.
class Feature {
public:
    /// The editor must outlive it.
    explicit Feature(Editor& editor);
    Feature(const Feature&) = delete;
    Feature& operator=(const Feature&) = delete;
    virtual ~Feature();

    Editor& editor() const { return editor_; }

    /// Before each frame, and whenever `Editor::wake_in` asked.
    virtual void update() {}

    // The phases of a picture, in order. Each builds on the one before, and says in the stage's
    // `origin` what it did to the snapshot. Use `Restaging`, since readings are cached by snapshot.

    /// How the document is looked at: whose range, which target, which overlays.
    virtual void stage_document(render::View& /*view*/) {}
    /// A saved scene's rules and costs.
    virtual void stage_scene(Stage& /*stage*/) {}
    /// Takes away what the viewer does not know.
    virtual void stage_viewpoint(Stage& /*stage*/) {}
    /// The map as it would be after something that the user has yet to do.
    virtual void stage_preview(Stage& /*stage*/) {}

    /// May add readings of its own, and a title.
    virtual void annotate(Picture& /*picture*/) {}
    /// A second canvas to show beside the first, with the same camera.
    virtual std::optional<Picture> beside() { return std::nullopt; }
    /// Draws over the finished map.
    virtual void paint(const render::Painter& /*painter*/) {}
    virtual void extend_context_menu(Cell /*cell*/, std::vector<MenuEntry>& /*menu*/) {}

    /// The user opened a file, in whatever format, into this tab, which is now the current one.
    virtual void opened(Tab& /*tab*/) {}
    /// The user has saved or given up whatever was in the tab.
    virtual void closing(Tab& /*tab*/) {}

private:
    Editor& editor_;
};

/// Where the pointer is on the canvas.
struct Pointer {
    render::Point pixel{};
    render::WorldPoint world{};
    Cell cell{}; ///< May be off the board, but never by far.
    Modifiers modifiers{};

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

struct ToolInfo {
    std::string id{}; ///< "brush". Its action is "tool.brush".
    std::string label{};
    std::string_view icon{};
    Shortcut shortcut{};
    std::string help{}; ///< How to use it, in a sentence for the status bar.
    /// Orders the Tools menu; hundreds are groups. A tool with 0 is left to its feature to offer.
    std::int32_t order = 0;
    /// The route follows the pointer, and a right click opens the cell's menu instead of picking.
    bool aims = false;
    bool paints_terrain = false; ///< It stays the current tool when a terrain is chosen.
};

/// What the left button does on the canvas. Its `Feature` hooks run only while it is the current
/// tool. A tool that edits opens a gesture on the document in `press`; the editor commits it after
/// `release`, or rolls it back after `cancel`.
class Tool : public Feature {
public:
    /// Adds its action. The first tool to be made is the default one.
    Tool(Editor& editor, ToolInfo info);

    const ToolInfo& info() const { return info_; }

    virtual void press(const Pointer& /*pointer*/) {}
    /// The pointer moved, or a modifier changed, with the button down.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Escape was pressed, or another tool or tab was chosen. The button may be up.
    virtual void cancel() {}

private:
    ToolInfo info_;
};

} // namespace rangelab::editor
