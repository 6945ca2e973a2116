#include "cli/commands.hpp"
#include "cli/import_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/importers/mapping.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::cli {
namespace {

constexpr Option source_argument{
    .name = "SOURCE", .help = "A level from another tool or game", .required = true};

ExitStatus run_contents(const Arguments& arguments, const Console& console) {
    const std::filesystem::path file = *arguments.path(source_argument);
    const io::ImportMapping mapping = corrected({}, arguments);
    const std::optional<importers::SourceMap> source = importers::read_source(
        file, os::read_file(file, io::largest_file), {.level = mapping.level});
    if (!source) {
        throw Error{os::to_utf8(file) + ": this is no level to import; info describes a map"};
    }
    const importers::Import import = importers::apply_mapping(*source, mapping);
    for (const std::string& warning : importers::warnings_of(import, file)) {
        console.warn(warning);
    }
    std::vector<std::vector<std::string>> rows{{"part", "name", "count", "outcome"}};
    std::vector<io::Json> entries;
    for (const auto& [key, part] : import.parts) {
        const auto& [kind, name] = key;
        rows.push_back(
            {detail::spell(kind), name, std::to_string(part.count),
             (part.is_used ? "used" : "left out") + (part.note.empty() ? "" : ": " + part.note)});
        entries.push_back(io::JsonObject{}
                              .add("part", kind)
                              .add("name", name)
                              .add("count", part.count)
                              .add("used", part.is_used)
                              .add("note", part.note)
                              .line());
    }
    if (arguments.has(json_option)) {
        console.out << io::JsonObject{}.add("parts", io::json_lines(entries)).lines().text << '\n';
    } else {
        print_table(console.out, rows);
    }
    return ExitStatus::done;
}

} // namespace

Command contents_command() {
    return {.name = "contents",
            .summary =
                "List a level's layers, tiles, properties and objects, and what became of each",
            .example = "level.tscn",
            .options = joined({{source_argument, json_option}, import_options()}),
            .run = run_contents};
}

} // namespace rangelab::cli
