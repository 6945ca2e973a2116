#pragma once

#include "kernels/bucket_queue.hpp"
#include "kernels/sheet.hpp"

#include <rangelab/movement/range_solver.hpp>

namespace rangelab::detail {

/// The scalar kernel, for any grid, any number of turns and any rule that a plane can hold:
/// Dijkstra's search with buckets no wider than the cheapest step, inside which the order does not
/// matter.
class BucketKernel {
public:
    /// Null if costs may have outgrown `max_quanta`.
    std::shared_ptr<const FieldStore> solve(const Mover& mover, Plane& plane,
                                            const RangeOptions& options);

private:
    template <Grid Shape> class Search;

    Sheet sheet_;
    BucketQueue queue_;
    std::vector<Node> current_;
    std::vector<Node> banded_;
    std::vector<Node> improved_;
    std::vector<Node> reached_; ///< In this turn, if another follows. Some come more than once.
    std::vector<Slot> stops_;   ///< Where the next turn starts from.
};

} // namespace rangelab::detail
