#pragma once

#include "editor/session/shortcut.hpp"
#include "render/painter.hpp"
#include "render/readings.hpp"

#include <functional>

namespace rangelab::editor {

class Editor;
class Tab;

/// What the canvas is about to show, before anything is worked out from it.
struct Stage {
    Snapshot snapshot;
    render::View view;
};

/// What a canvas shows. The readings were worked out from this very snapshot and view.
struct Picture {
    Snapshot snapshot;
    render::View view;
    render::Readings readings{};
    std::string title{}; ///< Shown over the canvas if it is not empty.
};

struct MenuEntry {
    std::string label;
    std::function<void()> run;
};

/// A part of the editor that hooks into the frame. It lives as long as the editor, and keeps what
/// belongs to one map in `Tab::state`. An `Error` from a hook is shown to the user.
class Feature {
public:
    explicit Feature(Editor& editor) : editor_{editor} {}
    Feature(const Feature&) = delete;
    Feature& operator=(const Feature&) = delete;
    virtual ~Feature() = default;

    /// Before each frame, and whenever `Editor::wake_in` asked.
    virtual void update() {}
    /// May put another snapshot or view on the canvas, as a preview does. Readings are cached by
    /// snapshot, so give the same one for as long as nothing changes.
    virtual void stage(Stage& /*stage*/) {}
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

protected:
    Editor& editor() const { return editor_; }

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
    /// Orders the toolbar; hundreds are groups. A tool with 0 is left to its feature to offer.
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
    Tool(Editor& editor, ToolInfo info) : Feature{editor}, info_{std::move(info)} {}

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
