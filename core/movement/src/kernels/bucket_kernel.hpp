#pragma once

#include "kernels/bucket_queue.hpp"
#include "kernels/sheet.hpp"

#include <stop_token>

namespace rangelab::detail {

/// The scalar kernel, for any grid and any rule that a plane can hold: Dijkstra's search with
/// buckets no wider than the cheapest step, inside which the order does not matter.
class BucketKernel {
public:
    /// Null if costs may have outgrown `max_quanta`.
    std::shared_ptr<const FieldStore> solve(const Mover& mover, Plane& plane,
                                            const std::stop_token& cancel);

private:
    template <Grid Shape> class Search;

    Sheet sheet_;
    BucketQueue queue_;
    std::vector<Slot> current_;
    std::vector<Slot> improved_;
};

} // namespace rangelab::detail
