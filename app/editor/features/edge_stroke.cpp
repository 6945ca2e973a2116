#include "editor/features/edge_stroke.hpp"

#include <limits>

namespace rangelab::editor {
namespace {

double gap_between(scene::WorldPoint a, scene::WorldPoint b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

} // namespace

EdgeStroke::EdgeStroke(Grid grid, scene::WorldPoint start)
    : grid_{grid}, sides_{scene::nearest_side(grid, start)} {}

void EdgeStroke::extend_to(scene::WorldPoint pointer) {
    // In cells: the pointer must be this much nearer to the next corner, or the stroke would
    // flicker.
    constexpr double reluctance = 0.05;
    while (true) {
        const scene::WorldPoint tip = far_end(sides_.back());
        const scene::Side next = best_side_from(tip, pointer);
        if (gap_between(far_end(next), pointer) + reluctance >= gap_between(tip, pointer)) {
            return;
        }
        if (next != scene::Side{sides_.back().to, sides_.back().from}) {
            sides_.push_back(next);
        } else if (sides_.size() > 1) {
            sides_.pop_back();
        } else {
            clockwise_ = !clockwise_;
        }
    }
}

scene::WorldPoint EdgeStroke::far_end(scene::Side side) const {
    const scene::WorldSegment segment = scene::segment_of(grid_, side);
    return clockwise_ ? segment.end : segment.start;
}

scene::Side EdgeStroke::best_side_from(scene::WorldPoint corner, scene::WorldPoint pointer) const {
    constexpr double same_corner = 0.01;
    scene::Side best{};
    double best_gap = std::numeric_limits<double>::infinity();
    for (const Cell cell : CellRect{scene::cell_at(grid_, corner), 1, 1}.grown(1)) {
        for (std::size_t index = 0; index < scene::corner_offsets(grid_).size(); ++index) {
            const scene::Side side{cell, scene::cell_across(grid_, cell, index)};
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
