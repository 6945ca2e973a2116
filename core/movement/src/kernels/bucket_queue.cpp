#include "kernels/bucket_queue.hpp"

namespace rangelab::detail {

void BucketQueue::push_far(Slot cell, Level level) {
    far_.emplace_back(level, cell);
    std::ranges::push_heap(far_, std::greater{});
}

} // namespace rangelab::detail
