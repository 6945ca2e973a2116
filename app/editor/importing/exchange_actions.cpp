#include "editor/importing/exchange_actions.hpp"

#include "editor/session/icons.hpp"
#include <rangelab/base/text.hpp>

#include <rangelab/importers/csv.hpp>
#include <rangelab/importers/open_map.hpp>
#include <rangelab/importers/spreadsheets.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

using ExportWriter = std::function<void(const io::Map&, const std::filesystem::path&)>;

/// `ending` follows the map's name in the one that is suggested: "-costs.csv".
void ask_where_to_export(Editor& editor, const std::string& ending, const ExportWriter& write) {
    const io::Map& map = editor.map();
    const std::string stem = os::to_utf8(os::path_from_utf8(editor.tab().title()).stem());
    const bool is_taken =
        map.source && os::to_utf8(os::path_from_utf8(map.source->path).filename()) == stem + ending;
    editor.request_file({.purpose = FileRequest::Purpose::save,
                         .title = "Export as",
                         .extensions = {ending.substr(ending.rfind('.'))},
                         .suggested_name = stem + (is_taken ? "-rangelab" : "") + ending,
                         .chosen = [&editor, map, write](const std::filesystem::path& file) {
                             importers::refuse_input(map, file);
                             write(map, file);
                             editor.notify("Exported " + os::to_utf8(file.filename()));
                         }});
}

void export_whole_map(Editor& editor, const std::string& extension) {
    ask_where_to_export(editor, extension, [&editor](const auto& map, const auto& file) {
        for (const std::string& warning : importers::export_map(map, file)) {
            editor.warn(warning);
        }
    });
}

void export_without_rulebook(Editor& editor) {
    ask_where_to_export(editor, "-whole.json", [](const io::Map& map, const auto& file) {
        importers::export_map(io::whole(map), file);
    });
}

void export_cost_table(Editor& editor, importers::TableRows rows) {
    ask_where_to_export(editor, "-costs.csv", [rows](const io::Map& map, const auto& file) {
        importers::write_with_backup(file, importers::csv_file(importers::write_cost_table(
                                               map.scenario, importers::Separator::comma, rows)));
    });
}

void export_cost_field(Editor& editor) {
    const Picture& picture = editor.picture();
    const std::optional<Mover> mover = render::mover_of(picture.snapshot, picture.view);
    if (!mover || !picture.readings.range) {
        return;
    }
    const auto shown =
        picture.readings.whole_field ? picture.readings.whole_field : picture.readings.range;
    ask_where_to_export(
        editor, "-field.csv", [shown, move = mover->move](const auto& /*map*/, const auto& file) {
            importers::write_with_backup(
                file, importers::csv_file(importers::write_cost_field(shown->field, move)));
        });
}

void take_cost_table(Editor& editor, const std::string& label,
                     const importers::CostTableResult& table) {
    if (!editor.edit(label, [&](io::Map& map) { map.scenario = table.scenario; })) {
        return;
    }
    const std::string outcome =
        table.changed == 0 ? "No cost changed" : "Changed " + base::counted(table.changed, "cost");
    if (table.notes.empty()) {
        editor.notify(outcome);
    } else {
        editor.ask({.title = outcome,
                    .text = fmt::format("\u2022 {}", fmt::join(table.notes, "\n\u2022 "))});
    }
}

void choose_cost_table(Editor& editor) {
    editor.request_file({.title = "Import a cost table",
                         .extensions = {".csv", ".tsv", ".txt"},
                         .chosen = [&editor](const std::filesystem::path& file) {
                             take_cost_table(editor, "Import costs",
                                             importers::import_cost_table(editor.scenario(), file));
                         }});
}

void paste_cost_table(Editor& editor, const std::string& text) {
    try {
        take_cost_table(editor, "Paste costs", importers::read_cost_table(editor.scenario(), text));
    } catch (const Error& error) {
        throw Error{std::string{"The clipboard: "} + error.what()};
    }
}

void copy_cost_table(Editor& editor) {
    editor.host().write_clipboard(
        importers::write_cost_table(editor.scenario(), importers::Separator::tab));
    editor.notify("Copied the cost table");
}

} // namespace

void add_exchange_actions(Editor& editor) {
    ActionTable& actions = editor.actions();
    actions.add(
        {.id = "costs.import",
         .label = "Cost table from CSV...",
         .menu = "File/Import",
         .order = 301,
         .icon = icon::upload,
         .help = "Take costs from a table with terrains on one side and profiles on the other.",
         .run = [&editor] { choose_cost_table(editor); }});
    actions.add({.id = "costs.paste",
                 .label = "Paste a cost table",
                 .menu = "File/Import",
                 .order = 302,
                 .icon = icon::clipboard,
                 .help = "Take costs from cells copied in a spreadsheet, with their headings.",
                 .run = [&editor] {
                     editor.with_clipboard(
                         [&editor](const std::string& text) { paste_cost_table(editor, text); });
                 }});
    actions.add({.id = "export.whole",
                 .label = "Map with its rulebook inside...",
                 .menu = "File/Export",
                 .order = 399,
                 .icon = icon::file,
                 .help = "One file that needs no rulebook, to send to someone.",
                 .run = [&editor] { export_without_rulebook(editor); },
                 .enabled = [&editor] { return editor.map().rulebook.has_value(); }});
    actions.add({.id = "export.tscn",
                 .label = "Godot scene...",
                 .menu = "File/Export",
                 .order = 400,
                 .icon = icon::gamepad,
                 .help = "A TileMapLayer whose tiles have walkable, move_cost and terrain.",
                 .run = [&editor] { export_whole_map(editor, ".tscn"); }});
    actions.add({.id = "export.tmx",
                 .label = "Tiled map...",
                 .menu = "File/Export",
                 .order = 401,
                 .icon = icon::map,
                 .help = "A .tmx with its tile image, which opens here again with the same ranges.",
                 .run = [&editor] { export_whole_map(editor, ".tmx"); }});
    actions.add({.id = "export.grid",
                 .label = "Terrain grid as CSV...",
                 .menu = "File/Export",
                 .order = 500,
                 .icon = icon::grid,
                 .help = "The name of each cell's terrain.",
                 .run = [&editor] { export_whole_map(editor, ".csv"); }});
    actions.add({.id = "export.field",
                 .label = "Cost field as CSV...",
                 .menu = "File/Export",
                 .order = 501,
                 .icon = icon::chart,
                 .help = "What it costs to reach each cell of the range that shows.",
                 .run = [&editor] { export_cost_field(editor); },
                 .enabled = [&editor] { return editor.picture().readings.range != nullptr; }});
    actions.add({.id = "costs.export",
                 .label = "Cost table as CSV...",
                 .menu = "File/Export",
                 .order = 502,
                 .icon = icon::download,
                 .help = "What each profile pays for each terrain.",
                 .run = [&editor] { export_cost_table(editor, importers::TableRows::costs); }});
    actions.add(
        {.id = "costs.export_moves",
         .label = "Costs, move and attack as CSV...",
         .menu = "File/Export",
         .order = 503,
         .icon = icon::download,
         .help = "The cost table, with a row for each profile's move and one for its attack.",
         .run = [&editor] {
             export_cost_table(editor, importers::TableRows::costs_move_and_attack);
         }});
    actions.add({.id = "costs.copy",
                 .label = "Copy the cost table",
                 .menu = "File/Export",
                 .order = 504,
                 .icon = icon::clone,
                 .help = "To paste into a spreadsheet.",
                 .run = [&editor] { copy_cost_table(editor); }});
}

} // namespace rangelab::editor
