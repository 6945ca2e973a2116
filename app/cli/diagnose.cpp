#include "cli/analysis_commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/importers/range_dump.hpp>
#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

using analysis::DumpDiagnosis;

constexpr Option dump_argument{
    .name = "DUMP",
    .help = "The game's range: JSON as the range command prints it, or CSV of x, y, cost",
    .required = true};

io::Json diagnosis_json(const DumpDiagnosis& diagnosis) {
    using io::JsonObject;
    std::vector<io::Json> cells;
    for (const auto& [cell, mismatch] : diagnosis.mismatches) {
        const auto& [kind, game, ours] = mismatch;
        cells.push_back(JsonObject{}
                            .add("at", cell)
                            .add("kind", kind)
                            .add("game", game ? std::optional{game->cost} : std::nullopt)
                            .add("ours", ours ? std::optional{ours->cost} : std::nullopt)
                            .line());
    }
    std::vector<io::Json> suspects;
    suspects.reserve(diagnosis.suspects.size());
    for (const analysis::Suspect& suspect : diagnosis.suspects) {
        suspects.push_back(JsonObject{}
                               .add("change", describe(suspect.change))
                               .add("cells_left", suspect.mismatches_left)
                               .line());
    }
    return JsonObject{}
        .add("matches", diagnosis.mismatches.empty())
        .add("cells", io::json_lines(cells))
        .add("suspects", io::json_lines(suspects))
        .lines();
}

std::string dumped_side(const std::optional<analysis::DumpedCell>& side) {
    if (!side) {
        return "not reached";
    }
    return to_string(side->cost) +
           (side->turn == Turn{} ? "" : fmt::format(" in turn {}", side->turn.number)) +
           (side->may_stop.value_or(true) ? "" : ", no stop");
}

void print_mismatches(std::ostream& out, const DumpDiagnosis& diagnosis) {
    constexpr std::size_t most_listed = 20;
    std::vector<std::vector<std::string>> rows{{"cell", "the game", "Rangelab"}};
    for (const auto& [cell, mismatch] : diagnosis.mismatches) {
        if (rows.size() > most_listed) {
            rows.push_back({"...", "", ""});
            break;
        }
        const std::optional<Reach>& ours = mismatch.ours;
        rows.push_back({to_string(cell), dumped_side(mismatch.game),
                        dumped_side(ours ? std::optional{analysis::DumpedCell{
                                               ours->cost, ours->may_stop, ours->turn}}
                                         : std::nullopt)});
    }
    print_table(out, rows);
}

void print_diagnosis(std::ostream& out, const DumpDiagnosis& diagnosis) {
    if (diagnosis.mismatches.empty()) {
        out << "The game's range matches ours.\n";
        return;
    }
    out << fmt::format("The ranges differ in {}.\n\n",
                       counted(diagnosis.mismatches.size(), "cell"));
    print_mismatches(out, diagnosis);
    if (diagnosis.suspects.empty()) {
        out << "\nNo single change brings them closer. Is it the same unit, on the same cell?\n";
        return;
    }
    const bool explained = diagnosis.suspects.front().mismatches_left == 0;
    out << (explained ? "\nAny one of these explains the whole difference:\n"
                      : "\nNo single change explains it all. The closest:\n");
    for (const analysis::Suspect& suspect : diagnosis.suspects) {
        out << "  " << printable(describe(suspect.change))
            << (explained ? ""
                          : fmt::format(" (leaves {})", counted(suspect.mismatches_left, "cell")))
            << '\n';
    }
}

ExitStatus run_diagnose(const Arguments& arguments, const Console& console) {
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const Mover mover = chosen_mover(snapshot, arguments);
    const DumpDiagnosis diagnosis =
        analysis::diagnose_dump(mover, importers::open_range_dump(*arguments.path(dump_argument)))
            .run(console.progress);
    if (arguments.has(json_option)) {
        console.out << diagnosis_json(diagnosis).text << '\n';
    } else {
        print_diagnosis(console.out, diagnosis);
    }
    return diagnosis.mismatches.empty() ? ExitStatus::done : ExitStatus::expectation_failed;
}

} // namespace

Command diagnose_command() {
    return {.name = "diagnose",
            .summary = "Compare a game's own range with ours, and find the rule that differs",
            .example = "map.json dump.csv --unit knight",
            .options = joined(
                {{map_argument, dump_argument}, who_options(), {json_option}, map_options()}),
            .run = run_diagnose};
}

} // namespace rangelab::cli
