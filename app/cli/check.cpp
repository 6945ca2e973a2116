#include "cli/analysis_commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/lint.hpp>
#include <rangelab/importers/junit.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::cli {
namespace {

constexpr Option checked_maps_argument{.name = "MAP",
                                       .help = "Maps in any format that Rangelab reads",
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
CheckedMap check_map(const std::string& file, const Arguments& arguments, const Console& console) {
    CheckedMap checked{file};
    try {
        io::Map map = load_map(os::path_from_utf8(file), arguments, console);
        const Snapshot snapshot{map.scenario};
        checked.outcomes = analysis::check_expectations(snapshot, analysis::checklist_of(map))
                               .run(console.progress);
        checked.expectations = std::move(map.expectations);
        if (!arguments.has(no_lint_option)) {
            checked.findings = analysis::lint(snapshot).run(console.progress);
        }
    } catch (const Error& error) {
        checked.error = error.what();
        console.report_error(error.what());
    }
    return checked;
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
        const analysis::Outcome& outcome = map.outcomes[position];
        out << (outcome.passed ? "  pass  " : "  FAIL  ")
            << expectation_title(map.expectations[position])
            << (outcome.passed ? "" : "\n        " + printable(outcome.found)) << '\n';
    }
    for (const analysis::Finding& finding : map.findings) {
        out << "  lint  " << printable(finding.message) << '\n';
    }
}

io::Json checked_json(const CheckedMap& map) {
    using io::JsonObject;
    std::vector<io::Json> outcomes;
    for (std::size_t position = 0; position < map.outcomes.size(); ++position) {
        const io::Expectation& expectation = map.expectations[position];
        outcomes.push_back(JsonObject{}
                               .add("expectation", describe(expectation))
                               .add("at", expectation.at)
                               .add_unless("note", expectation.note, {})
                               .add("passed", map.outcomes[position].passed)
                               .add("found", map.outcomes[position].found)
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
    ExitStatus status = ExitStatus::done;
    std::vector<io::Json> reports;
    std::vector<importers::JunitSuite> suites;
    for (const std::string& file : arguments.all(checked_maps_argument)) {
        const auto start = std::chrono::steady_clock::now();
        const CheckedMap map = check_map(file, arguments, console);
        status = std::max(status, map.status());
        suites.push_back(checked_suite(map));
        suites.back().time = std::chrono::steady_clock::now() - start;
        if (arguments.has(json_option)) {
            reports.push_back(checked_json(map));
        } else {
            print_checked(console.out, map);
        }
    }
    if (arguments.has(json_option)) {
        console.out << io::JsonObject{}
                           .add("passed", status == ExitStatus::done)
                           .add("maps", io::json_lines(reports))
                           .lines()
                           .text
                    << '\n';
    }
    if (junit) {
        os::write_file_atomically(*junit, importers::write_junit(suites));
    }
    return status;
}

} // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Validate and lint maps, and run their expectations",
            .example = "maps/*.json --junit report.xml",
            .options = joined({{checked_maps_argument, json_option, junit_option, no_lint_option},
                               map_options()}),
            .run = run_check};
}

} // namespace rangelab::cli
