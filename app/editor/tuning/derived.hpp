#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// A snapshot as a cache key: equal only to its own copies.
struct SnapshotKey {
    Snapshot snapshot;

    friend bool operator==(const SnapshotKey& a, const SnapshotKey& b) {
        return a.snapshot.detail_index() == b.snapshot.detail_index();
    }
};

/// All that a range depends on.
struct Standpoint {
    Standpoint(Snapshot snapshot, const render::View& whole_view)
        : state{std::move(snapshot)}, view{render::inputs_of(render::Piece::range, whole_view)} {}

    std::optional<Mover> mover() const { return render::mover_of(state.snapshot, view); }

    friend bool operator==(const Standpoint&, const Standpoint&) = default;

    SnapshotKey state;
    render::View view;
};

/// What the interface shows of work under way, and how it stops and restarts it.
class Job {
public:
    virtual ~Job() = default;

    virtual bool pending() const = 0;
    virtual double progress() const = 0;
    /// It stays stopped until its inputs change, or until `reset`.
    virtual void cancel() = 0;
    virtual void reset() = 0;
};

/// A result that follows its inputs, off the UI thread. It is dropped the moment they change. Work
/// that was quick last time is waited for, so that it shows in the same frame as the edit.
template <class Inputs, class Result> class Derived final : public Job {
public:
    using Work = std::function<Result(const Inputs&, const base::Progress&)>;

    Derived(Editor& editor, Work work)
        : editor_{&editor}, work_{std::move(work)}, background_{editor.work_signal()} {}

    /// Null until it is ready. If the work fails, the user is told once.
    const std::shared_ptr<const Result>& of(const Inputs& inputs) {
        if (inputs_ != inputs) {
            inputs_ = inputs;
            result_.reset();
            background_.start([work = work_, inputs](const base::Progress& progress) {
                const auto start = std::chrono::steady_clock::now();
                auto result = std::make_shared<const Result>(work(inputs, progress));
                return Timed{std::move(result), std::chrono::steady_clock::now() - start};
            });
            if (std::exchange(was_quick_, false)) {
                background_.wait_for(quick);
            }
        }
        try {
            if (std::optional<Timed> done = background_.take()) {
                result_ = std::move(done->result);
                was_quick_ = done->time < quick / 2;
                editor_->request_frame(); // For whatever was drawn before it in this one.
            }
        } catch (const Error& error) {
            editor_->warn(error.what());
        }
        return result_;
    }

    bool pending() const override { return background_.pending(); }
    double progress() const override { return background_.progress(); }
    void cancel() override { background_.cancel(); }
    void reset() override {
        if (inputs_) {
            background_.cancel();
            inputs_.reset();
            result_.reset();
        }
    }

private:
    struct Timed {
        std::shared_ptr<const Result> result;
        Seconds time;
    };
    static constexpr Seconds quick{0.008};

    Editor* editor_;
    Work work_;
    std::optional<Inputs> inputs_;
    std::shared_ptr<const Result> result_;
    bool was_quick_ = true;
    Background<Timed> background_;
};

} // namespace rangelab::editor
