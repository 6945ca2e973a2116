#pragma once

#include <rangelab/base/error.hpp>

#include <functional>
#include <stop_token>

namespace rangelab::base {

inline void throw_if_cancelled(const std::stop_token& cancel) {
    if (cancel.stop_requested()) {
        throw Cancelled{};
    }
}

/// `done` of `total`, from 0 to 1.
inline double share(std::size_t done, std::size_t total) {
    return total == 0 ? 1 : static_cast<double>(done) / static_cast<double>(total);
}

/// How long work tells where it is and learns that it should stop.
struct Progress {
    std::stop_token cancel{};
    std::function<void(double)> report{}; ///< From 0 to 1, on the thread that asked for the work.

    /// Throws `Cancelled` once `cancel` is triggered.
    void reached(double fraction) const {
        throw_if_cancelled(cancel);
        if (report) {
            report(fraction);
        }
    }
};

} // namespace rangelab::base
