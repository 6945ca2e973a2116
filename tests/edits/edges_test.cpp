#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/edits/edges.hpp>

#include <array>

namespace rangelab::test {

TEST_CASE("a side holds one edge, from whichever cell it is drawn, opened or erased") {
    Board board = sketch({"S.."}).board;
    const std::array there{edits::CellSide{{0, 0}, {1, 0}}};
    const std::array back{edits::CellSide{{1, 0}, {0, 0}}};
    edits::draw_edges(board, there, {.id = EdgeTypeId{"wall"}}, {});
    edits::draw_edges(board, back, {.id = EdgeTypeId{"ledge"}}, {.one_way = true});
    CHECK(board.edge_types.size() == 2);
    edits::toggle_edges(board, there);
    CHECK(board.edges == std::vector{Edge{{1, 0}, {0, 0}, EdgeTypeId{"ledge"}, true, true}});
    edits::erase_edges(board, there);
    CHECK(board.edges.empty());
}

TEST_CASE("one-way links may oppose each other, and a two-way link replaces both") {
    Board board = sketch({"S.."}).board;
    edits::add_link(board, {{0, 0}, {2, 0}, Cost::points(1), false});
    edits::add_link(board, {{2, 0}, {0, 0}, Cost::points(2), false});
    CHECK(board.links.size() == 2);
    edits::add_link(board, {{0, 0}, {2, 0}, Cost::points(3), true});
    CHECK(board.links.size() == 1);
    edits::remove_links_at(board, CellSet{CellRect{{2, 0}, 1, 1}});
    CHECK(board.links.empty());
}

} // namespace rangelab::test
