#pragma once

#include <rangelab/base/progress.hpp>

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace rangelab::base {

namespace detail {

/// What a `Task` keeps whatever its result.
struct TaskState {
    std::coroutine_handle<> body{};
    std::exception_ptr failure{};
    double progress = 0;
    TaskState* part = nullptr; ///< The task that this one waits for.
    double part_from = 0;
    double part_to = 0;

    bool step() {
        if (part != nullptr && !part->step()) {
            progress = part_from + (part_to - part_from) * part->progress;
            return false;
        }
        part = nullptr;
        if (!body.done()) {
            body.resume();
        }
        return body.done();
    }
};

} // namespace detail

/// Long work that can be done a slice at a time, so that a program with one thread stays
/// responsive. It starts no thread, and does nothing until it is stepped or run; destroying it
/// abandons the work.
///
///     Task<std::size_t> count_stops(Snapshot snapshot) {
///         for (...) { ...; co_yield done / total; }
///         co_return stops;
///     }
///
/// A slice ends at each `co_yield`, which tells how far the work is, from 0 to 1. Whatever a
/// parameter refers to must outlive the task, so take parameters by value.
template <class Result> class [[nodiscard]] Task {
public:
    struct promise_type : detail::TaskState {
        std::optional<Result> result{};

        promise_type() = default;
        Task get_return_object() { return Task{Handle::from_promise(*this)}; }
        std::suspend_always initial_suspend() const noexcept { return {}; }
        std::suspend_always final_suspend() const noexcept { return {}; }
        std::suspend_always yield_value(double fraction) {
            progress = fraction;
            return {};
        }
        void return_value(Result value) { result.emplace(std::move(value)); }
        void unhandled_exception() { failure = std::current_exception(); }
    };

    /// What `co_await` takes; see `as_share`.
    struct Share {
        Task* task;
        double from;
        double to;

        bool await_ready() const noexcept { return false; }
        template <class Promise> void await_suspend(std::coroutine_handle<Promise> outer) const {
            detail::TaskState& waiting = outer.promise();
            waiting.part = &task->body_.promise();
            waiting.progress = waiting.part_from = from;
            waiting.part_to = to;
        }
        Result await_resume() const { return task->take(); }
    };

    Task(Task&& other) noexcept : body_{std::exchange(other.body_, {})} {}
    Task& operator=(Task&& other) noexcept {
        std::swap(body_, other.body_);
        return *this;
    }
    ~Task() {
        if (body_) {
            body_.destroy();
        }
    }

    /// Does one slice. True once the work has finished or failed.
    bool step() { return body_.promise().step(); }
    double progress() const { return body_.promise().progress; }
    /// Once, after `step` has answered true. Throws what the work threw.
    Result take() {
        if (body_.promise().failure) {
            std::rethrow_exception(body_.promise().failure);
        }
        return std::move(*body_.promise().result);
    }

    /// Does all of the work here and now. Throws `Cancelled` between slices when asked to.
    Result run(const Progress& listener = {}) {
        throw_if_cancelled(listener.cancel);
        while (!step()) {
            listener.reached(progress());
        }
        return take();
    }

    /// Makes it the stretch of another task's progress between `from` and `to`:
    /// `co_await part.as_share(0.5, 1)` gives its result. It must have a name, because g++ 12
    /// mishandles temporaries under `co_await`.
    Share as_share(double from, double to) & { return {this, from, to}; }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Task(Handle body) : body_{body} { body_.promise().body = body_; }

    Handle body_;
};

} // namespace rangelab::base
