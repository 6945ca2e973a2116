#include "map_text.hpp"

#include <rangelab/io/json_codec.hpp>

namespace rangelab::test {
namespace {

using io::JsonDocument;

std::string parse_error_in(const std::string& text) {
    return error_from([&] { JsonDocument{text, "a.json"}.root(); });
}

std::string copied_json(const std::string& text) {
    return io::to_json(JsonDocument{text, "a.json"}.root()).text;
}

} // namespace

TEST_CASE("a syntax error has its line, column and cause") {
    CHECK(parse_error_in("") == "a.json: the file is empty");
    CHECK(parse_error_in("\xEF\xBB\xBF \r\n") == "a.json: the file is empty");
    CHECK(parse_error_in("{\n  \"a\": [1, 2,]\n}") ==
          "a.json:2:14: JSON allows no comma before ']'");
    CHECK(parse_error_in("{\n// note\n}") == "a.json:2:1: JSON allows no comments");
    CHECK(parse_error_in("[1e999]\n") == "a.json:1:7: this number is too large");
    CHECK(parse_error_in("{\"a\": 1\n \"b\": 2}\n").starts_with("a.json:2:4: not valid JSON"));
    CHECK(parse_error_in("[\"caf\xE9\"]\n").ends_with("save the file as UTF-8"));
    CHECK(parse_error_in("\xFF\xFE{").ends_with("save it as UTF-8"));
    CHECK(parse_error_in("[NaN]").starts_with("a.json:1:2: not valid JSON: a word needs"));
    CHECK(parse_error_in("[1, 2").ends_with("it may have been cut short"));
    CHECK(parse_error_in({"{}\0{}", 5}).ends_with("a NUL byte follows the JSON"));
}

TEST_CASE("a slip of the hand is named") {
    CHECK(parse_error_in("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n\"a\": 2\n>>>>>>> x\n}")
              .starts_with("a.json:2: the file holds an unresolved merge conflict"));
    CHECK(parse_error_in(R"({"a": "<<<<<<< "})").empty());
    CHECK(parse_error_in(R"({"cost": 0,5})") ==
          "a.json:1:12: this looks like a decimal comma; JSON needs a point, as in 0.5");
    for (const char* number : {"[.5]", "[5.]", "[-.5]", "[05]", "[1e]"}) {
        CHECK(parse_error_in(number).ends_with(
            "a digit on each side of its point and no other leading 0"));
    }
    CHECK(parse_error_in(R"(["C:\maps"])").ends_with(R"(write a backslash as \\)"));
    CHECK(parse_error_in("[\"a,\n\"b\"]").ends_with("is its closing quote missing?"));
}

TEST_CASE("every beginning of a document is refused") {
    const std::string text = R"({"a": [1, -2.5e3, "\u00e9\\", true, null], "b": {"c": [3, 4]}})";
    CHECK(parse_error_in(text).empty());
    for (std::size_t length = 1; length < text.size(); ++length) {
        CHECK(parse_error_in(text.substr(0, length)).ends_with("it may have been cut short"));
    }
}

TEST_CASE("the quick path for whole numbers accepts only what JSON does") {
    for (const char* text :
         {"[01]", "[-]", "[1,,2]", "[1 2]", "[,1]", "[1,]", "[+1]", "[1]]", "[1"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_error_in(text).empty());
    }
    const JsonDocument document{"[[ 0,-7 ,\r\n\t12 ], [1, 2.0, 3e1], [], [1, 2.5]]", "a.json"};
    const std::vector<io::JsonValue> lists = document.root().elements();
    CHECK(lists[0].integers(-7, 12) == std::vector<std::int64_t>{0, -7, 12});
    CHECK(lists[1].integers(0, 30) == std::vector<std::int64_t>{1, 2, 30});
    CHECK(lists[2].integers(0, 0).empty());
    CHECK(error_from([&] { lists[0].integers(0, 12); }) ==
          "a.json:1: [0]: expected whole numbers from 0 to 12, found -7 at position 1");
    CHECK(error_from([&] { lists[0].elements()[2].string(); }) ==
          "a.json:2: [0][2]: expected text in quotes, found 12");
    CHECK(error_from([&] { lists[3].integers(0, 9); }) ==
          "a.json:2: [3][1]: expected a whole number, found 2.5");
}

TEST_CASE("a repeated key is refused, however it is spelled") {
    CHECK(parse_error_in("{\"a\": 1, \"b\": {\"a\": 1},\n\"\\u0061\": 2}") ==
          "a.json:2:12: the key \"a\" appears twice");
}

TEST_CASE("nesting is bounded") {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '[') + std::string(depth, ']');
    };
    CHECK(parse_error_in(nested(io::json_depth_limit)).empty());
    CHECK(parse_error_in(nested(1'000'000)) == "a.json:1:65: the JSON is nested more than 64 deep");
}

TEST_CASE("a copy keeps the order of keys and the spelling of numbers") {
    const std::string text =
        R"({"z": [1.10, -0, 1e2, 123456789012345678901234567890], "a": {"": null}, "é\n\"": true})";
    CHECK(copied_json(text) == text);
    CHECK(copied_json("12") == "12");
    CHECK(copied_json(R"("a\\")") == R"("a\\")");
}

TEST_CASE("whole numbers never wrap") {
    const JsonDocument document{"[2147483648, 99999999999999999999, 1e30, -1]", "a.json"};
    const std::vector<io::JsonValue> numbers = document.root().elements();
    CHECK_THROWS_AS(numbers[0].as<std::int32_t>(), Error);
    CHECK(numbers[0].as<std::uint32_t>() == 2'147'483'648U);
    CHECK_THROWS_AS(numbers[1].as<std::int64_t>(), Error);
    CHECK_THROWS_AS(numbers[2].as<std::int64_t>(), Error);
    CHECK_THROWS_AS(numbers[3].as<std::size_t>(), Error);
}

TEST_CASE("nested lines are indented, and text stays text") {
    const io::Json json = io::JsonObject{}
                              .add("cells", io::json_lines(std::vector<Cell>{{1, -2}, {3, 4}}))
                              .add("none", io::json_lines({}))
                              .add("name", "a\n\xFF")
                              .lines();
    CHECK(json.text == "{\n  \"cells\": [\n    [1, -2],\n    [3, 4]\n  ],\n  \"none\": [],\n"
                       "  \"name\": \"a\\n\xEF\xBF\xBD\"\n}");
}

} // namespace rangelab::test
