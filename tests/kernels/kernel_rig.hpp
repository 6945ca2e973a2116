#pragma once

#include "kernels/block_kernel.hpp"
#include "kernels/bucket_kernel.hpp"
#include "kernels/general_kernel.hpp"
#include "kernels/step_kernel.hpp"
#include "planes/plane_cache.hpp"

#include <string>

namespace rangelab::test {

/// Empty if the fields agree on every cost, stop and predecessor and on a sample of routes.
std::string first_difference(const RangeField& expected, const RangeField& actual);

/// How many queries each fast kernel answered.
struct Answered {
    std::int32_t window = 0;
    std::int32_t block = 0;
    std::int32_t bucket = 0;

    friend bool operator==(const Answered&, const Answered&) = default;
};

/// Every kernel, with scratch memory and planes that last from one query to the next.
class KernelRig {
public:
    /// Requires each fast kernel that accepts the query to give the general kernel's result, on
    /// every instruction set that this machine has.
    Answered compare(const Mover& mover, Turn last_turn = {});

    const Answered& total() const { return total_; }
    /// How many queries the step kernel has answered, which `Answered` leaves out.
    std::int32_t total_by_steps() const { return total_by_steps_; }

private:
    detail::PlaneCache planes_;
    detail::StepKernel steps_;
    detail::BlockKernel blocks_;
    detail::BucketKernel buckets_;
    detail::GeneralKernel general_;
    Answered total_;
    std::int32_t total_by_steps_ = 0;
};

/// 1 if the window and block kernels can run in this build, else 0.
std::int32_t if_vectors();

} // namespace rangelab::test
