#include "render/cell_mask.hpp"

#include "render/layout.hpp"

namespace rangelab::render {
namespace {

/// Swings round the corner at the end of the side, from cell to cell, until the set ends.
RimSide next_on_rim(Grid grid, const CellMask& cells, RimSide rim) {
    const std::size_t sides = corner_offsets(grid).size();
    while (true) {
        rim.side = (rim.side + 1) % sides;
        const Cell across = cell_across(grid, rim.cell, rim.side);
        if (!cells.contains(across)) {
            return rim;
        }
        rim = {across, (rim.side + sides / 2) % sides};
    }
}

} // namespace

std::vector<std::vector<RimSide>> rims_of(Grid grid, const CellMask& cells) {
    std::vector<std::vector<RimSide>> rims;
    const CellRect area = cells.area();
    // Every closed chain holds a side 0 of some cell, so those are the only starts to try.
    CellMask traced{area};
    for (const Cell cell : area) {
        if (!cells.contains(cell) || traced.contains(cell) ||
            cells.contains(cell_across(grid, cell, 0))) {
            continue;
        }
        std::vector<RimSide>& chain = rims.emplace_back();
        RimSide rim{cell, 0};
        do {
            chain.push_back(rim);
            if (rim.side == 0) {
                traced.insert(rim.cell);
            }
            rim = next_on_rim(grid, cells, rim);
        } while (rim != chain.front());
    }
    return rims;
}

} // namespace rangelab::render
