#include "calling.hpp"

namespace rangelab::test {
namespace {

constexpr std::string_view good_terrains = R"([{"id": "plain", "symbol": "."}])";

std::string file_of(std::string_view terrains, std::string_view rows, std::string_view more = {}) {
    return std::string{R"({"format": "rangelab", "version": 1, "terrains": )"}
        .append(terrains)
        .append(",\n\"rows\": ")
        .append(rows)
        .append(more.empty() ? "" : ",\n")
        .append(more)
        .append("}");
}

std::string file_with(std::string_view members) {
    return file_of(good_terrains, R"(["...", "..."])", members);
}

std::string list_of(std::size_t count, const std::string& element) {
    std::string list = '[' + element;
    for (std::size_t i = 1; i < count; ++i) {
        list.append(",").append(element);
    }
    return list + ']';
}

void check_refused(const std::string& text, const std::string& cause) {
    const TempFolder folder;
    const Call result = call({"info", os::to_utf8(folder.write("bad.json", text))});
    INFO(cause, " in ", result.err);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK(mentions(result.err, "bad.json"));
    CHECK(mentions(result.err, cause));
}

} // namespace

TEST_CASE("a map file cut short at any byte is refused") {
    const std::string whole = file_with(R"("units": [{"id": "é", "at": [0, 1], "zoc": false}])");
    check_refused("", "empty");
    for (std::size_t length = 1; length < whole.size(); ++length) {
        check_refused(whole.substr(0, length), "cut short");
    }
}

TEST_CASE("a file that is not a map of this version is refused by name") {
    check_refused(R"({"format": "rangelab", "version": 3, "lakes": []})", "this map is version 3");
    check_refused(R"({"format": "rangelab", "version": 0})", "version: expected a whole number");
    check_refused(R"({"format": "rangelab"})", R"("version" is missing)");
    check_refused(R"({"format": "other", "version": 1})", "angelab");
    check_refused("[1, 2]", "angelab");
    check_refused(R"({"format": "rangelab", "version": 1, "rows": ["."]})",
                  R"("terrains" is missing)");
}

TEST_CASE("another kind of file is told which kinds are read, and a map may have any name") {
    const TempFolder folder;
    const Call workbook = call({"info", os::to_utf8(folder.write("costs.xlsx", "PK\x03\x04"))});
    CHECK(workbook.status == 2);
    CHECK(mentions(workbook.err, "costs.xlsx: this is not a kind of file that Rangelab reads"));
    CHECK(call({"info", os::to_utf8(folder.write("map.json.bak", file_with("")))}).status == 0);
}

TEST_CASE("bad rows are refused") {
    check_refused(file_of(good_terrains, R"(["...", ".."])"), ":2: rows[1]: ragged");
    check_refused(file_of(good_terrains, R"(["..", "..."])"), "rows[1]: ragged");
    check_refused(file_of(good_terrains, R"(["..", ".x"])", R"("origin": [-5, 3])"),
                  R"(rows[1]: unknown symbol "x" at -4,4)");
    check_refused(file_of(good_terrains, R"([".é"])"), "printable ASCII");
    check_refused(file_of(good_terrains, "[]"), "the board is empty");
    check_refused(file_of(good_terrains, R"([""])"), "the board is empty");
    check_refused(file_of(good_terrains, "[[1, 2]]"), "rows[0]: expected text");
    check_refused(file_of(R"([{"id": "a", "symbol": ".."}])", R"(["..."])"), "two characters long");
    check_refused(file_with(R"("heights": [[0, 0, 0]])"), "one list for each of the 2 rows");
    check_refused(file_with(R"("heights": [[0, 0, 0], [0]])"), "heights[1]: expected a list of 3");
    check_refused(file_with(R"("heights": [[0, 0, 0], [0, 0.5, 0]])"), "heights[1][1]");
    check_refused(file_with(R"("heights": [[0, 0, 0], [0, 40000, 0]])"), "-32768 to 32767");
}

TEST_CASE("bad terrains are refused") {
    const auto check = [](const std::string& second, const std::string& cause) {
        check_refused(file_of(R"([{"id": "a", "symbol": "."}, )" + second + ']', R"(["."])"),
                      cause);
    };
    check(R"({"id": "a", "symbol": "x"})", R"(terrains[1].id: duplicate id "a")");
    check(R"({"id": "b", "symbol": "."})", "terrains[1].symbol: duplicate symbol");
    check(R"({"id": "b", "symbol": "xx"})", "one length");
    check(R"({"id": "b", "symbol": " "})", "not only spaces");
    check(R"({"id": "b"})", R"(terrains[1]: the key "symbol" is missing)");
    check(R"({"id": "b", "symbol": "x", "cost": -1})",
          "terrains[1].cost: a cost cannot be negative");
    check(R"({"id": "b", "symbol": "x", "cost": 0})", "above 0");
    check(R"({"id": "b", "symbol": "x", "cost": 1.00001})", "4 decimal places");
    check(R"({"id": "b", "symbol": "x", "cost": 1e18})", "at most");
    check(R"({"id": "b", "symbol": "x", "cost": null})", R"(a number or "blocked", found null)");
    check(R"({"id": "b", "symbol": "x", "cost": "Blocked"})", R"("blocked" in lower case)");
    check(R"({"id": "b", "symbol": "x", "color": "green"})", "terrains[1].color");
    check(R"({"id": "b", "symbol": "x", "cost": 1, "cost": 2})", "appears twice");
}

TEST_CASE("an unknown key names the nearest known one") {
    check_refused(file_with(R"("unit": [])"),
                  R"(:3: unknown key "unit"; the nearest known key is "units")");
    check_refused(file_with(R"("rules": {"Corner": "one"})"), R"(known key is "corners")");
    check_refused(file_with(R"("profiles": [{"id": "p", "mvoe": 3}])"),
                  R"(profiles[0]: unknown key "mvoe"; the nearest known key is "move")");
}

TEST_CASE("bad entries are refused") {
    const std::string unit = R"({"id": "u", "at": [0, 0]})";
    check_refused(file_with(R"("units": [)" + unit + ",\n" + unit + ']'),
                  R"(:4: units[1].id: duplicate id "u")");
    check_refused(file_with(R"("units": [{"id": "u", "at": [3, 0]}])"), "3,0 is off the board");
    check_refused(file_with(R"("units": [{"id": "u", "at": [4294967296, 0]}])"), "units[0].at[0]");
    check_refused(file_with(R"("units": [{"id": "u", "at": [0]}])"), "a cell as [x, y]");
    check_refused(file_with(R"("units": [{"id": "u", "at": [0, 0], "profile": "x"}])"),
                  "unknown profile");
    check_refused(file_with(R"("profiles": [{"id": "a", "extends": "b"},
                                            {"id": "b", "extends": "a"}])"),
                  "cycle");
    check_refused(file_with(R"("profiles": [{"id": "a", "costs": {"plian": 1}}])"), "\"plain\"");
    check_refused(file_with(R"("rules": {"diagonal": 3})"), "rules.diagonal");
    check_refused(file_with(R"("rules": {"climb": -1})"), "rules.climb");
    check_refused(file_with(R"("rules": {"zoc": true})"), "rules.zoc");
    check_refused(file_with(R"("objects": [{"kind": "blocker", "at": [0, 0], "open": true}])"),
                  "objects[0].open: this key is only for a door");
    check_refused(file_with(R"("edge_types": [{"id": "w"}],
                               "edges": [{"between": [[0, 0], [1, 1]], "type": "w"}])"),
                  "do not share a side");
    check_refused(file_with(R"("expectations": [{"expect": "safe", "at": [0, 0]}])"),
                  R"("team" is missing)");
}

TEST_CASE("a file past a limit is refused") {
    check_refused(file_of(good_terrains, list_of(4097, R"(".")")), "the limit is 4096");
    check_refused(file_of(good_terrains, "[\"" + std::string(4097, '.') + "\"]"), "limit is 4096");
    check_refused(file_of(list_of(4097, "0"), R"(["."])"), "terrains: has 4097 entries");
    check_refused(file_with(R"("units": )" + list_of(10'001, "0")), "the limit is 10000");
    check_refused(file_with(R"("origin": [2147483647, 0])"), "origin: coordinates run from");
    check_refused(file_with(R"("meta": )" + std::string(100'000, '[')), "nested more than 64");

    const TempFolder folder;
    const std::filesystem::path huge = folder.write("huge.json", "{");
    std::filesystem::resize_file(huge, io::largest_file + 1);
    const Call result = call({"info", os::to_utf8(huge)});
    CHECK(result.status == 2);
    CHECK(mentions(result.err, "256 MiB"));
}

} // namespace rangelab::test
