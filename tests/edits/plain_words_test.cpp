#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <doctest/doctest.h>

#include <type_traits>

namespace rangelab::test {

TEST_CASE("every rule, and every named value of one, has plain words") {
    CHECK(edits::rule_sheet().size() == detail::rule_keys().size());
    detail::for_each_rule([]<class T>(std::string_view key, T Rules::* /*rule*/, auto /*setting*/) {
        CAPTURE(key);
        CHECK(edits::rule_info(key).label != key);
        if constexpr (std::is_enum_v<T>) {
            for (const std::string_view value : detail::names_of(std::type_identity<T>{})) {
                CHECK(edits::plain_value(key, value) != value);
            }
        }
    });
    CHECK_THROWS_AS(edits::rule_info("zco"), Error);
}

TEST_CASE("a change is worded plainly for the editor, and by its keys for the command line") {
    const edits::Change pass = edits::SetRule{ProfileId{"knight"}, "ally", "pass"};
    CHECK(plain_words(pass) == R"(Set "Allies" to "Cross, but do not stop" for knight)");
    CHECK(describe(pass) == "Set the rule ally to pass for knight");
    CHECK(edits::plain_words(edits::SetGrid{Grid::square8}) ==
          R"(Use the grid "Squares, eight ways")");
    CHECK(edits::plain_setting("climb", "2") == "Climbing: at most 2");
    CHECK(edits::plain_setting("climb", "any") == "Climbing: any height");
    CHECK(edits::plain_setting("ally_cost", "1.5") == "Ally cost: 1.5");
}

} // namespace rangelab::test
