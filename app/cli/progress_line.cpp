#include "cli/progress_line.hpp"

#include <fmt/core.h>

#include <utility>

namespace rangelab::cli {

ProgressLine::ProgressLine(std::vector<std::ostream*> streams, Clock::duration silence)
    : streams_{std::move(streams)}, terminal_{streams_.front()->rdbuf()}, silence_{silence} {
    for (std::ostream* stream : streams_) {
        earlier_ties_.push_back(stream->tie(&eraser_));
        stream->setf(std::ios::unitbuf);
    }
    ticker_ = std::jthread{[this](const std::stop_token& stop) { tick(stop); }};
}

ProgressLine::~ProgressLine() {
    ticker_.request_stop();
    ticker_.join();
    eraser_.flush();
    for (std::size_t position = 0; position < streams_.size(); ++position) {
        streams_[position]->tie(earlier_ties_[position]);
    }
}

base::Progress ProgressLine::listener() {
    return {.report = [this](double fraction) {
        fraction_.store(fraction, std::memory_order_relaxed);
    }};
}

int ProgressLine::sync() {
    const std::scoped_lock lock{mutex_};
    last_output_ = Clock::now();
    if (width_ > 0) {
        terminal_ << '\r' << std::string(std::exchange(width_, 0), ' ') << '\r' << std::flush;
    }
    return 0;
}

void ProgressLine::tick(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (!pause_.wait_for(lock, stop, silence_ / 5, [&] { return stop.stop_requested(); })) {
        const Clock::time_point now = Clock::now();
        if (now - last_output_ < silence_) {
            continue;
        }
        const double fraction = fraction_.load(std::memory_order_relaxed);
        const std::string line = fmt::format(
            "working: {:.0f} s{}", std::chrono::duration<double>{now - start_}.count(),
            fraction > 0 && fraction < 1 ? fmt::format(", {:.0f}%", 100 * fraction) : "");
        width_ = std::max(width_, line.size());
        terminal_ << fmt::format("\r{:<{}}", line, width_) << std::flush;
    }
}

} // namespace rangelab::cli
