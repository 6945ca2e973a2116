#include "editor/jobs/worker.hpp"

namespace rangelab::editor {

Worker::~Worker() {
    cancel();
}

void Worker::start(Task task) {
    {
        const std::scoped_lock lock{mutex_};
        cancel_.request_stop();
        cancel_ = {};
        next_ = std::move(task);
        progress_ = 0;
        if (!next_) {
            return;
        }
        if (!std::exchange(busy_, true)) {
            ++signal_->busy;
        }
    }
    if (!thread_.joinable()) {
        thread_ = std::jthread{[this](const std::stop_token& shutdown) { serve(shutdown); }};
    }
    changed_.notify_all();
}

void Worker::wait_for(Seconds limit) {
    std::unique_lock lock{mutex_};
    changed_.wait_for(lock, limit, [this] { return !busy_; });
}

void Worker::serve(const std::stop_token& shutdown) {
    constexpr double visible_progress = 0.01;
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, shutdown, [this] { return busy_; })) {
        while (Task task = std::exchange(next_, {})) {
            const std::stop_token cancel = cancel_.get_token();
            lock.unlock();
            task({cancel, [&](double fraction) {
                      if (!cancel.stop_requested() && fraction >= progress_ + visible_progress) {
                          progress_ = fraction;
                          announce();
                      }
                  }});
            task = {};
            lock.lock();
        }
        announce();
        busy_ = false;
        --signal_->busy;
        changed_.notify_all();
    }
}

void Worker::announce() const {
    signal_->has_news = true;
    if (signal_->wake) {
        signal_->wake();
    }
}

} // namespace rangelab::editor
