#pragma once

#include <rangelab/base/task.hpp>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <variant>
#include <vector>

namespace rangelab::editor {

using Seconds = std::chrono::duration<double>;

/// Runs the work of every `Job`, a slice at a time: on a pool of threads or, with none, between
/// frames. Its members are for the UI thread only.
class Executor {
public:
    using Clock = std::chrono::steady_clock;

    /// One attempt at a job's work.
    struct Run {
        /// Shared by a job's attempts, so that a cancelled one and the next never overlap.
        std::shared_ptr<bool> job_is_running{};
        std::optional<base::Task<std::monostate>> task{};
        std::stop_source cancel{};
        std::atomic<double> progress{};
        std::atomic<bool> done{};
        Seconds time{}; ///< Spent working. Read it once the run is done.
    };

    /// Enough that a few long searches leave a thread for the range.
    static constexpr std::size_t usual_threads = 4;
    /// How long a frame waits for results, all jobs together.
    static constexpr std::chrono::milliseconds frame_patience{50};

    /// `wake` is called on any thread when there is news, and should end the wait for input.
    explicit Executor(std::size_t threads = 0, std::function<void()> wake = {});
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    ~Executor();

    bool has_threads() const { return !threads_.empty(); }
    bool is_busy() const;
    /// Whether a run has finished, or visibly advanced, since the last call.
    bool take_news() { return has_news_.exchange(false); }
    /// Sets the frame's deadline. Without threads, long work first gets a share of the time.
    void begin_frame();
    void finish_all();

    /// Failures that no caller is there to catch, for the editor to show.
    void report(std::string failure) { failures_.push_back(std::move(failure)); }
    std::vector<std::string> take_failures() { return std::exchange(failures_, {}); }

    // For `Job`.

    /// The newest run goes first, since it answers what the user just did.
    void submit(std::shared_ptr<Run> run);
    /// Returns when the run is done, at `limit`, or at the frame's deadline.
    void wait_in_frame(Run& run, Clock::time_point limit);
    void finish(Run& run);
    /// On the thread that does the work.
    void note_progress(Run& run, double fraction);

private:
    void serve();
    /// Gives the first run that may go one turn. False if there is none.
    bool take_turn(std::unique_lock<std::mutex>& lock);
    void advance(Run& run, Clock::time_point limit);
    void announce();

    std::function<void()> wake_;
    std::atomic<bool> has_news_{};
    Clock::time_point deadline_ = Clock::now() + frame_patience;
    std::vector<std::string> failures_;

    mutable std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable turn_ended_;
    std::deque<std::shared_ptr<Run>> queue_;
    std::size_t running_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

} // namespace rangelab::editor
