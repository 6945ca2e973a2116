#include <rangelab/base/base64.hpp>
#include <rangelab/base/error.hpp>
#include <rangelab/base/numbers.hpp>
#include <rangelab/base/text.hpp>

#include <doctest/doctest.h>

#include <cstdint>

namespace rangelab::base {

TEST_CASE("a name falls into the same words however it is joined") {
    const std::vector<std::string> words{"is", "cell", "blocked", "2"};
    CHECK(words_of("IsCellBlocked2") == words);
    CHECK(words_of(" is_cell-BLOCKED 2") == words);
    CHECK(lower_case("ÉtÉ Z") == "ÉtÉ z");
}

TEST_CASE("phrases are counted and listed") {
    CHECK(counted(1, "cell") == "1 cell");
    CHECK(counted(0, "cell") == "0 cells");
    CHECK(in_prose({}).empty());
    CHECK(in_prose({"a"}) == "a");
    CHECK(in_prose({"a", "b", "c"}, "or") == "a, b or c");
}

TEST_CASE("control characters are spelled out and other text stays") {
    CHECK(printable("a\x1b[2J\n\x7f") == "a\\x1b[2J\\x0a\\x7f");
    CHECK(printable("\xC2\x9B") == "\\u009b");
    CHECK(printable("森 £ ě") == "森 £ ě");
}

TEST_CASE("base64 is RFC 4648's, and what does not belong in it is refused") {
    const std::vector<std::pair<std::string, std::string>> pairs{
        {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFB\xFF\xFE", "+//+"}};
    for (const auto& pair : pairs) {
        CHECK(to_base64(pair.first) == pair.second);
        CHECK(from_base64(pair.second) == pair.first);
    }
    CHECK(from_base64(" Zm9v\r\nYg") == "foob");
    CHECK_THROWS_AS(from_base64("Zm9v,Yg"), Error);
}

TEST_CASE("a number is all of its text") {
    CHECK(parse_whole<std::int8_t>("-128") == -128);
    CHECK(parse_whole<int>("ff", 16) == 255);
    for (const char* text : {"", "128", "1 ", "+1", "1.0"}) {
        CHECK_MESSAGE(!parse_whole<std::int8_t>(text), text);
    }
    CHECK(parse_decimal("0.1") == 0.1);
    CHECK(parse_decimal("-.5") == -0.5);
    CHECK(parse_decimal("3.") == 3.0);
    CHECK(parse_decimal("1.25E+3") == 1250.0);
    CHECK(parse_decimal("1.7976931348623157e308") == 1.7976931348623157e308);
    CHECK(parse_decimal("1e-99999999999") == 0.0);
    for (const char* text :
         {"", ".", "-", "1e", "1,5", " 1", "+1", "0x10", "inf", "nan", "1e309"}) {
        CHECK_MESSAGE(!parse_decimal(text), text);
    }
}

} // namespace rangelab::base
