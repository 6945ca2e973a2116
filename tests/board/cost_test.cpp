#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

#include <limits>

namespace rangelab::test {

TEST_CASE("a cost is read exactly and written in its shortest form") {
    CHECK(Cost::parse("0.0001").ticks() == 1);
    CHECK(Cost::parse("1.4142").ticks() == 14'142);
    CHECK(Cost::parse("1e2") == Cost::points(100));
    CHECK(Cost::parse("1000000") == limits::cost);
    CHECK(to_string(Cost::parse("2.500000")) == "2.5");
    CHECK(to_string(Cost::parse("10.0")) == "10");
    CHECK(to_string(Cost::parse("0.05")) == "0.05");
    CHECK(to_string(Cost::parse("blocked")) == "blocked");
}

TEST_CASE("every cost survives being written and read") {
    Dice dice{1};
    for (int round = 0; round < 5'000; ++round) {
        const Cost whole = Cost::points(dice.between(0, round % 2 == 0 ? 9 : 999'999));
        const Cost cost = whole + Cost::from_ticks(dice.between(0, 9'999));
        REQUIRE(Cost::parse(to_string(cost)) == cost);
    }
}

TEST_CASE("text that is no cost is refused with the cause") {
    const auto check = [](const std::string& text, const char* cause) {
        CHECK_THROWS_WITH_AS(Cost::parse(text), doctest::Contains(cause), Error);
    };
    for (const char* text : {"", "two", "1,5", "1 2", "2x", "inf", "nan", "0x10", "1e999"}) {
        check(text, "expected a number");
    }
    check("-1", "negative");
    check("0.00001", "4 decimal places");
    check("999999.99995", "4 decimal places");
    check("1000000.0001", "at most 1000000");
}

TEST_CASE("the nearest cost to a float is clamped to what a map can hold") {
    CHECK(Cost::nearest(0.1 + 0.2) == Cost::parse("0.3"));
    CHECK(Cost::nearest(-4) == Cost{});
    CHECK(Cost::nearest(std::numeric_limits<double>::quiet_NaN()) == Cost{});
    CHECK(Cost::nearest(std::numeric_limits<double>::infinity()) == limits::cost);
}

TEST_CASE("infinity absorbs sums and compares above every number") {
    CHECK(Cost::blocked() + Cost::points(1) == Cost::blocked());
    CHECK(Cost{} + Cost::blocked() == Cost::blocked());
    CHECK(Cost::blocked() + Cost::blocked() == Cost::blocked());
    CHECK(Cost::blocked() > limits::cost.times(1'000'000));
    CHECK(Cost::unlimited() - limits::cost == Cost::unlimited());
    CHECK(Cost::blocked().times(2) == Cost::blocked());
    CHECK(Cost::blocked().times(0) == Cost{});
}

TEST_CASE("what is left is never negative") {
    CHECK(Cost::points(5) - Cost::parse("1.5") == Cost::parse("3.5"));
    CHECK(Cost::points(1) - Cost::points(2) == Cost{});
    CHECK(Cost::points(1) - Cost::blocked() == Cost{});
}

TEST_CASE("a sum that does not fit throws, and never passes for infinity") {
    const Cost largest = Cost::from_ticks(std::numeric_limits<std::int64_t>::max() - 1);
    CHECK((largest + Cost{}).is_finite());
    CHECK_THROWS_AS(largest + Cost::from_ticks(1), Error);
    CHECK_THROWS_AS(largest + largest, Error);
    CHECK_THROWS_AS(limits::cost.times(1'000'000'000), Error);
}

TEST_CASE("a diagonal's price is rounded half up to four places") {
    const Diagonal diagonal = Diagonal::scaled(Cost::parse("1.5"));
    CHECK(diagonal.scale(Cost::parse("0.0001")) == Cost::parse("0.0002"));
    CHECK(Diagonal::scaled(Cost::parse("1.4999")).scale(Cost::parse("0.0001")).ticks() == 1);
    CHECK(diagonal.scale(limits::cost) == Cost::points(1'500'000));
    CHECK(diagonal.scale(Cost::blocked()) == Cost::blocked());
    CHECK(Diagonal::alternate().scale(Cost::points(3)) == Cost::points(3));
}

} // namespace rangelab::test
