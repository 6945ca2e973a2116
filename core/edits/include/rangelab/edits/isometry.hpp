#pragma once

#include <rangelab/board/cell_set.hpp>

#include <rangelab/board/body.hpp>
#include <rangelab/board/detail/hex.hpp>
#include <rangelab/board/grid.hpp>

namespace rangelab::edits {

/// Coordinates in which a step is the same everywhere: axial on hex grids, x and y on square ones.
constexpr detail::Axial to_lattice(Grid grid, Cell cell) {
    return is_hex(grid) ? detail::to_axial(grid, cell) : detail::Axial{cell.x, cell.y};
}

/// How many of its smallest turns make a full circle.
constexpr std::int32_t turns_in_circle(Grid grid) {
    return is_hex(grid) ? 6 : 4;
}

/// A shift, turn or mirror of a grid onto itself. It keeps every distance, so a shape keeps its
/// form on hex grids too, whatever rows it lands on.
class Isometry {
public:
    /// Leaves every cell in place.
    explicit Isometry(Grid grid) : grid_{grid} {}

    /// These three leave cell 0,0 in place; `taking` moves them anywhere else.
    static Isometry left_right_mirror(Grid grid);
    static Isometry top_bottom_mirror(Grid grid);
    /// A step is 90 degrees, or 60 on hex grids; negative steps turn the other way.
    static Isometry clockwise(Grid grid, std::int32_t steps);

    /// The same turn or mirror, shifted so that it takes `from` to `to`.
    Isometry taking(Cell from, Cell to) const;
    /// This one, and after it `next`.
    Isometry then(const Isometry& next) const;

    Grid grid() const { return grid_; }
    Cell operator()(Cell cell) const;
    /// A mirror or turn gives a square body another top-left cell.
    Body operator()(const Body& body) const;
    /// O(runs) where rows stay rows, else O(cells + area of the image's bounds).
    CellSet operator()(const CellSet& cells) const;

    friend bool operator==(const Isometry&, const Isometry&) = default;

private:
    using Axial = detail::Axial;

    Isometry(Grid grid, Axial q_step, Axial r_step)
        : grid_{grid}, q_step_{q_step}, r_step_{r_step} {}
    Axial oriented(Axial vector) const;
    Axial placed(Axial point) const;

    Grid grid_;
    Axial q_step_{1, 0}; ///< What a step along each axis becomes.
    Axial r_step_{0, 1};
    Axial shift_{};
};

} // namespace rangelab::edits
