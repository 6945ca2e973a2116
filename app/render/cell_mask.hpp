#pragma once

#include <rangelab/board/grid.hpp>

#include <span>
#include <vector>

namespace rangelab::render {

/// A set of cells within a rectangle, at one bit a cell.
class CellMask {
public:
    explicit CellMask(CellRect area) : area_{area}, bits_(area.area()) {}

    CellRect area() const { return area_; }
    /// Does nothing outside the area.
    void insert(Cell cell) {
        if (area_.contains(cell)) {
            bits_[area_.index_of(cell)] = true;
        }
    }
    bool contains(Cell cell) const { return area_.contains(cell) && bits_[area_.index_of(cell)]; }

private:
    CellRect area_;
    std::vector<bool> bits_;
};

/// One side of one cell, numbered as in `corner_offsets`.
struct RimSide {
    Cell cell;
    std::size_t side = 0;

    friend constexpr bool operator==(RimSide, RimSide) = default;
};

/// The closed chains of sides that part the set from the rest, each with the set on its right.
/// O(area).
std::vector<std::vector<RimSide>> rims_of(Grid grid, const CellMask& cells);

} // namespace rangelab::render
