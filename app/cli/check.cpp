#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/lint.hpp>
#include <rangelab/importers/junit.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/rulebook_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <functional>

namespace rangelab::cli {
namespace {

constexpr Option checked_maps_argument{
    .name = "MAP",
    .help = "Maps in any format that Rangelab reads, or rulebooks for all of theirs",
    .required = true,
    .repeatable = true};
constexpr Option junit_option{
    .name = "--junit", .value = "FILE", .help = "Also write a JUnit XML report", .written = true};
constexpr Option no_lint_option{.name = "--no-lint",
                                .help = "Skip the lint, which reads the whole board"};

struct CheckedMap {
    std::string file;
    std::optional<std::string> error{}; ///< Why it could not be checked.
    std::vector<io::Expectation> expectations{};
    std::vector<analysis::Outcome> outcomes{};
    std::vector<analysis::Finding> findings{};
    bool is_listed = false; ///< It came from a rulebook, where what passes would bury the rest.
    std::chrono::steady_clock::duration time{};

    std::size_t failures() const {
        return static_cast<std::size_t>(
            std::ranges::count(outcomes, false, &analysis::Outcome::passed));
    }
    ExitStatus status() const {
        if (error) {
            return ExitStatus::bad_input;
        }
        return failures() > 0 ? ExitStatus::expectation_failed : ExitStatus::done;
    }
};

/// One bad file does not keep the others from being checked.
CheckedMap check_map(const std::string& file, const std::function<io::Map()>& load,
                     const Arguments& arguments, const Console& console) {
    const auto start = std::chrono::steady_clock::now();
    CheckedMap checked{file};
    try {
        io::Map map = load();
        const analysis::Checklist checklist =
            analysis::checklist_of(map, chosen_variant(map, arguments));
        checked.outcomes =
            analysis::check_expectations(Snapshot{map.scenario}, checklist).run(console.progress);
        checked.expectations = std::move(map.expectations);
        if (!arguments.has(no_lint_option)) {
            checked.findings =
                analysis::lint(Snapshot{chosen_scenario(map, arguments)}).run(console.progress);
            std::erase_if(checked.findings, [&](const analysis::Finding& finding) {
                // No map uses all of a rulebook's terrains.
                return map.rulebook && finding.kind == analysis::LintKind::unused_terrain;
            });
        }
    } catch (const Error& error) {
        checked.error = error.what();
        console.report_error(error.what());
    }
    checked.time = std::chrono::steady_clock::now() - start;
    return checked;
}

/// A map, or each map of a rulebook.
void check_file(const std::string& file, const Arguments& arguments, const Console& console,
                std::vector<CheckedMap>& results) {
    const std::filesystem::path path = os::path_from_utf8(file);
    if (!importers::is_rulebook_file(path)) {
        const auto load = [&] { return load_plain_map(path, arguments, console); };
        results.push_back(check_map(file, load, arguments, console));
        return;
    }
    io::Game game;
    try {
        game = load_game(path, arguments, console);
    } catch (const Error& error) {
        console.report_error(error.what());
        results.push_back({file, error.what()});
    }
    for (const io::GameMap& each : game.maps) {
        const auto load = [&] { return each.map ? *each.map : throw Error{each.error}; };
        results.push_back(check_map(io::path_beside(file, each.name), load, arguments, console));
        results.back().is_listed = true;
    }
}

std::string expectation_title(const io::Expectation& expectation) {
    return printable(describe(expectation) +
                     (expectation.note.empty() ? "" : " (" + expectation.note + ")"));
}

void print_checked(std::ostream& out, const CheckedMap& map) {
    if (map.error) {
        out << printable(map.file) << ": not checked\n";
        return;
    }
    out << fmt::format("{}: {}\n", printable(map.file),
                       map.outcomes.empty()
                           ? "valid, with no expectations"
                           : fmt::format("{} of {} passed", map.outcomes.size() - map.failures(),
                                         counted(map.outcomes.size(), "expectation")));
    for (std::size_t position = 0; position < map.outcomes.size(); ++position) {
        if (const analysis::Outcome& outcome = map.outcomes[position]; !outcome.passed) {
            out << "  FAIL  " << expectation_title(map.expectations[position]) << "\n        "
                << printable(outcome.found) << '\n';
        }
    }
    for (std::size_t position = 0; position < map.outcomes.size(); ++position) {
        if (map.outcomes[position].passed && !map.is_listed) {
            out << "  pass  " << expectation_title(map.expectations[position]) << '\n';
        }
    }
    for (const analysis::Finding& finding : map.findings) {
        out << "  lint  " << printable(finding.message) << '\n';
    }
}

std::string check_summary(const std::vector<CheckedMap>& maps) {
    std::size_t expectations = 0;
    std::size_t failures = 0;
    for (const CheckedMap& map : maps) {
        expectations += map.outcomes.size();
        failures += map.failures();
    }
    const auto with_status = [&](ExitStatus status) {
        return static_cast<std::size_t>(std::ranges::count(maps, status, &CheckedMap::status));
    };
    const std::size_t unread = with_status(ExitStatus::bad_input);
    const std::string checked = counted(maps.size() - unread, "map");
    return (failures > 0
                ? fmt::format("{} of {} failed, in {} of {}", failures,
                              counted(expectations, "expectation"),
                              with_status(ExitStatus::expectation_failed), checked)
                : fmt::format("{} passed, in {}", counted(expectations, "expectation"), checked)) +
           (unread > 0 ? fmt::format("; {} not checked.", counted(unread, "file")) : ".");
}

/// The worst first.
void print_all_checked(std::ostream& out, std::vector<CheckedMap> maps) {
    std::ranges::stable_sort(maps, std::greater{}, &CheckedMap::status);
    for (const CheckedMap& map : maps) {
        print_checked(out, map);
    }
    out << check_summary(maps) << '\n';
}

io::Json checked_json(const CheckedMap& map) {
    using io::JsonObject;
    std::vector<io::Json> outcomes;
    for (std::size_t position = 0; position < map.outcomes.size(); ++position) {
        const io::Expectation& expectation = map.expectations[position];
        outcomes.push_back(
            JsonObject{}
                .add("expectation", describe(expectation))
                .add("at", expectation.is_about_cell() ? expectation.at : map.outcomes[position].at)
                .add_unless("note", expectation.note, {})
                .add("passed", map.outcomes[position].passed)
                .add("found", map.outcomes[position].found)
                .add_unless("variant", map.outcomes[position].variant, {})
                .line());
    }
    std::vector<io::Json> findings;
    findings.reserve(map.findings.size());
    for (const analysis::Finding& finding : map.findings) {
        findings.push_back(JsonObject{}
                               .add("kind", finding.kind)
                               .add("at", finding.at)
                               .add("message", finding.message)
                               .line());
    }
    return JsonObject{}
        .add("file", map.file)
        .add("passed", map.status() == ExitStatus::done)
        .add("error", map.error)
        .add("expectations", io::json_lines(outcomes))
        .add("lint", io::json_lines(findings))
        .lines();
}

importers::JunitSuite checked_suite(const CheckedMap& map) {
    using Result = importers::JunitCase::Result;
    importers::JunitSuite suite{printable(map.file), {}, {}};
    suite.cases.push_back({"the map is valid", map.error ? Result::error : Result::passed,
                           printable(map.error.value_or(""))});
    for (std::size_t position = 0; position < map.outcomes.size(); ++position) {
        const analysis::Outcome& outcome = map.outcomes[position];
        suite.cases.push_back({expectation_title(map.expectations[position]),
                               outcome.passed ? Result::passed : Result::failure,
                               printable(outcome.found)});
    }
    for (const analysis::Finding& finding : map.findings) {
        suite.output.push_back(printable(finding.message));
    }
    return suite;
}

/// `check --junit *.json` would otherwise write the report over the first map.
std::optional<std::filesystem::path> junit_file(const Arguments& arguments) {
    std::optional<std::filesystem::path> file = arguments.path(junit_option);
    if (file && file->extension() != ".xml") {
        Arguments::fail(junit_option, "the report's name must end in .xml");
    }
    return file;
}

ExitStatus run_check(const Arguments& arguments, const Console& console) {
    const std::optional<std::filesystem::path> junit = junit_file(arguments);
    std::vector<CheckedMap> maps;
    for (const std::string& file : arguments.all(checked_maps_argument)) {
        check_file(file, arguments, console, maps);
    }
    ExitStatus status = ExitStatus::done;
    std::vector<io::Json> reports;
    std::vector<importers::JunitSuite> suites;
    for (const CheckedMap& map : maps) {
        status = std::max(status, map.status());
        suites.push_back(checked_suite(map));
        suites.back().time = map.time;
        reports.push_back(checked_json(map));
    }
    if (arguments.has(json_option)) {
        console.out << io::JsonObject{}
                           .add("passed", status == ExitStatus::done)
                           .add("maps", io::json_lines(reports))
                           .lines()
                           .text
                    << '\n';
    } else {
        print_all_checked(console.out, std::move(maps));
    }
    if (junit) {
        os::write_file_atomically(*junit, importers::write_junit(suites));
    }
    return status;
}

} // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Validate and lint maps or a whole game, and run their expectations",
            .example = "maps/*.json --junit report.xml",
            .options = joined({{checked_maps_argument, json_option, junit_option, no_lint_option},
                               map_options()}),
            .run = run_check};
}

} // namespace rangelab::cli
