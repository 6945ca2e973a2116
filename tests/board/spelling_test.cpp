#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::test {

using detail::parse;
using detail::spell;

TEST_CASE("values are spelled as in a map file") {
    CHECK(parse<Grid>("hex-even-q") == Grid::hex_even_q);
    CHECK(parse<Grid>("Hex-Odd-R") == Grid::hex_odd_r);
    CHECK(parse<Passage>("share") == Passage::share);
    CHECK(parse<Corners>("one") == Corners::one);
    CHECK(parse<ZoneOfControl>("no_slip") == ZoneOfControl::no_slip);
    CHECK(parse<LastStep>("any") == LastStep::any);
    CHECK(parse<ObjectKind>("reservation") == ObjectKind::reservation);
    CHECK(parse<Cell>(" -3, 4") == Cell{-3, 4});
    CHECK(parse<Color>("#A3c505") == Color{0xA3, 0xC5, 0x05});
    CHECK(spell(Color{0xA3, 0xC5, 0x05}) == "#a3c505");
    CHECK(spell(Diagonal::alternate()) == "alternate");
    CHECK(spell(LevelLimit{}) == "any");
}

TEST_CASE("any rules survive being spelled and set key by key") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Rules rules = random_scenario(seed).rules;
        RuleOverrides read;
        detail::for_each_rule([&](std::string_view key, auto rule, auto) {
            detail::set_rule(read, key, spell(rules.*rule));
        });
        REQUIRE(overridden({}, read) == rules);
        REQUIRE(overridden({}, detail::differences(rules)) == rules);
    }
    CHECK(detail::differences({}) == RuleOverrides{});
}

TEST_CASE("a misspelling is refused with what was expected") {
    CHECK_THROWS_WITH_AS(parse<Passage>("walk"), "expected share, pass or block, found \"walk\"",
                         Error);
    for (const char* text : {"0.9999", "2.0001", "10", "blocked", ""}) {
        CHECK_THROWS_WITH_AS(parse<Diagonal>(text), doctest::Contains("from 1 to 2"), Error);
    }
    for (const char* text : {"-1", "1.5", "99999999999", ""}) {
        CHECK_THROWS_AS(parse<LevelLimit>(text), Error);
    }
    for (const char* text : {"a3c585", "#a3c58", "#a3c58g", "#-3c585"}) {
        CHECK_THROWS_AS(parse<Color>(text), Error);
    }
    for (const char* text : {"3", "3,", "3,4,5", "3.5,4", "99999999999,0"}) {
        CHECK_THROWS_AS(parse<Cell>(text), Error);
    }
    RuleOverrides rules;
    CHECK_THROWS_WITH_AS(detail::set_rule(rules, "Corner", "one"),
                         doctest::Contains("the nearest is \"corners\""), Error);
}

TEST_CASE("long text in a message is cut short, between characters") {
    const std::string start(59, 'a');
    CHECK(detail::in_quotes(start + "\xC3\xA9 and more") == '"' + start + "...\"");
    CHECK(detail::in_quotes(start + 'b') == '"' + start + "b\"");
}

} // namespace rangelab::test
