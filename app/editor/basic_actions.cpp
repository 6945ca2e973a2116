#include "editor/basic_actions.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/files/rulebook_commands.hpp"
#include "editor/session/icons.hpp"
#include "editor/tables/occupants.hpp"
#include "editor/tools/terrain_choice.hpp"

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

void step_through_tabs(Editor& editor, std::ptrdiff_t step) {
    const auto& tabs = editor.tabs();
    const std::ptrdiff_t current =
        std::ranges::find(tabs, &editor.tab(), &std::unique_ptr<Tab>::get) - tabs.begin();
    editor.switch_to(
        tabs[static_cast<std::size_t>((current + step + std::ssize(tabs)) % std::ssize(tabs))]
            ->id());
}

void select_next_unit(Editor& editor, std::ptrdiff_t step) {
    const std::vector<Unit>& units = editor.scenario().occupancy.units;
    const Unit* selected = editor.tab().selected_unit();
    std::ptrdiff_t next = selected == nullptr ? 0 : selected - units.data() + step;
    for (std::size_t tried = 0; tried < units.size(); ++tried, next += step) {
        const Unit& unit = units.begin()[(next + std::ssize(units)) % std::ssize(units)];
        if (editor.is_in_sight(unit)) {
            editor.tab().view.who = unit.id;
            return;
        }
    }
}

void add_file_actions(Editor& editor) {
    ActionTable& actions = editor.actions();
    actions.add({.id = "file.open",
                 .label = "Open...",
                 .menu = "File",
                 .order = 120,
                 .icon = icon::open,
                 .shortcuts = {shortcut("Ctrl+O")},
                 .help = "Open a Rangelab map, or one from another tool.",
                 .run = [&] { open_chosen_file(editor); }});
    actions.add({.id = "file.save",
                 .label = "Save",
                 .menu = "File",
                 .order = 200,
                 .icon = icon::save,
                 .shortcuts = {shortcut("Ctrl+S")},
                 .run = [&] { save_tab(editor, editor.tab().id()); }});
    actions.add({.id = "file.save_as",
                 .label = "Save as...",
                 .menu = "File",
                 .order = 210,
                 .shortcuts = {shortcut("Ctrl+Shift+S")},
                 .run = [&] { save_tab_as(editor, editor.tab().id()); }});
    actions.add({.id = "file.close",
                 .label = "Close tab",
                 .menu = "File",
                 .order = 900,
                 .shortcuts = {shortcut("Ctrl+W")},
                 .run = [&] { close_tab(editor, editor.tab().id()); }});
    actions.add({.id = "file.quit",
                 .label = "Quit",
                 .menu = "File",
                 .order = 910,
                 .shortcuts = {shortcut("Ctrl+Q")},
                 .run = [&] { quit(editor); }});
    actions.add({.id = "tab.next",
                 .label = "Next tab",
                 .shortcuts = {shortcut("Ctrl+PageDown"), shortcut("Ctrl+Tab")},
                 .run = [&] { step_through_tabs(editor, 1); }});
    actions.add({.id = "tab.previous",
                 .label = "Previous tab",
                 .shortcuts = {shortcut("Ctrl+PageUp"), shortcut("Ctrl+Shift+Tab")},
                 .run = [&] { step_through_tabs(editor, -1); }});
}

void add_edit_actions(Editor& editor) {
    ActionTable& actions = editor.actions();
    actions.add(
        {.id = "edit.undo",
         .label = "Undo",
         .menu = "Edit",
         .order = 100,
         .icon = icon::undo,
         .shortcuts = {shortcut("Ctrl+Z")},
         .run = [&] { editor.document().undo(); },
         .enabled =
             [&] { return editor.document().can_undo() || editor.document().in_gesture(); }});
    actions.add({.id = "edit.redo",
                 .label = "Redo",
                 .menu = "Edit",
                 .order = 110,
                 .icon = icon::redo,
                 .shortcuts = {shortcut("Ctrl+Shift+Z"), shortcut("Ctrl+Y")},
                 .run = [&] { editor.document().redo(); },
                 .enabled = [&] { return editor.document().can_redo(); }});
    actions.add({.id = "edit.delete",
                 .label = "Delete unit or object",
                 .menu = "Edit",
                 .order = 290,
                 .icon = icon::trash,
                 .shortcuts = {shortcut("Delete"), shortcut("Backspace")},
                 .run = [&] { delete_selected_occupant(editor); },
                 .enabled =
                     [&] {
                         return editor.tab().selected_unit() != nullptr ||
                                editor.tab().selected_object_entry() != nullptr;
                     }});
    actions.add({.id = "edit.deselect",
                 .label = "Let go of the pinned cell, or the unit",
                 .shortcuts = {shortcut("Esc")},
                 .run = [&] {
                     Tab& tab = editor.tab();
                     editor.tool().cancel();
                     if (!tab.pinned && !tab.selected_object) {
                         tab.view.who = {};
                     }
                     tab.pinned.reset();
                     tab.selected_object.reset();
                 }});
    const auto has_units = [&] { return !editor.scenario().occupancy.units.empty(); };
    actions.add({.id = "unit.next",
                 .label = "Select the next unit",
                 .shortcuts = {shortcut(".")},
                 .run = [&] { select_next_unit(editor, 1); },
                 .enabled = has_units});
    actions.add({.id = "unit.previous",
                 .label = "Select the previous unit",
                 .shortcuts = {shortcut(",")},
                 .run = [&] { select_next_unit(editor, -1); },
                 .enabled = has_units});
}

