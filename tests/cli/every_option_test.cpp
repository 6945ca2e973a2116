#include "calling.hpp"
#include "cli/commands.hpp"
#include "support/sketch.hpp"

#include <algorithm>

namespace rangelab::test {
namespace {

using Words = std::vector<std::string>;

/// Files for every command to work on, and for each option a value that should make a difference.
class OptionBench {
public:
    /// Everything that the call prints and writes. Every call starts from the same files.
    Call outcome(const Words& words) const {
        std::filesystem::remove_all(at("out"));
        folder_.write("out/linked.json", linked_);
        folder_.write("out/level.tmx", level_);
        folder_.write("out/tuned.json", tuned_);
        folder_.write("out/unfit.json", unfit_);
        Call result = call(words);
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::directory_iterator{at("out")}) {
            files[entry.path()] = contents_of(entry.path());
        }
        for (const auto& [path, bytes] : files) {
            result.out += os::to_utf8(path) + bytes;
        }
        return result;
    }

    /// Calls of the command with the fewest words, without a mover and with each kind.
    std::vector<Words> calls_of(const cli::Command& command, bool imports) const {
        const std::string name{command.name};
        const std::string map = at(imports ? "world.ldtk" : "map.json");
        const std::map<std::string, Words> operands{
            {"path", {map, "--to", "2,1"}},
            {"explain", {map, "--to", "2,1"}},
            {"threat", {map, "--team", imports ? "green" : "red"}},
            {"diff", {map, at("other.json")}},
            {"diagnose", {map, at("dump.csv")}},
            {"render", {map, "--cell", "12", "-o", at("out/a.svg")}},
            {"contents", {at("world.ldtk")}},
            {"convert", {map, at("out/a.json")}},
            {"fit", {imports ? map : at("out/unfit.json"), "--vary", "default=1..9"}},
            {"send", {at("out/tuned.json")}},
            {"reimport", {at("out/linked.json")}}};
        Words words = operands.contains(name) ? operands.at(name) : Words{map};
        words.insert(words.begin(), name);
        std::vector<Words> calls{words, words, words};
        calls[1].insert(calls[1].end(), {"--unit", "hero"});
        calls[2].insert(calls[2].end(), {"--at", imports ? "1,1" : "5,0"});
        if (name == "convert" && !imports) {
            calls[2] = {name, map, at("out/a.json"), "--rulebook", at("book.json")};
        }
        if (name == "costs") {
            calls[2] = {name, map, "--from", at("tuned.csv"), "-o", at("out/a.json")};
        }
        return calls;
    }

    Words call_with_artwork() const {
        return {"render", os::to_utf8(in_source("docs/pictures/watchtower/watchtower.tmx")),
                "--cell", "4",
                "-o",     at("out/a.svg")};
    }

    /// Fails for an option that is new: give it a value here.
    std::string value_for(std::string_view option) const {
        const std::map<std::string_view, std::string> values{{"--at", "1,0"},
                                                             {"--baseline", at("other.json")},
                                                             {"--cell", "20"},
                                                             {"--frame", "0,0..1,1"},
                                                             {"--from", at("costs.csv")},
                                                             {"--grid", "hex-odd-q"},
                                                             {"--import", "objects.Player=ignore"},
                                                             {"--junit", at("out/report.xml")},
                                                             {"--level", "Cellar"},
                                                             {"--mapping", at("mapping.json")},
                                                             {"--move", "1"},
                                                             {"--output", at("out/b.json")},
                                                             {"--overlay", "expectations"},
                                                             {"--profile", "quick"},
                                                             {"--rule", "climb=0"},
                                                             {"--rulebook", at("book.json")},
                                                             {"--variant", "rain"},
                                                             {"--scene", "view"},
                                                             {"--step", "0.7"},
                                                             {"--time-limit", "0"},
                                                             {"--vary", "default=8..9"},
                                                             {"--sweep", "1..2"},
                                                             {"--team", "blue"},
                                                             {"--to", "1,1"},
                                                             {"--turns", "2"},
                                                             {"--unit", "foe"}};
        REQUIRE_MESSAGE(values.contains(option), option);
        return values.at(option);
    }

