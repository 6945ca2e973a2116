#pragma once

#include "kernels/sheet.hpp"

#include <stop_token>
#include <utility>
#include <vector>

namespace rangelab::detail {

/// The kernel for large fields on `square4`: Dijkstra's search over blocks instead of cells. The
/// block with the most points waiting is relaxed with vectors, then passes points over its borders.
class BlockKernel {
public:
    /// Null on other grids, if a step is too dear for a byte or the budget may be overdrawn, if the
    /// range holds an irregular cell, or if costs may have outgrown `max_quanta`.
    std::shared_ptr<const FieldStore> solve(const Mover& mover, Plane& plane, Sheet& sheet,
                                            const std::stop_token& cancel);

private:
    class Search;

    struct Visit {
        Quanta points = 0;
        Slot first = 0; ///< The block's top-left slot.
        std::uint32_t block = 0;

        friend bool operator<(const Visit& a, const Visit& b) { return a.points < b.points; }
    };

    std::vector<Visit> heap_;
    /// By block: the most points at any of its cells that have yet to be spread, or 0.
    std::vector<Quanta> waiting_;
};

} // namespace rangelab::detail
