#include "editor/jobs/executor.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

bool is_over(const Executor::Run& run) {
    return run.done || run.cancel.stop_requested();
}

} // namespace

Executor::Executor(std::size_t threads, std::function<void()> wake) : wake_{std::move(wake)} {
    while (threads_.size() < threads) {
        threads_.emplace_back([this] { serve(); });
    }
}

Executor::~Executor() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    has_work_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

bool Executor::is_busy() const {
    const std::scoped_lock lock{mutex_};
    return running_ > 0 || !std::ranges::all_of(queue_, [](auto& run) { return is_over(*run); });
}

void Executor::begin_frame() {
    constexpr std::chrono::milliseconds share_of_frame{8};
    if (!has_threads()) {
        const Clock::time_point limit = Clock::now() + share_of_frame;
        std::unique_lock lock{mutex_};
        while (take_turn(lock) && Clock::now() < limit) {
        }
    }
    deadline_ = Clock::now() + frame_patience;
}

void Executor::finish_all() {
    std::unique_lock lock{mutex_};
    while (!has_threads() && take_turn(lock)) {
    }
    turn_ended_.wait(lock, [this] { return running_ == 0 && queue_.empty(); });
}

void Executor::submit(std::shared_ptr<Run> run) {
    {
        const std::scoped_lock lock{mutex_};
        queue_.push_front(std::move(run));
    }
    has_work_.notify_one();
}

void Executor::wait_in_frame(Run& run, Clock::time_point limit) {
    limit = std::min(limit, deadline_);
    if (has_threads()) {
        std::unique_lock lock{mutex_};
        turn_ended_.wait_until(lock, limit, [&] { return is_over(run); });
    } else if (Clock::now() < limit) {
        advance(run, limit);
    }
}

void Executor::finish(Run& run) {
    if (!has_threads()) {
        advance(run, Clock::time_point::max());
    }
    std::unique_lock lock{mutex_};
    turn_ended_.wait(lock, [&] { return is_over(run); });
}

void Executor::note_progress(Run& run, double fraction) {
    constexpr double visible_progress = 0.01;
    if (fraction >= run.progress + visible_progress && !is_over(run)) {
        run.progress = fraction;
        announce();
    }
}

void Executor::serve() {
    std::unique_lock lock{mutex_};
    while (!closing_) {
        if (!take_turn(lock)) {
            has_work_.wait(lock);
        }
    }
}

bool Executor::take_turn(std::unique_lock<std::mutex>& lock) {
    constexpr std::chrono::milliseconds turn{4};
    const auto next = std::ranges::find_if(
        queue_, [](const auto& run) { return is_over(*run) || !*run->job_is_running; });
    if (next == queue_.end()) {
        return false;
    }
    std::shared_ptr<Run> run = std::move(*next);
    queue_.erase(next);
    if (!is_over(*run)) {
        ++running_;
        *run->job_is_running = true;
        lock.unlock();
        advance(*run, Clock::now() + turn);
        lock.lock();
        *run->job_is_running = false;
        --running_;
    }
    if (!is_over(*run)) {
        queue_.push_back(std::move(run));
    }
    // A run that waited for this job's last one may go now, on any thread.
    if (!queue_.empty()) {
        has_work_.notify_one();
    }
    turn_ended_.notify_all();
    return true;
}

void Executor::advance(Run& run, Clock::time_point limit) {
    const Clock::time_point start = Clock::now();
    while (!is_over(run)) {
        const bool finished = run.task->step();
        note_progress(run, run.task->progress());
        if (const Clock::time_point now = Clock::now(); finished || now >= limit) {
            run.time += now - start;
            run.done = finished;
            if (finished) {
                announce();
            }
            return;
        }
    }
}

void Executor::announce() {
    has_news_ = true;
    if (wake_) {
        wake_();
    }
}

} // namespace rangelab::editor
