#include "ui/planning/map_dialogs.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/files/rulebook_commands.hpp"
#include "editor/session/blank_map.hpp"
#include "maps/catalogue.hpp"
#include "ui/kit/fields.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::ui {
namespace {

struct NewMapDialog {
    bool open = false;
    editor::BlankMapOptions options;
    std::string about;      ///< The preset's caption.
    bool joins_game = true; ///< That of the current map, if it has one.

    void draw_preset_row() {
        std::vector<maps::ShippedMap> presets{{.id = "", .title = "Common terrains", .text = ""}};
        std::ranges::copy_if(maps::catalogue(), std::back_inserter(presets),
                             &maps::ShippedMap::is_preset);
        const auto current = std::ranges::find(presets, options.preset, &maps::ShippedMap::id);
        row("Rules and costs", 120);
        if (const auto chosen =
                choice_field("Preset", current->title, presets.size(), [&](std::size_t position) {
                    return std::string{presets[position].title};
                })) {
            options.preset = presets[*chosen].id;
            const io::Map demo =
                options.preset.empty() ? io::Map{} : maps::shipped_map(options.preset);
            options.grid = demo.scenario.board.grid;
            about = demo.caption;
        }
        if (!about.empty()) {
            note(about);
        }
    }

    void create(Editor& editor, const std::filesystem::path& rulebook) const {
        if (rulebook.empty()) {
            editor.add_tab(blank_map(options));
        } else {
            start_map_from(editor, rulebook_as_edited(editor, rulebook), blank_map(options));
        }
    }

    void draw(Editor& editor) {
        dialog("New map", open, 440, [&] {
            row("Name", 120);
            focus_first_field();
            live_text_field("Map name", options.name, "Untitled");
            const std::string rulebook = editor.map().rulebook ? editor.map().rulebook->path : "";
            const std::filesystem::path file = os::path_from_utf8(rulebook);
            if (!file.empty()) {
                row("Rulebook", 120);
                checkbox(os::to_utf8(file.filename()), joins_game);
            }
            if (file.empty() || !joins_game) {
                draw_preset_row();
            }
            row("Grid", 120);
            options.grid = grid_field("Grid", options.grid).value_or(options.grid);
            row("Size", 120);
            ImGui::SetNextItemWidth(px(70));
            options.width =
                whole_field("Width", options.width, 1, limits::board_side).value_or(options.width);
            ImGui::SameLine();
            text("by", colors().faint);
            ImGui::SameLine();
            ImGui::SetNextItemWidth(px(70));
            options.height = whole_field("Height", options.height, 1, limits::board_side)
                                 .value_or(options.height);
            if (confirm_form("Create", open)) {
                editor.attempt([&] { create(editor, joins_game ? file : ""); });
                editor.use_tool("brush");
            }
        });
    }
};

struct NameAndCaptionDialog {
    bool open = false;
    std::string name;
    std::string caption;

    void draw(Editor& editor) {
        dialog("Name and caption", open, 560, [&] {
            row("Name", 70);
            focus_first_field();
            draft_field("Map name", name);
            row("Caption", 70);
            draft_field("Map caption", caption, "What this map shows");
            note(caption);
            if (confirm_form("Apply", open)) {
                editor.edit("Name and caption", [&](io::Map& map) {
                    map.name = name;
                    map.caption = caption;
                });
            }
        });
    }
};

struct CaptionState : editor::Tab::State {
    std::string dismissed;
};

void draw_caption_banner(Editor& editor) {
    std::string& dismissed = editor.tab().state<CaptionState>().dismissed;
    const std::string& caption = editor.map().caption;
    if (caption.empty() || caption == dismissed) {
        return;
    }
    const ImVec2 start = ImGui::GetCursorPos();
    const float text_end = start.x + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
    ImGui::SetCursorPos({text_end, start.y - px(4)});
    if (icon_button("\u00d7", "Hide the caption")) {
        dismissed = caption;
    }
    ImGui::SetCursorPos(start);
    ImGui::PushTextWrapPos(text_end);
    text(caption);
    ImGui::PopTextWrapPos();
}

} // namespace

void install_map_dialogs(Shell& shell) {
    Editor& editor = shell.editor;
    const auto new_map = std::make_shared<NewMapDialog>();
    const auto naming = std::make_shared<NameAndCaptionDialog>();
    editor.actions().add(
        {.id = "file.new",
         .label = "New...",
         .menu = "File",
         .order = 100,
         .icon = icon::file,
         .shortcuts = {editor::shortcut("Ctrl+N")},
         .help = "Start an empty map, with the rules of a style of game if you like.",
         .run = [new_map] {
             new_map->open = true;
             new_map->options.name.clear();
         }});
    editor.actions().add(
        {.id = "map.name",
         .label = "Name and caption...",
         .menu = "Map",
         .order = 100,
         .run = [&editor, naming] { *naming = {true, editor.map().name, editor.map().caption}; }});
    editor.actions().add(
        {.id = "help.about",
         .label = "About Rangelab",
         .menu = "Help",
         .order = 900,
         .run = [&editor] {
             editor.ask(
                 {.title = "Rangelab " RANGELAB_VERSION,
                  .text =
                      "A movement-range playground and map editor for turn-based tactics games, "
                      "under the MIT licence. Built with Dear ImGui " IMGUI_VERSION "."});
         }});
    shell.slots.windows.emplace_back([&editor, new_map, naming] {
        new_map->draw(editor);
        naming->draw(editor);
    });
    shell.slots.banners.emplace_back([&editor] { draw_caption_banner(editor); });
}

} // namespace rangelab::ui