    OptionBench() {
        io::Map map{.scenario = sketch({"S.f.f.", ". ....", "#w...E"}, 4)};
        map.scenario.occupancy.units[0].id = UnitId{"hero"};
        map.scenario.occupancy.units[1].id = UnitId{"foe"};
        map.scenario.occupancy.units.push_back({.id = UnitId{"spy"},
                                                .at = {2, 1},
                                                .team = TeamId{"grey"},
                                                .profile = ProfileId{"default"},
                                                .hidden = true});
        map.scenario.profiles.push_back({.id = ProfileId{"quick"}, .move = Cost::points(9)});
        for (const Cell cell : {Cell{1, 0}, Cell{4, 2}, Cell{5, 1}}) {
            map.scenario.board.tiles.set_height(cell, Height{1});
        }
        map.expectations.push_back({.at = {4, 1}, .unit = UnitId{"hero"}});
        map.expectations.push_back({.at = {2, 1}, .unit = UnitId{"hero"}});
        map.scenes.push_back({.name = "view", .caption = "A view", .unit = UnitId{"foe"}});
        map.variants.push_back(
            {.id = io::VariantId{"rain"},
             .costs = {{ProfileId{"default"}, {{TerrainId{"plain"}, Cost::points(3)}}}},
             .moves = {{ProfileId{"default"}, Cost::points(1)}}});
        folder_.write("book.json", R"({"format": "rangelab-rulebook", "version": 1,
            "terrains": [{"id": "lava", "symbol": "!"}], "rules": {"climb": 0}})");
        folder_.write("map.json", io::write_map(map));
        map.scenario.board.terrains[0].cost = Cost::points(2);
        folder_.write("other.json", io::write_map(map));
        map.scenario.board.terrains[0].cost = Cost::points(1);
        map.expectations = {{.at = {2, 2}, .unit = UnitId{"hero"}}};
        unfit_ = io::write_map(map);
        folder_.write("world.ldtk",
                      contents_of(in_source("tests/importers/fixtures/ldtk/keep.ldtk")));
        folder_.write("dump.csv", "x,y,cost\n0,0,0\n1,1,0\n5,0,0\n");
        folder_.write("costs.csv", "terrain,cost\nforest,9\n");
        folder_.write("tuned.csv", "terrain,cost\nforest,8\n");
        folder_.write("mapping.json", R"({"objects": {"Player": "ignore"}})");
        std::filesystem::create_directory(at("out"));
        call({"convert", at("world.ldtk"), at("out/linked.json")});
        linked_ = contents_of(at("out/linked.json"));
        call({"convert", at("map.json"), at("out/level.tmx")});
        call({"costs", at("out/level.tmx"), "--from", at("costs.csv"), "-o", at("out/tuned.json")});
        level_ = contents_of(at("out/level.tmx"));
        tuned_ = contents_of(at("out/tuned.json"));
    }

private:
    std::string at(std::string_view name) const { return os::to_utf8(folder_.path() / name); }

    TempFolder folder_;
    std::string linked_;
    std::string level_;
    std::string tuned_;
    std::string unfit_;
};

/// With the option, which takes the place of the same one or of another mover.
Words with_option(Words words, const std::string& name, const std::optional<std::string>& value) {
    const auto given = std::ranges::find(words, name == "--output" ? "-o" : name);
    if (given != words.end()) {
        words.erase(given, given + 2);
    }
    words.push_back(value ? name + '=' + *value : name);
    return words;
}

void check_option(const OptionBench& bench, const cli::Command& command,
                  const cli::Option& option) {
    const std::string name{option.name.substr(option.name.rfind(',') + 1)};
    const bool imports = name == "--level" || name == "--mapping" || name == "--import";
    const auto value = option.value.empty() ? std::nullopt : std::optional{bench.value_for(name)};
    // These change the map itself, which not every question about it shows.
    const bool shapes_map = imports || name == "--grid" || name == "--rule" || name == "--reveal" ||
                            name == "--variant" || name == "--rulebook" || name == "--whole";
    // `info` prints no rules, and neither it nor `costs` tells who is hidden.
    bool made_a_difference =
        (command.name == "info" && name == "--rule") ||
        (name == "--reveal" && (command.name == "info" || command.name == "costs"));
    for (const Words& words : name == "--plain" ? std::vector<Words>(1, bench.call_with_artwork())
                                                : bench.calls_of(command, imports)) {
        const Call plain = bench.outcome(words);
        if (plain.status == 2) {
            continue;
        }
        INFO(words[0], " ... ", words.back(), " ", name);
        const Call changed = bench.outcome(with_option(words, name, value));
        const bool differs = changed.status == 2 || changed.out != plain.out ||
                             (imports && changed.err != plain.err);
        CHECK((differs || shapes_map));
        made_a_difference = made_a_difference || differs;
        if (value) {
            CHECK(bench.outcome(with_option(words, name, "/no/such,thing")).status == 2);
        }
    }
    CHECK_MESSAGE(made_a_difference, command.name, " ", name);
}

} // namespace

TEST_CASE(
    "every option of every command makes a difference or is refused, and nonsense is refused") {
    const OptionBench bench;
    for (const cli::Command& command : cli::all_commands()) {
        for (const cli::Option& option : command.options) {
            if (option.name.starts_with('-')) {
                check_option(bench, command, option);
            }
        }
    }
}

} // namespace rangelab::test
