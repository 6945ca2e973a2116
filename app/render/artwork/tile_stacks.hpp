#pragma once

#include <rangelab/importers/scenery.hpp>

#include <stop_token>
#include <vector>

namespace rangelab::render {

/// The tiles of every layer on one cell. Cells that look the same have the same one.
enum class Stack : std::uint32_t {
    empty,
    broken, ///< The picture of one of them is missing, so none is drawn.
};

/// The stack on each cell of a scenery.
class TileStacks {
public:
    struct Tile {
        std::uint32_t layer = 0;
        importers::DecalIndex decal{};
    };

    /// Leaves out the tiles that show nothing, and those outside `limit`. O(tiles + area).
    TileStacks(const importers::Scenery& scenery, CellRect limit, const std::stop_token& cancel);

    CellRect bounds() const { return bounds_; }
    Stack at(Cell cell) const {
        return bounds_.contains(cell) ? cells_[bounds_.index_of(cell)] : Stack::empty;
    }
    /// The mean number of tiles on a cell that has any; at least 1.
    double depth() const { return depth_; }

    /// Calls `visit(Tile)`, from the top of the stack down.
    template <class Visit> void for_each_tile(Stack stack, Visit visit) const {
        for (; stack > Stack::broken; stack = top_of(stack).below) {
            visit(top_of(stack).tile);
        }
    }

private:
    struct Top {
        Stack below{};
        Tile tile{};
    };

    const Top& top_of(Stack stack) const { return tops_[static_cast<std::size_t>(stack)]; }

    CellRect bounds_;
    std::vector<Stack> cells_;
    std::vector<Top> tops_ = std::vector<Top>(2); ///< By stack.
    double depth_ = 1;
};

} // namespace rangelab::render
