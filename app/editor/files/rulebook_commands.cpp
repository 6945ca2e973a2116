#include "editor/files/rulebook_commands.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/game/game_commands.hpp"
#include "editor/game/game_tabs.hpp"
#include "editor/session/blank_map.hpp"
#include "editor/session/icons.hpp"

#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/io/rulebook_file.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

void attach_tab(Editor& editor, TabId id, const std::filesystem::path& file,
                edits::Precedence precedence) {
    const io::RulebookLink rulebook = rulebook_as_edited(editor, file);
    if (Tab* const tab = editor.find_tab(id)) {
        tab->authored().edit("Attach to a rulebook", [&](io::Map& map) {
            edits::attach_rulebook(map, rulebook.path, rulebook.book, precedence);
            map.rulebook->successions = rulebook.successions;
        });
        editor.notify("Attached. Save the map to list it in " + os::to_utf8(file.filename()));
    }
}

std::string listed_differences(std::vector<std::string> lines) {
    constexpr std::size_t most_listed = 16;
    if (const std::size_t count = lines.size(); count > most_listed) {
        lines.resize(most_listed - 1);
        lines.push_back(fmt::format("and {} more", count - lines.size()));
    }
    return fmt::format("\u2022 {}", fmt::join(lines, "\n\u2022 "));
}

void choose_rulebook(Editor& editor, FileRequest::Purpose purpose, std::string title,
                     void (*use)(Editor&, const std::filesystem::path&)) {
    editor.request_file({.purpose = purpose,
                         .title = std::move(title),
                         .extensions = {".json"},
                         .suggested_name = purpose == FileRequest::Purpose::save ? "game.json" : "",
                         .chosen = [&editor, use](const auto& file) { use(editor, file); }});
}

} // namespace

void add_rulebook_actions(Editor& editor) {
    const auto add = [&](Action action, bool needs_rulebook) {
        action.menu = "Map/Rulebook";
        action.enabled = [&editor, needs_rulebook] {
            return !editor.tab().in_sandbox() && (!needs_rulebook || editor.map().rulebook);
        };
        editor.actions().add(std::move(action));
    };
    add({.id = "rulebook.make",
         .label = "Make a rulebook from this map...",
         .order = 130,
         .icon = icon::rules,
         .help = "Move the terrains, profiles and rules to a file that other maps can share.",
         .run =
             [&editor] {
                 choose_rulebook(editor, FileRequest::Purpose::save, "Save the rulebook as",
                                 make_rulebook_at);
             }},
        false);
    add({.id = "rulebook.attach",
         .label = "Attach to a rulebook...",
         .order = 131,
         .icon = icon::link,
         .help =
             "Take the terrains, profiles and rules from a rulebook, after seeing what differs.",
         .run =
             [&editor] {
                 choose_rulebook(editor, FileRequest::Purpose::open, "Attach to a rulebook",
                                 attach_to_rulebook);
             }},
        false);
    add({.id = "rulebook.detach",
         .label = "Detach from the rulebook",
         .order = 132,
         .icon = icon::unlink,
         .help = "Give this map its own copy of every table. Saving takes it off the list.",
         .run =
             [&editor] {
                 editor.edit("Detach from the rulebook",
                             [](io::Map& map) { map.rulebook.reset(); });
             }},
        true);
    add({.id = "rulebook.variant",
         .label = "Add a variant...",
         .order = 133,
         .icon = icon::plus,
         .help = "Another state of the game, such as rain, with other costs, moves and rules.",
         .run =
             [&editor] {
                 add_variant(editor);
                 editor.show_page("Costs");
             }},
        false);
}

void make_rulebook_at(Editor& editor, const std::filesystem::path& file) {
    const std::string path = os::to_utf8(os::real_path(file));
    if (tab_saved_in(editor, file) != nullptr || find_game(editor, path) != nullptr) {
        throw Error{os::to_utf8(file) + ": this file is open; choose another name"};
    }
    io::Map attached = editor.tab().authored().map();
    importers::refuse_input(attached, file);
    edits::make_rulebook(attached, path);
    importers::write_with_backup(file, io::write_rulebook(attached.rulebook->book));
    editor.tab().authored().edit("Make a rulebook", [&](io::Map& map) { map = attached; });
    editor.notify("Made " + os::to_utf8(file.filename()) + ". Save the map to list it there.");
}

io::RulebookLink rulebook_as_edited(Editor& editor, const std::filesystem::path& file) {
    if (const LiveGame* game = find_game(editor, os::to_utf8(os::real_path(file)))) {
        return *game->current();
    }
    return importers::open_rulebook(file);
}

void attach_to_rulebook(Editor& editor, const std::filesystem::path& file) {
    const std::vector<std::string> differences = edits::differences_from(
        editor.tab().authored().map(), rulebook_as_edited(editor, file).book);
    const auto attach = [&editor, id = editor.tab().id(), file](edits::Precedence precedence) {
        return [&editor, id, file, precedence] { attach_tab(editor, id, file, precedence); };
    };
    if (differences.empty()) {
        attach(edits::Precedence::rulebook)();
        return;
    }
    editor.ask({.title = "The tables differ",
                .text = listed_differences(differences) +
                        "\n\nWhat only this map has stays either way. An entry that you keep is "
                        "marked as overridden, and can be given up later.",
                .answers = {{"Use the rulebook's", attach(edits::Precedence::rulebook)},
                            {"Keep this map's", attach(edits::Precedence::map)},
                            {"Cancel"}}});
}

void start_map_from(Editor& editor, const io::RulebookLink& rulebook, io::Map ground) {
    if (!rulebook.book.tables.terrains.empty()) {
        io::set_tables(ground, rulebook.book.tables);
    }
    edits::attach_rulebook(ground, rulebook.path, rulebook.book, edits::Precedence::rulebook);
    ground.rulebook->successions = rulebook.successions;
    editor.add_tab(std::move(ground));
}

void open_rulebook_file(Editor& editor, const std::filesystem::path& file) {
    const io::RulebookLink stored = importers::open_rulebook(file);
    std::string first_error;
    for (const std::string& name : stored.book.maps) {
        const io::GameMap listed = importers::open_game_map(stored, name);
        if (listed.map) {
            open_file(editor, os::path_from_utf8(listed.path));
            editor.settings().note_recent(os::real_path(file));
            return;
        }
        first_error = first_error.empty() ? listed.error : first_error;
    }
    start_map_from(editor, rulebook_as_edited(editor, file), blank_map({}));
    if (first_error.empty()) {
        editor.notify(os::to_utf8(file.filename()) + " lists no maps, so this is a new one.");
    } else {
        editor.warn("None of its maps can be read, so this is a new one. " + first_error);
    }
}

} // namespace rangelab::editor