void add_palette_actions(Editor& editor) {
    ActionTable& actions = editor.actions();
    for (std::size_t position = 0; position < 9; ++position) {
        const std::string digit = std::to_string(position + 1);
        actions.add(
            {.id = "terrain." + digit,
             .label = "Choose terrain " + digit,
             .shortcuts = {shortcut(digit)},
             .run =
                 [&, position] {
                     choose_terrain(editor, editor.scenario().board.terrains[position].id);
                 },
             .enabled = [&,
                         position] { return position < editor.scenario().board.terrains.size(); }});
    }
    const auto grow_brush = [&](std::int32_t step) {
        std::int32_t& size = editor.tab().palette.brush.size;
        size = std::clamp(size + step, 1, edits::Brush::largest);
    };
    actions.add({.id = "brush.smaller",
                 .label = "Smaller brush",
                 .shortcuts = {shortcut("[")},
                 .run = [grow_brush] { grow_brush(-1); }});
    actions.add({.id = "brush.larger",
                 .label = "Larger brush",
                 .shortcuts = {shortcut("]")},
                 .run = [grow_brush] { grow_brush(1); }});
}

void add_camera_actions(Editor& editor) {
    ActionTable& actions = editor.actions();
    const auto zoom = [&](double factor) {
        Tab& tab = editor.tab();
        tab.fitted = false;
        tab.camera.zoom_at(tab.camera.viewport * 0.5F, factor);
    };
    constexpr double zoom_step = 1.25;
    actions.add({.id = "view.fit",
                 .label = "Fit the map",
                 .menu = "View",
                 .order = 100,
                 .icon = icon::fit,
                 .shortcuts = {shortcut("Ctrl+/"), shortcut("Ctrl+0")},
                 .run = [&] { editor.tab().fitted = true; }});
    actions.add({.id = "view.zoom_in",
                 .label = "Zoom in",
                 .menu = "View",
                 .order = 110,
                 .icon = icon::zoom_in,
                 .shortcuts = {shortcut("Ctrl+=")},
                 .run = [zoom] { zoom(zoom_step); }});
    actions.add({.id = "view.zoom_out",
                 .label = "Zoom out",
                 .menu = "View",
                 .order = 120,
                 .icon = icon::zoom_out,
                 .shortcuts = {shortcut("Ctrl+-")},
                 .run = [zoom] { zoom(1 / zoom_step); }});
}

/// A switch of the view that the settings remember, as `Action::id`.
void add_view_switch(Editor& editor, Action action,
                     const std::function<bool(const render::View&)>& is_on,
                     const std::function<void(render::View&)>& toggle) {
    action.checked = [&editor, is_on] { return is_on(editor.tab().view); };
    action.run = [&editor, is_on, toggle, id = action.id] {
        toggle(editor.tab().view);
        editor.settings().switches[id] = is_on(editor.tab().view);
    };
    const auto remembered = editor.settings().switches.find(action.id);
    if (remembered != editor.settings().switches.end() && remembered->second != action.checked()) {
        action.run();
    }
    editor.actions().add(std::move(action));
}

void add_view_flag(Editor& editor, Action action, bool render::View::* flag) {
    add_view_switch(
        editor, std::move(action), [flag](const render::View& view) { return view.*flag; },
        [flag](render::View& view) { view.*flag = !(view.*flag); });
}

