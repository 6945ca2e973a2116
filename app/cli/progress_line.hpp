#pragma once

#include <rangelab/base/progress.hpp>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <ostream>
#include <streambuf>
#include <thread>
#include <vector>

namespace rangelab::cli {

/// A line on a terminal that tells how long a command has been at work and, where the work says,
/// how far it is. It shows after a silence, and makes way for any other output.
class ProgressLine : private std::streambuf {
public:
    using Clock = std::chrono::steady_clock;

    /// `streams` are all that write to the terminal, the one to draw on first. They must outlive
    /// it.
    explicit ProgressLine(std::vector<std::ostream*> streams,
                          Clock::duration silence = std::chrono::seconds{1});
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() override;

    base::Progress listener();

private:
    /// Erases the line. A stream flushes the one that it is tied to before it writes.
    int sync() override;
    void tick(const std::stop_token& stop);

    std::vector<std::ostream*> streams_;
    std::vector<std::ostream*> earlier_ties_;
    std::ostream terminal_;
    std::ostream eraser_{this};
    Clock::duration silence_;
    std::atomic<double> fraction_ = 0;
    std::mutex mutex_;
    std::condition_variable_any pause_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_output_ = start_;
    std::size_t width_ = 0; ///< Of what is drawn now.
    std::jthread ticker_;
};

} // namespace rangelab::cli
