#include "map_text.hpp"

#include <rangelab/io/moving_ai.hpp>

namespace rangelab::test {
namespace {

using io::read_moving_ai;

constexpr const char* small_benchmark = "type octile\nheight 2\nwidth 3\nmap\n@.T\nGS.\n";

std::string benchmark_error_after(std::string_view from, std::string_view to) {
    return error_from([&] { read_moving_ai(with_replaced(small_benchmark, from, to), "a.map"); });
}

} // namespace

TEST_CASE("a Moving AI map is square8 with the benchmark's diagonals") {
    const io::LoadedMap loaded = read_moving_ai(small_benchmark, "a.map");
    const Scenario& scenario = loaded.map.scenario;
    CHECK(loaded.warnings.empty());
    CHECK_FALSE(find_error(scenario).has_value());
    CHECK(scenario.board.grid == Grid::square8);
    CHECK(scenario.board.bounds() == CellRect{{0, 0}, 3, 2});
    CHECK(scenario.rules.diagonal.factor() == Cost::parse("1.4142"));
    CHECK(scenario.rules.corners == Corners::never);
    CHECK(scenario.board.terrains.front().symbol == ".");
    for (const Cell cell : scenario.board.bounds()) {
        const bool is_obstacle = cell == Cell{0, 0} || cell == Cell{2, 0};
        CHECK(scenario.board.terrain_at(cell)->cost ==
              (is_obstacle ? Cost::blocked() : Cost::points(1)));
    }
    CHECK(read_moving_ai(with_replaced(small_benchmark, "T", "W"), "a.map").warnings.size() == 1);
}

TEST_CASE("a Moving AI map reads the same however it was saved") {
    const io::Map expected = read_moving_ai(small_benchmark, "a.map").map;
    for (const auto& [from, to] : {std::pair{"\n", "\r\n"},
                                   {"\n", "\r"},
                                   {"\n", " \n\n"},
                                   {" ", "\t"},
                                   {"S.\n", "S."},
                                   {"type octile", "\xEF\xBB\xBFType Octile"},
                                   {"height 2\nwidth 3", "width 3\nheight 2"}}) {
        CHECK(read_moving_ai(with_replaced(small_benchmark, from, to), "a.map").map == expected);
    }
}

TEST_CASE("a bad Moving AI map is refused with the line and the cause") {
    CHECK(benchmark_error_after("GS.\n", "") == "a.map:5: the file ends after 1 of 2 rows");
    CHECK(benchmark_error_after("GS.", "GS") ==
          "a.map:6: this row's length is 2, but the width is 3");
    CHECK(benchmark_error_after("GS.", "GS.\n...") ==
          "a.map:7: there are more rows than the height of 2");
    CHECK(benchmark_error_after("GS.", "Gx.").starts_with("a.map:6: unknown symbol \"x\""));
    CHECK(benchmark_error_after("width 3", "width 4097") ==
          "a.map:3: expected a width from 1 to 4096, found \"4097\"");
    CHECK(
        benchmark_error_after("height 2", "height 99999999999").starts_with("a.map:2: expected a"));
    CHECK(benchmark_error_after("width 3\n", "") ==
          "a.map:3: the header needs both a height and a width");
    CHECK(
        benchmark_error_after("octile", "hex").starts_with("a.map:1: expected a Moving AI header"));
    CHECK(benchmark_error_after(small_benchmark, "").ends_with("found the end of the file"));
}

} // namespace rangelab::test
