#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>
#include <functional>
#include <vector>

namespace rangelab::bench {

using Seconds = std::chrono::duration<double>;

enum class Threads : std::uint8_t { own, all };

/// Processor time spent during `work`, which other programs disturb less than the clock on the
/// wall.
inline Seconds time_of(const std::function<void()>& work, Threads threads = Threads::own) {
    const auto now = [threads] {
        timespec time{};
        clock_gettime(threads == Threads::own ? CLOCK_THREAD_CPUTIME_ID : CLOCK_PROCESS_CPUTIME_ID,
                      &time);
        return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
    };
    const auto start = now();
    work();
    return now() - start;
}

/// The value that `fraction` of the samples do not exceed.
inline double percentile(std::vector<double> samples, double fraction) {
    const auto rank = static_cast<std::ptrdiff_t>(fraction * static_cast<double>(samples.size()));
    const auto nth = std::min(samples.begin() + rank, samples.end() - 1);
    std::nth_element(samples.begin(), nth, samples.end());
    return *nth;
}

/// The median of `first`'s time ÷ `second`'s, over turns taken for about `duration`.
inline double interleaved_ratio(const std::function<void()>& first,
                                const std::function<void()>& second, Seconds duration) {
    std::vector<double> ratios;
    for (Seconds spent{}; spent < duration || ratios.size() < 3;) {
        const Seconds numerator = time_of(first);
        const Seconds denominator = time_of(second);
        ratios.push_back(numerator / denominator);
        spent += numerator + denominator;
    }
    return percentile(ratios, 0.5);
}

} // namespace rangelab::bench
