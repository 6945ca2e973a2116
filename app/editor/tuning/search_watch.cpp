#include "editor/tuning/search_watch.hpp"

#include <algorithm>

namespace rangelab::editor {

void SearchWatch::start() {
    tab_ = editor().tab().id();
    step_ = 0;
    play(true);
}

void SearchWatch::stop() {
    tab_.reset();
    recording_.reset();
    playing_ = false;
}

void SearchWatch::play(bool playing) {
    playing_ = playing;
    last_stride_ = editor().now();
    if (playing && step_ >= steps()) {
        step_ = 0;
    }
    editor().request_frame();
}

void SearchWatch::seek(std::size_t step) {
    playing_ = false;
    step_ = std::min(step, steps());
}

std::size_t SearchWatch::after_stride() const {
    if (!by_ring || step_ >= steps()) {
        return std::min(step_ + 1, steps());
    }
    return *std::ranges::upper_bound(recording_->playback.ring_ends(), step_);
}

void SearchWatch::stride_forward() {
    seek(after_stride());
}

void SearchWatch::stride_back() {
    if (!by_ring || !recording_) {
        seek(step_ == 0 ? 0 : step_ - 1);
        return;
    }
    const std::vector<std::size_t>& ends = recording_->playback.ring_ends();
    const auto current = std::ranges::lower_bound(ends, step_);
    seek(current == ends.begin() ? 0 : *std::prev(current));
}

void SearchWatch::update() {
    if (!is_on()) {
        stop();
    }
    if (!playing_ || !recording_) {
        return;
    }
    // Slow enough to follow on a small range, and done within the longest run on a large one.
    constexpr Seconds longest_run{12};
    const std::size_t strides = by_ring ? recording_->playback.ring_ends().size() : steps();
    const Seconds pace =
        std::min(Seconds{by_ring ? 0.5 : 0.15}, longest_run / static_cast<double>(strides));
    for (; editor().now() >= last_stride_ + pace && step_ < steps(); last_stride_ += pace) {
        step_ = after_stride();
        editor().request_frame();
    }
    playing_ = step_ < steps();
    if (playing_) {
        editor().wake_in(last_stride_ + pace - editor().now());
    }
}

void SearchWatch::annotate(Picture& picture) {
    const auto& range = picture.readings.range;
    if (!is_on() || !range || range->field.size() > most_cells) {
        recording_.reset();
        last_stride_ = editor().now();
        return;
    }
    const Standpoint standpoint{picture.snapshot, picture.view};
    if (!recording_ || recording_->standpoint != standpoint) {
        recording_.emplace(Recording{standpoint, analysis::SearchPlayback{*standpoint.mover()}});
        editor().request_frame();
    }
    step_ = std::min(step_, steps());
    if (!recording_->frame || recording_->framed_step != step_) {
        recording_->framed_step = step_;
        recording_->frame =
            std::make_shared<const analysis::SearchFrame>(recording_->playback.frame(step_));
    }
    picture.readings.search = recording_->frame;
}

} // namespace rangelab::editor
