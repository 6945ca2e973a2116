#pragma once

#include "fields/paged_field.hpp"
#include "kernels/bucket_queue.hpp"

#include <stop_token>
#include <vector>

namespace rangelab::detail {

/// The kernel for large fields on `square4`: Dijkstra's search over blocks instead of cells. A
/// block with the most points waiting is relaxed with vectors, then passes points over its borders.
/// The pages that it works in become the result.
class BlockKernel {
public:
    /// Null on other grids, if a step is too dear for a byte or the budget may be overdrawn, if the
    /// range holds an irregular cell, or if costs may have outgrown `max_quanta`.
    std::shared_ptr<const FieldStore> solve(const Mover& mover, Plane& plane,
                                            const std::stop_token& cancel);

private:
    class Search;
    /// As `Layout` numbers them.
    using BlockNumber = std::uint32_t;

    struct Block {
        Page* page = nullptr;
        Quanta waiting = 0; ///< The most points at any cell that has yet to spread them, or 0.
        bool reached = false;
    };

    std::vector<Block> blocks_;
    std::vector<BlockNumber> opened_; ///< Those with a page.
    BucketQueue queue_;
    std::vector<BlockNumber> due_;
};

} // namespace rangelab::detail
