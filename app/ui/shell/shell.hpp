#pragma once

#include "editor/session/editor.hpp"

#include <map>

namespace rangelab::editor {
struct Features;
}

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

    bool is_visible() const { return !visible || visible(); }
};

/// What fills one of the pages that `editor::workspace_table` names.
struct Page {
    std::string help{}; ///< One sentence.
    Draw draw{};
};

/// A few words in a dock's heading, which show while it is folded too.
struct Gist {
    std::string words{};
    std::optional<render::Rgba> color{};
};

/// Stays under whichever page shows.
struct Dock {
    std::string_view title{};
    std::function<Gist()> gist{};
    Draw draw{};
};

/// Where features put their widgets. A draw function holds no logic: it reads the editor, and calls
/// what app/editor offers. An edit replaces the map, so what was read from the document before it
/// is gone; `Editor::picture` lasts the whole frame, and so does a copy of `Document::snapshot`.
struct Slots {
    std::vector<Panel> sections;            ///< Stacked on the left; each folds away.
    std::map<std::string_view, Page> pages; ///< On the right, by title.
    Draw summary;                           ///< Above the pages.
    std::vector<Dock> docks;                ///< Under them, from the top.
    std::map<std::string, Draw, std::less<>> tool_options; ///< By tool id: one line of the toolbar.
    std::vector<Panel> toolbar;                            ///< On that line, after the options.
    std::vector<Draw> banners; ///< A strip above the canvas, whenever one draws anything.
    Draw presenter;            ///< The only strip above the canvas while the rest is hidden.
    std::vector<Draw> windows; ///< Dialogs, and whatever floats over the canvas.
};

/// The frame of the window, as the widgets of each concept see it.
struct Shell {
    Editor& editor;
    rangelab::editor::Features& features;
    Slots slots{};
    render::Box canvas_box{}; ///< Where the main canvas was last drawn, in the window's pixels.
};

/// Adds a page with the action that opens it. The action's help describes the page, and its `run`
/// may be left out.
void add_page(Shell& shell, std::string_view title, Draw draw, editor::Action opener);

// Each folder of app/ui fills the slots for its concept.
void install_tables(Shell& shell);
void install_game(Shell& shell);
void install_tools(Shell& shell);
void install_planning(Shell& shell);
void install_importing(Shell& shell);
void install_tuning(Shell& shell);
void install_playtest(Shell& shell);
void install_presenting(Shell& shell);
void install_workspace(Shell& shell);

} // namespace rangelab::ui
