#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/diagnosis.hpp>
#include <rangelab/importers/range_dump.hpp>
#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::cli {
namespace {

using analysis::DumpDiagnosis;
using analysis::DumpKind;

constexpr Option dump_argument{
    .name = "DUMP",
    .help = "What the game computed: JSON as range or threat prints it, or CSV of x, y, cost",
    .required = true};
constexpr Option dumped_team_option{
    .name = "--team", .value = "T", .help = "The dump is of this team's threat"};
constexpr Option dumped_threat_option{.name = "--threat",
                                      .help = "The dump is of the cells that the unit can strike"};

io::Json suspect_json(const analysis::Suspect& suspect) {
    std::vector<std::string> causes;
    std::vector<analysis::Mistake> mistakes;
    std::vector<std::string> advice;
    for (const analysis::Cause& cause : suspect.causes) {
        causes.push_back(cause.wording);
        if (cause.mistake) {
            mistakes.push_back(*cause.mistake);
            advice.emplace_back(advice_on(*cause.mistake));
        }
    }
    return io::JsonObject{}
        .add("change", describe(suspect))
        .add("cells_left", suspect.mismatches_left)
        .add("causes", causes)
        .add("mistakes", mistakes)
        .add("look_for", advice)
        .add("proof", suspect.proof)
        .line();
}

io::Json diagnosis_json(const DumpDiagnosis& diagnosis) {
    using io::JsonObject;
    std::vector<io::Json> cells;
    for (const auto& [cell, mismatch] : diagnosis.mismatches) {
        const auto& [kind, game, ours] = mismatch;
        cells.push_back(JsonObject{}
                            .add("at", cell)
                            .add("kind", kind)
                            .add("game", game ? figure_of(*game) : std::nullopt)
                            .add("ours", ours ? figure_of(*ours) : std::nullopt)
                            .line());
    }
    std::vector<io::Json> suspects(diagnosis.suspects.size());
    std::ranges::transform(diagnosis.suspects, suspects.begin(), suspect_json);
    return JsonObject{}
        .add("matches", diagnosis.mismatches.empty())
        .add("cells", io::json_lines(cells))
        .add("suspects", io::json_lines(suspects))
        .add("measure", diagnosis.measure)
        .add("doubts_start", diagnosis.doubts_start)
        .add("notes", diagnosis.notes)
        .lines();
}

void print_mismatches(std::ostream& out, const DumpDiagnosis& diagnosis) {
    constexpr std::size_t most_listed = 20;
    std::vector<std::vector<std::string>> rows{{"cell", "the game", "Rangelab"}};
    for (const auto& [cell, mismatch] : diagnosis.mismatches) {
        if (rows.size() > most_listed) {
            rows.push_back({"...", "", ""});
            break;
        }
        rows.push_back({to_string(cell), describe(mismatch.game, diagnosis.kind),
                        describe(mismatch.ours, diagnosis.kind)});
    }
    print_table(out, rows);
}

void print_suspect(std::ostream& out, const DumpDiagnosis& diagnosis,
                   const analysis::Suspect& suspect) {
    out << "  " << printable(describe(suspect));
    if (suspect.mismatches_left > 0) {
        out << fmt::format(" (leaves {})", counted(suspect.mismatches_left, "cell"));
    }
    const std::vector<std::string> details = details_of(diagnosis, suspect);
    for (const std::string& line : details) {
        out << "\n    " << line;
    }
    out << '\n';
}

void print_diagnosis(std::ostream& out, const DumpDiagnosis& diagnosis) {
    for (const std::string& note : diagnosis.notes) {
        out << note << '\n';
    }
    const char* subject = diagnosis.kind == DumpKind::range ? "range" : "threat";
    if (diagnosis.mismatches.empty()) {
        out << fmt::format("The game's {} matches ours.\n", subject);
        return;
    }
    out << fmt::format("The {}s differ in {}.\n\n", subject,
                       counted(diagnosis.mismatches.size(), "cell"));
    print_mismatches(out, diagnosis);
    out << '\n' << suspects_heading(diagnosis) << (diagnosis.suspects.empty() ? ".\n" : ":\n");
    for (const analysis::Suspect& suspect : diagnosis.suspects) {
        print_suspect(out, diagnosis, suspect);
    }
    if (diagnosis.doubts_start) {
        out << analysis::start_question << '\n';
    }
}

/// What the options say of the dump replaces what it says of itself.
void label_dump(analysis::GameDump& dump, const Arguments& arguments) {
    const bool names_mover = arguments.has(unit_option) || arguments.has(at_option);
    for (const Option& option : {dumped_team_option, dumped_threat_option}) {
        if (arguments.has(option) && !dump.may_be(DumpKind::team_threat)) {
            Arguments::fail(option, "the dump has costs, so it is of a range; a threat has no "
                                    "figures, or has them under \"count\"");
        }
    }
    if (const std::optional<std::string> team = arguments.text(dumped_team_option)) {
        if (names_mover || arguments.has(dumped_threat_option)) {
            Arguments::fail(dumped_team_option, "give either a team or one unit, not both");
        }
        dump.kind = DumpKind::team_threat;
        dump.team = TeamId{*team};
    } else if (arguments.has(dumped_threat_option) ||
               (names_mover && dump.kind != DumpKind::range)) {
        dump.kind = DumpKind::unit_threat;
    }
}

/// For a team's threat, one of its units.
Mover dumped_mover(const Scenario& scenario, const analysis::GameDump& dump,
                   const Arguments& arguments) {
    const bool of_team = dump.kind == DumpKind::team_threat;
    const Snapshot snapshot{of_team ? with_chosen_move(scenario, arguments) : scenario};
    if (const std::optional<Mover> mover = find_mover(snapshot, arguments)) {
        return *mover;
    }
    if (of_team && dump.team.empty()) {
        throw Error{"say whose threat it is: --team T, or --unit ID for one unit's"};
    }
    if (!of_team && dump.unit.empty()) {
        return chosen_mover(snapshot, arguments);
    }
    const Unit* unit = dump.owner_in(scenario.occupancy);
    if (unit == nullptr) {
        throw Error{fmt::format("{}: the map has no unit {} {}", *arguments.text(dump_argument),
                                of_team ? "in the team" : "called",
                                detail::in_quotes(of_team ? dump.team.text() : dump.unit.text()))};
    }
    Mover mover = snapshot.mover(unit->id);
    if (const std::optional<Cost> move = chosen_move(arguments); move && !of_team) {
        mover.set_move(*move);
    }
    return mover;
}

ExitStatus run_diagnose(const Arguments& arguments, const Console& console) {
    const Scenario scenario = load_map(arguments, console).scenario;
    analysis::GameDump dump = importers::open_range_dump(*arguments.path(dump_argument));
    label_dump(dump, arguments);
    const Mover mover = dumped_mover(scenario, dump, arguments);
    const DumpDiagnosis diagnosis =
        analysis::diagnose_dump(mover, std::move(dump)).run(console.progress);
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
            .summary =
                "Compare a game's own range with ours, and find the rule or bug that differs",
            .example = "map.json dump.csv --unit knight",
            .options = joined({{map_argument, dump_argument},
                               who_options(),
                               {dumped_team_option, dumped_threat_option, json_option},
                               map_options()}),
            .run = run_diagnose};
}

} // namespace rangelab::cli
