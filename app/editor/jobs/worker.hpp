#pragma once

#include <rangelab/base/progress.hpp>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace rangelab::editor {

using Seconds = std::chrono::duration<double>;

/// How workers reach the thread that draws.
struct WorkSignal {
    std::function<void()> wake{};    ///< Called on a worker's thread when there is news.
    std::atomic<std::size_t> busy{}; ///< How many workers have something to do.
    std::atomic<bool> has_news{};
};

/// A thread that runs the latest task it was given, and cancels the one before. Only its
/// destructor ever waits for a cancelled task.
class Worker {
public:
    using Task = std::function<void(const base::Progress&)>;

    explicit Worker(std::shared_ptr<WorkSignal> signal) : signal_{std::move(signal)} {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// `task` must not throw.
    void start(Task task);
    void cancel() { start({}); }
    /// Returns once there is nothing left to do, or after `limit`.
    void wait_for(Seconds limit);
    /// Of the latest task, from 0 to 1.
    double progress() const { return progress_; }

private:
    void serve(const std::stop_token& shutdown);
    void announce() const;

    std::shared_ptr<WorkSignal> signal_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    Task next_;
    std::stop_source cancel_;
    bool busy_ = false;
    std::atomic<double> progress_{};
    std::jthread thread_;
};

/// A result that is worked out off the UI thread. Starting again discards the earlier work, so a
/// stale result is never delivered. The work must own what it reads: capture a `Snapshot` or a
/// `Map` by value.
template <class Result> class Background {
public:
    explicit Background(std::shared_ptr<WorkSignal> signal) : worker_{std::move(signal)} {}

    void start(std::function<Result(const base::Progress&)> work) {
        outcome_ = std::make_shared<Outcome>();
        worker_.start([outcome = outcome_, work = std::move(work)](const base::Progress& progress) {
            try {
                outcome->result.emplace(work(progress));
            } catch (...) {
                outcome->failure = std::current_exception();
            }
            outcome->done = true;
        });
    }
    void cancel() {
        outcome_.reset();
        worker_.cancel();
    }

    /// From `start` until the result is taken or the work is cancelled.
    bool pending() const { return outcome_ != nullptr; }
    double progress() const { return worker_.progress(); }
    void wait_for(Seconds limit) { worker_.wait_for(limit); }

    /// The result, once, when it is there. Throws what the work threw.
    std::optional<Result> take() {
        if (!outcome_ || !outcome_->done) {
            return std::nullopt;
        }
        const std::shared_ptr<Outcome> outcome = std::exchange(outcome_, nullptr);
        if (outcome->failure) {
            std::rethrow_exception(outcome->failure);
        }
        return std::move(outcome->result);
    }

private:
    struct Outcome {
        std::optional<Result> result;
        std::exception_ptr failure;
        std::atomic<bool> done{};
    };

    std::shared_ptr<Outcome> outcome_;
    Worker worker_;
};

} // namespace rangelab::editor