void add_view_switches(Editor& editor) {
    constexpr std::size_t overlays_with_keys = 10;
    std::size_t position = 0;
    for (const render::OverlayInfo& info : render::overlay_table()) {
        Action action{.id = fmt::format("overlay.{}", info.id),
                      .label = std::string{info.label},
                      .menu = "View/Overlays",
                      .order = 200,
                      .help = std::string{info.help}};
        if (++position <= overlays_with_keys) {
            action.shortcuts = {shortcut(fmt::format("Alt+{}", position % overlays_with_keys))};
        }
        add_view_switch(
            editor, std::move(action),
            [&info](const render::View& view) { return view.shows(info.overlay); },
            [&info](render::View& view) { view.overlays.toggle(info.overlay); });
    }
    add_view_flag(editor,
                  {.id = "view.grid",
                   .label = "Grid lines",
                   .menu = "View",
                   .order = 210,
                   .icon = icon::grid,
                   .shortcuts = {shortcut("Ctrl+G")}},
                  &render::View::grid_lines);
    add_view_flag(editor, {.id = "view.legend", .label = "Legend", .menu = "View", .order = 220},
                  &render::View::legend);
    add_view_flag(editor,
                  {.id = "view.hide_start",
                   .label = "Hide the start cell",
                   .menu = "View",
                   .order = 230,
                   .help = "Leave the unit's own cell out of the range's fill."},
                  &render::View::hide_start);
}

void add_workspace_actions(Editor& editor) {
    std::int32_t number = 0;
    for (const Workspace& workspace : workspace_table()) {
        ++number;
        editor.actions().add(
            {.id = fmt::format("workspace.{}", workspace.title),
             .label = fmt::format("{} workspace", workspace.title),
             .menu = "View",
             .order = number,
             .shortcuts = {shortcut(fmt::format("Ctrl+{}", number))},
             .help = std::string{workspace.help},
             .run =
                 [&] {
                     editor.side_panel().choose(workspace);
                     editor.show_page(editor.side_panel().page());
                 },
             .enabled = [&] { return editor.chrome != Chrome::none; },
             .checked = [&] { return &editor.side_panel().workspace() == &workspace; }});
    }
}

void add_window_actions(Editor& editor) {
    ActionTable& actions = editor.actions();
    Settings& settings = editor.settings();
    actions.add({.id = "view.panels",
                 .label = "Side panels",
                 .menu = "View",
                 .order = 700,
                 .shortcuts = {shortcut("Tab")},
                 .run =
                     [&] {
                         editor.chrome =
                             editor.chrome == Chrome::full ? Chrome::no_panels : Chrome::full;
                     },
                 .enabled = [&] { return editor.chrome != Chrome::none; },
                 .checked = [&] { return editor.chrome == Chrome::full; }});
    for (const auto& [side, order] : {std::pair{std::string{"left"}, 710}, {"right", 720}}) {
        actions.add({.id = "view.panel_" + side,
                     .label = "Panel on the " + side,
                     .menu = "View",
                     .order = order,
                     .run = [&settings, name = side] { settings.collapsed[name] ^= true; },
                     .checked = [&settings, name = side] { return !settings.collapsed[name]; }});
    }
    actions.add({.id = "view.full_screen",
                 .label = "Full screen",
                 .menu = "View",
                 .order = 730,
                 .shortcuts = {shortcut("F11")},
                 .run = [&] { editor.full_screen = !editor.full_screen; },
                 .checked = [&] { return editor.full_screen; }});
    actions.add({.id = "view.light_theme",
                 .label = "Light theme",
                 .menu = "View",
                 .order = 800,
                 .run =
                     [&] {
                         settings.theme = settings.theme == ThemeChoice::dark ? ThemeChoice::light
                                                                              : ThemeChoice::dark;
                     },
                 .checked = [&] { return settings.theme == ThemeChoice::light; }});
    for (const std::int32_t percent : {75, 100, 125, 150, 200, 300}) {
        const double scale = percent / 100.0;
        actions.add({.id = fmt::format("view.scale_{}", percent),
                     .label = fmt::format("Scale {}%", percent),
                     .menu = "View/Interface scale",
                     .order = 810,
                     .run = [&, scale] { settings.ui_scale = scale; },
                     .checked = [&, scale] { return settings.ui_scale == scale; }});
    }
}

} // namespace

BasicActions::BasicActions(Editor& editor) : Feature{editor} {
    add_file_actions(editor);
    add_rulebook_actions(editor);
    add_edit_actions(editor);
    add_palette_actions(editor);
    add_camera_actions(editor);
    add_view_switches(editor);
    add_workspace_actions(editor);
    add_window_actions(editor);
}

} // namespace rangelab::editor
