#include "calling.hpp"

#include "cli/commands.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

TEST_CASE("--version and --help go to standard output") {
    const Call version = call({"--version"});
    CHECK(version.status == 0);
    CHECK(version.out.starts_with("rangelab-cli 1."));

    const Call help = call({"--help"});
    CHECK(help.status == 0);
    CHECK(help.err.empty());
    for (const cli::Command& command : cli::all_commands()) {
        CHECK(mentions(help.out, command.summary));
        const Call own = call({std::string{command.name}, "--help"});
        CHECK(own.status == 0);
        CHECK(mentions(own.out, command.example));
    }
}

TEST_CASE("bad usage gets status 2, the cause, and no result") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"S.."}));
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "Usage"},
        {{"rnage", map}, R"(the nearest is "range")"},
        {{"info"}, "MAP"},
        {{"info", map, "--bogus"}, "--bogus"},
        {{"info", map, map}, "not expected"},
        {{"info", map + ".missing"}, "map.json.missing"},
        {{"range", map}, "--unit ID, or --at"},
        {{"range", map, "--unit", "hero", "--at", "0,0"}, "not both"},
        {{"range", map, "--unit", "hero", "--unit", "hero"}, "--unit"},
        {{"range", map, "--unit", "hreo"}, R"(--unit: unknown unit "hreo"; the nearest is "hero")"},
        {{"range", map, "--unit", "hero", "--profile", "default"}, "needs --at"},
        {{"range", map, "--at", "0,0", "--profile", "x"}, "unknown profile"},
        {{"range", map, "--at", "3,0"}, "--at: 3,0 is off the board"},
        {{"range", map, "--at", "1"}, "--at: expected a cell"},
        {{"range", map, "--at", "0,0", "--move=-1"}, "negative"},
        {{"range", map, "--at", "0,0", "--move", "blocked"}, "--move: expected a number or inf"},
        {{"range", map, "--at", "0,0", "--turns", "0"}, "--turns: expected a whole number"},
        {{"range", map, "--at", "0,0", "--grid", "hex"}, "--grid: expected square4"},
        {{"range", map, "--at", "0,0", "--rule", "ally"}, "KEY=VALUE"},
        {{"range", map, "--at", "0,0", "--rule", "aly=pass"}, "\"ally\""},
        {{"range", map, "--at", "0,0", "--rule", "void=0"}, "above 0"},
        {{"path", map, "--unit", "hero"}, "--to"},
        {{"path", map, "--unit", "hero", "--to", "0,9"}, "--to: 0,9 is off the board"},
        {{"convert", map, map + ".xyz"}, "map.json.xyz"},
    };
    for (const auto& [words, cause] : cases) {
        const Call result = call(words);
        INFO(cause, " in ", result.err);
        CHECK(result.status == 2);
        CHECK(mentions(result.err, cause));
        CHECK(result.out.empty());
    }
}

TEST_CASE("a result that cannot be written is an error") {
    std::ostream closed{nullptr};
    std::ostringstream err;
    CHECK(cli::run({"--version"}, {closed, err}) == cli::ExitStatus::bad_input);
    CHECK(mentions(err.str(), "cannot write"));
}

TEST_CASE("names cannot send control codes to the terminal") {
    const TempFolder folder;
    Scenario scenario = sketch({"S#"});
    scenario.occupancy.units[0].id = UnitId{"\x1B[2J"};
    scenario.occupancy.units[0].at = {1, 0};
    const Call result = call({"info", saved(folder, scenario)});
    CHECK(mentions(result.out, "\\x1b[2J"));
    CHECK(mentions(result.err, "\\x1b[2J"));
    CHECK_FALSE(mentions(result.out + result.err, "\x1B"));
}

} // namespace rangelab::test
