#include "editor/tools/selection.hpp"

#include "editor/planning/planned_change.hpp"
#include "editor/session/icons.hpp"
#include "editor/tools/cell_painting.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/regions.hpp>

namespace rangelab::editor {
namespace {

std::function<bool()> while_selected(const Editor& editor) {
    return [&editor] { return !editor.tab().selection.empty(); };
}

} // namespace

Selection::Selection(Editor& editor, StampTool& stamp) : Feature{editor}, stamp_{stamp} {
    add_selecting_actions();
    add_clipboard_actions();
    add_turning_actions();
}

void Selection::paint(const render::Painter& painter) {
    const Tab& tab = editor().tab();
    if (tab.selection.empty() || editor().chrome == Chrome::none) {
        return;
    }
    paint_cell_set(painter, tab.selection, guide_color.faded(0.22F), guide_color);
    // A forgotten selection would otherwise look like a brush that does not work.
    if (editor().tool().info().paints_terrain && tab.hovered && !editor().is_pressed() &&
        !tab.selection.contains(*tab.hovered)) {
        paint_pointer_label(painter, *editor().pointer(),
                            "Outside the selection; Esc lets go of it");
    }
}

void Selection::add_selecting_actions() {
    ActionTable& actions = editor().actions();
    const auto invert = [this](const CellSet& cells) {
        editor().tab().selection = CellSet{editor().scenario().board.bounds()}.without(cells);
    };
    actions.add({.id = "selection.all",
                 .label = "Select all",
                 .menu = "Edit",
                 .order = 300,
                 .shortcuts = {shortcut("Ctrl+A")},
                 .run = [invert] { invert({}); }});
    actions.add({.id = "selection.none",
                 .label = "Select none",
                 .menu = "Edit",
                 .order = 310,
                 .shortcuts = {shortcut("Ctrl+Shift+A"), shortcut("Esc")},
                 .help = "Let go of the selected cells, so that painting reaches everywhere again.",
                 .run = [this] { editor().tab().selection = {}; },
                 .enabled = while_selected(editor())});
    actions.add({.id = "selection.invert",
                 .label = "Invert the selection",
                 .menu = "Edit",
                 .order = 320,
                 .shortcuts = {shortcut("Ctrl+I")},
                 .run = [this, invert] { invert(editor().tab().selection); }});
    actions.add({.id = "selection.fill",
                 .label = "Fill the selection",
                 .menu = "Edit",
                 .order = 330,
                 .icon = icon::fill,
                 .shortcuts = {shortcut("Alt+Backspace")},
                 .help = "Paint every selected cell with the chosen terrain.",
                 .run =
                     [this] {
                         const Tab& tab = editor().tab();
                         editor().edit("Fill selection", [&](io::Map& map) {
                             edits::paint_cells(map.scenario.board.tiles, tab.selection,
                                                tab.brush_terrain());
                         });
                     },
                 .enabled = while_selected(editor())});
}

void Selection::add_clipboard_actions() {
    ActionTable& actions = editor().actions();
    actions.add({.id = "edit.cut",
                 .label = "Cut",
                 .menu = "Edit",
                 .order = 200,
                 .icon = icon::scissors,
                 .shortcuts = {shortcut("Ctrl+X")},
                 .run =
                     [this] {
                         copy();
                         clear("Cut");
                     },
                 .enabled = while_selected(editor())});
    actions.add(
        {.id = "edit.copy",
         .label = "Copy",
         .menu = "Edit",
         .order = 210,
         .icon = icon::clone,
         .shortcuts = {shortcut("Ctrl+C")},
         .help = "Put the selected cells, and all that is on them, on the clipboard as text.",
         .run = [this] { copy(); },
         .enabled = while_selected(editor())});
    actions.add({.id = "edit.paste",
                 .label = "Paste",
                 .menu = "Edit",
                 .order = 220,
                 .icon = icon::clipboard,
                 .shortcuts = {shortcut("Ctrl+V")},
                 .help = "Take up what was copied, in this window or another, as a stamp.",
                 .run = [this] {
                     editor().with_clipboard([this](const std::string& text) { paste(text); });
                 }});
    actions.add({.id = "selection.stamp",
                 .label = "Stamp the selection",
                 .menu = "Edit",
                 .order = 230,
                 .shortcuts = {shortcut("Ctrl+D")},
                 .help = "Take up a copy of the selected cells, and leave the clipboard as it is.",
                 .run =
                     [this] {
                         stamp_.take_up(
                             edits::copy_stamp(editor().scenario(), editor().tab().selection));
                     },
                 .enabled = while_selected(editor())});
    actions.add({.id = "selection.delete",
                 .label = "Clear the selected cells",
                 .menu = "Edit",
                 .order = 280,
                 .shortcuts = {shortcut("Delete"), shortcut("Backspace")},
                 .run = [this] { clear("Clear selection"); },
                 .enabled = while_selected(editor())});
}

void Selection::add_turning_actions() {
    struct Turning {
        const char* id;
        const char* label;
        std::string_view icon;
        const char* keys;
        edits::Isometry (*orientation)(Grid);
    };
    const std::array turnings{
        Turning{"turn.flip_across", "Flip left to right", icon::arrows_h, "X",
                edits::Isometry::left_right_mirror},
        Turning{"turn.flip_down", "Flip top to bottom", icon::arrows_v, "Y",
                edits::Isometry::top_bottom_mirror},
        Turning{"turn.right", "Rotate right", icon::redo, "Z",
                [](Grid grid) { return edits::Isometry::clockwise(grid, 1); }},
        Turning{"turn.left", "Rotate left", icon::undo, "Shift+Z",
                [](Grid grid) { return edits::Isometry::clockwise(grid, -1); }}};
    for (const Turning& turning : turnings) {
        editor().actions().add(
            {.id = turning.id,
             .label = turning.label,
             .menu = "Edit",
             .order = 400,
             .icon = turning.icon,
             .shortcuts = {shortcut(turning.keys)},
             .help = "Applies to the stamp in hand, or else to the selected cells.",
             .run =
                 [this, turning] {
                     turn(turning.label, turning.orientation(editor().scenario().board.grid));
                 },
             .enabled = [this] { return stamp_.in_hand() || !editor().tab().selection.empty(); }});
    }
}

void Selection::copy() const {
    const CellSet& cells = editor().tab().selection;
    if (editor().host().write_clipboard) {
        editor().host().write_clipboard(
            edits::stamp_text(edits::copy_stamp(editor().scenario(), cells)));
        editor().notify("Copied " + base::counted(cells.size(), "cell"));
    }
}

void Selection::paste(const std::string& text) const {
    // For text that was meant as a map, the reader's own message says more.
    if (text.find("\"rangelab\"") == std::string::npos) {
        editor().warn("The clipboard holds no part of a map. Select cells with R, then copy them.");
    } else {
        stamp_.take_up(edits::read_stamp(text));
    }
}

void Selection::clear(const std::string& label) const {
    editor().edit(label, [&](io::Map& map) {
        edits::clear_cells(map, editor().tab().selection, editor().tab().left_behind());
    });
    editor().tab().selection = {};
}

void Selection::turn(const std::string& label, const edits::Isometry& orientation) const {
    if (stamp_.in_hand()) {
        stamp_.turn(orientation);
        return;
    }
    const CellSet cells = editor().tab().selection;
    const edits::Isometry placement =
        centred_on(edits::middle_of(cells.bounds()), orientation, cells);
    const MapChange change = [cells, placement, fill = editor().tab().left_behind()](io::Map& map) {
        edits::move_cells(map, cells, placement, fill);
    };
    confirm_losses(editor(), label, plan_change(editor().map(), change).losses, [=, this] {
        editor().edit(label, change);
        editor().tab().selection = placement(cells).within(editor().scenario().board.bounds());
    });
}

} // namespace rangelab::editor
