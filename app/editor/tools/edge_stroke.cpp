#include "editor/tools/edge_stroke.hpp"

#include <limits>

namespace rangelab::editor {
namespace {

double gap_between(render::WorldPoint a, render::WorldPoint b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

} // namespace

EdgeStroke::EdgeStroke(Grid grid, render::WorldPoint start)
    : grid_{grid}, sides_{render::nearest_side(grid, start)} {}

void EdgeStroke::extend_to(render::WorldPoint pointer) {
    // In cells: the pointer must be this much nearer to the next corner, or the stroke would
    // flicker.
    constexpr double reluctance = 0.05;
    while (true) {
        const render::WorldPoint tip = far_end(sides_.back());
        const render::Side next = best_side_from(tip, pointer);
        if (gap_between(far_end(next), pointer) + reluctance >= gap_between(tip, pointer)) {
            return;
        }
        if (next != render::Side{sides_.back().to, sides_.back().from}) {
            sides_.push_back(next);
        } else if (sides_.size() > 1) {
            sides_.pop_back();
        } else {
            clockwise_ = !clockwise_;
        }
    }
}

render::WorldPoint EdgeStroke::far_end(render::Side side) const {
    const render::WorldSegment segment = render::segment_of(grid_, side);
    return clockwise_ ? segment.end : segment.start;
}

render::Side EdgeStroke::best_side_from(render::WorldPoint corner,
                                        render::WorldPoint pointer) const {
    constexpr double same_corner = 0.01;
    render::Side best{};
    double best_gap = std::numeric_limits<double>::infinity();
    for (const Cell cell : CellRect{render::cell_at(grid_, corner), 1, 1}.grown(1)) {
        for (std::size_t index = 0; index < render::corner_offsets(grid_).size(); ++index) {
            const render::Side side{cell, render::cell_across(grid_, cell, index)};
            const double gap = gap_between(far_end(side), pointer);
            if (gap_between(far_end({side.to, side.from}), corner) < same_corner &&
                gap < best_gap) {
                best = side;
                best_gap = gap;
            }
        }
    }
    return best;
}

} // namespace rangelab::editor
