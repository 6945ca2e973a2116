#pragma once

#include "editor/jobs/executor.hpp"

namespace rangelab::editor {

/// How quick a job must have been last time for a frame to wait for it.
namespace quick {
inline constexpr Seconds never{0};
inline constexpr Seconds for_a_panel{0.004};
inline constexpr Seconds for_a_dialog{0.01};
inline constexpr Seconds for_the_canvas{0.025};
} // namespace quick

/// Runs `work`, and returns why it failed; empty if it did not.
std::string failure_of(const std::function<void()>& work);

/// The part of a `Job` that the interface shows, stops and restarts.
class JobControl {
public:
    /// The executor must outlive the job.
    JobControl(Executor& executor, Seconds quick) : executor_{executor}, quick_{quick} {}
    JobControl(const JobControl&) = delete;
    JobControl& operator=(const JobControl&) = delete;
    virtual ~JobControl() { cancel(); }

    /// From the start until the result is collected or the work is cancelled.
    bool pending() const { return run_ != nullptr; }
    /// From 0 to 1.
    double progress() const { return run_ ? run_->progress.load() : 0; }
    Seconds last_time() const { return last_time_; }
    /// It stays stopped until its key changes, or until `reset`. Never waits.
    void cancel();
    /// Also forgets the key and the result.
    virtual void reset() = 0;
    /// Waits for the work, however long it takes.
    void finish();

protected:
    using MakeTask = std::function<base::Task<std::monostate>(base::Progress)>;

    Executor& executor() const { return executor_; }
    void launch(const MakeTask& make_task);
    /// True once, when the work has finished. Throws what it threw.
    bool collect();

private:
    Executor& executor_;
    Seconds quick_;
    std::shared_ptr<bool> is_running_ = std::make_shared<bool>(false);
    std::shared_ptr<Executor::Run> run_;
    Executor::Clock::time_point started_;
    Seconds last_time_{};
};

/// A result that is worked out in the background, for one key at a time. Another key cancels the
/// work and drops the result, so a stale one is never delivered. Work that was quick last time is
/// waited for within the frame's deadline, and so shows in the same frame as the edit.
///
/// The work is a `Result(const Key&, const base::Progress&)`, or returns a `base::Task<Result>` if
/// it can be long. It must own what it reads; it and its arguments outlive the task. Two runs of
/// one job never overlap, so they may share scratch space.
template <class Key, class Result> class Job final : public JobControl {
public:
    using JobControl::JobControl;

    /// Starts the work unless it has been for this key. Null until the result is ready.
    template <class Work> std::shared_ptr<const Result> of(const Key& key, Work work) {
        if (key_ != key) {
            start(key, std::move(work));
        }
        return result();
    }

    template <class Work> void start(Key key, Work work) {
        key_ = std::move(key);
        slot_ = std::make_shared<std::optional<Result>>();
        is_ready_ = false;
        launch([&](base::Progress progress) {
            return carry_out(*key_, std::move(work), std::move(progress), slot_);
        });
    }

    const std::optional<Key>& key() const { return key_; }
    /// Says that what has been done holds for this key, too.
    void rekey(Key key) { key_ = std::move(key); }

    /// Null until it is ready. If the work fails, the user is told once.
    std::shared_ptr<const Result> result() {
        if (std::string failure = failure_of([this] { is_ready_ = is_ready_ || collect(); });
            !failure.empty()) {
            executor().report(std::move(failure));
        }
        return is_ready_ ? std::shared_ptr<const Result>{slot_, &**slot_} : nullptr;
    }

    /// In place of `result`: hands it over, once. Throws what the work threw.
    std::optional<Result> take() { return collect() ? std::move(*slot_) : std::nullopt; }

    void reset() override {
        cancel();
        key_.reset();
        slot_.reset();
        is_ready_ = false;
    }

private:
    using Slot = std::shared_ptr<std::optional<Result>>;

    template <class Work>
    static base::Task<std::monostate> carry_out(Key key, Work work, base::Progress progress,
                                                Slot slot) {
        auto outcome = work(key, progress);
        if constexpr (std::is_same_v<decltype(outcome), base::Task<Result>>) {
            Result result = co_await outcome.as_share(0, 1);
            slot->emplace(std::move(result));
        } else {
            slot->emplace(std::move(outcome));
        }
        co_return std::monostate{};
    }

    std::optional<Key> key_;
    Slot slot_;
    bool is_ready_ = false;
};

} // namespace rangelab::editor
