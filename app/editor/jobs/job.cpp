#include "editor/jobs/job.hpp"

#include <algorithm>

namespace rangelab::editor {

std::string failure_of(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return "There is not enough memory.";
    }
}

void JobControl::cancel() {
    if (const std::shared_ptr<Executor::Run> run = std::exchange(run_, nullptr)) {
        // Work that keeps being cancelled never reports a time, but it is slow all the same.
        last_time_ = run->done ? run->time
                               : std::max<Seconds>(last_time_, Executor::Clock::now() - started_);
        run->cancel.request_stop();
    }
}

void JobControl::finish() {
    if (run_) {
        executor_.finish(*run_);
    }
}

void JobControl::launch(const MakeTask& make_task) {
    cancel();
    run_ = std::make_shared<Executor::Run>();
    run_->job_is_running = is_running_;
    const auto report = [executor = &executor_, run = run_.get()](double fraction) {
        executor->note_progress(*run, fraction);
    };
    run_->task.emplace(make_task({run_->cancel.get_token(), report}));
    started_ = Executor::Clock::now();
    executor_.submit(run_);
}

bool JobControl::collect() {
    if (run_ && last_time_ < quick_) {
        executor_.wait_in_frame(
            *run_, started_ + std::chrono::duration_cast<Executor::Clock::duration>(2 * quick_));
    }
    if (!run_ || !run_->done) {
        return false;
    }
    const std::shared_ptr<Executor::Run> run = std::exchange(run_, nullptr);
    last_time_ = run->time;
    run->task->take();
    return true;
}

} // namespace rangelab::editor
