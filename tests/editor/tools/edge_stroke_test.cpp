#include "editor/tools/edge_stroke.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"

namespace rangelab::test {

using editor::EdgeStroke;
using Sides = std::vector<render::Side>;

TEST_CASE("a shaky edge stroke is straight, either way, and seen from the bank it starts on") {
    EdgeStroke stroke{Grid::square4, {1.5, 1.9}};
    for (const render::WorldPoint shaky : {render::WorldPoint{2.0, 2.3}, {2.6, 1.7}, {3.8, 2.25}}) {
        stroke.extend_to(shaky);
    }
    CHECK(stroke.sides() == Sides{{{1, 1}, {1, 2}}, {{2, 1}, {2, 2}}, {{3, 1}, {3, 2}}});
    stroke.extend_to({0.1, 2});
    CHECK(stroke.sides() == Sides{{{1, 1}, {1, 2}}, {{0, 1}, {0, 2}}});
}

TEST_CASE("an edge stroke turns corners") {
    EdgeStroke stroke{Grid::square8, {1.5, 1.9}};
    stroke.extend_to({2, 2});
    stroke.extend_to({2, 1});
    CHECK(stroke.sides() == Sides{{{1, 1}, {1, 2}}, {{1, 1}, {2, 1}}});
}

TEST_CASE("any edge stroke is unbroken and ends near the pointer, on every grid") {
    Dice dice{3};
    const auto anywhere = [&] {
        return render::WorldPoint{dice.between(-900, 900) / 100.0, dice.between(-900, 900) / 100.0};
    };
    const auto gap = [](render::WorldPoint a, render::WorldPoint b) {
        return std::hypot(a.x - b.x, a.y - b.y);
    };
    for (int round = 0; round < 120; ++round) {
        const Grid grid = dice.pick(all_grids);
        EdgeStroke stroke{grid, anywhere()};
        stroke.extend_to(anywhere());
        const render::WorldPoint pointer = anywhere();
        stroke.extend_to(pointer);
        std::optional<render::WorldSegment> last;
        for (const render::Side side : stroke.sides()) {
            REQUIRE(share_side(grid, side.from, side.to));
            const render::WorldSegment segment = render::segment_of(grid, side);
            if (last) {
                REQUIRE(std::min(gap(last->end, segment.start), gap(last->start, segment.end)) <
                        1e-6);
            }
            last = segment;
        }
        CHECK(std::min(gap(last->start, pointer), gap(last->end, pointer)) < 0.85);
    }
}

} // namespace rangelab::test
