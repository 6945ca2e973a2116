#include <rangelab/analysis/sight.hpp>

#include "sight_blockers.hpp"

#include <rangelab/board/detail/hex.hpp>

#include <algorithm>
#include <cstdlib>

namespace rangelab::analysis {
namespace {

using detail::Axial;

/// The cells along a straight line, each sharing a side with the one before. On squares and hexes
/// alike, such a line is an even blend of steps in just two directions.
class SightLine {
public:
    SightLine(Grid grid, Cell from, Cell to) : grid_{grid}, origin_{lattice(from)} {
        const Axial span{lattice(to).q - origin_.q, lattice(to).r - origin_.r};
        const Axial sign{span.q < 0 ? -1 : 1, span.r < 0 ? -1 : 1};
        const std::int32_t across = std::abs(span.q);
        const std::int32_t down = std::abs(span.r);
        if (is_hex(grid) && sign.q != sign.r) {
            main_ = across >= down ? Axial{sign.q, 0} : Axial{0, sign.r};
            side_ = sign;
            side_steps_ = std::min(across, down);
            length_ = std::max(across, down);
        } else {
            main_ = {sign.q, 0};
            side_ = {0, sign.r};
            side_steps_ = down;
            length_ = across + down;
        }
    }

    std::int32_t length() const { return length_; }

    /// `step` runs from 1 to `length()`. `lean` picks the cell where the line passes between two.
    Cell at(std::int32_t step, bool lean) const {
        const std::int32_t side =
            (2 * step * side_steps_ + length_ - (lean ? 1 : 0)) / (2 * length_);
        const std::int32_t main = step - side;
        const Axial place{origin_.q + main * main_.q + side * side_.q,
                          origin_.r + main * main_.r + side * side_.r};
        return is_hex(grid_) ? detail::from_axial(grid_, place) : Cell{place.q, place.r};
    }

private:
    Axial lattice(Cell cell) const {
        return is_hex(grid_) ? detail::to_axial(grid_, cell) : Axial{cell.x, cell.y};
    }

    Grid grid_;
    Axial origin_;
    Axial main_;
    Axial side_;
    std::int32_t side_steps_ = 0;
    std::int32_t length_ = 0;
};

} // namespace

bool in_sight(const StepRules& rules, Cell a, Cell b) {
    const Snapshot snapshot = rules.snapshot();
    const Board& board = snapshot.scenario().board;
    const SightLine line{board.grid, a, b};
    const auto is_clear = [&](bool lean) {
        Cell previous = a;
        for (std::int32_t step = 1; step <= line.length(); ++step) {
            const Cell cell = line.at(step, lean);
            if (side_blocks_sight(snapshot, previous, cell) ||
                (cell != b && cell_blocks_sight(snapshot, board, cell))) {
                return false;
            }
            previous = cell;
        }
        return true;
    };
    return is_clear(false) || is_clear(true);
}

} // namespace rangelab::analysis
