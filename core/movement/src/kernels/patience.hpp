#pragma once

#include <algorithm>
#include <cstdint>

namespace rangelab::detail {

/// Passes over a kernel that has lately been giving up halfway, for longer each time it does.
class Patience {
public:
    template <class Solve> auto attempt(Solve solve) -> decltype(solve()) {
        if (to_skip_ > 0) {
            --to_skip_;
            return nullptr;
        }
        auto field = solve();
        failures_ = field ? failures_ / 2 : std::min(failures_ + 1, 7);
        to_skip_ = field ? 0 : (1 << failures_) / 4;
        return field;
    }

private:
    std::int32_t failures_ = 0;
    std::int32_t to_skip_ = 0;
};

} // namespace rangelab::detail
