#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Plays the search for the range on the canvas. An edit records it afresh and keeps the place.
class SearchWatch final : public Feature {
public:
    /// Each frame is rebuilt on the UI thread, so larger ranges are not played.
    static constexpr std::size_t most_cells = 50'000;

    using Feature::Feature;

    bool is_on() const { return tab_ == editor().tab().id(); }
    /// From the beginning.
    void start();
    void stop();

    bool is_playing() const { return playing_; }
    /// At the end, playing starts over.
    void play(bool playing);
    /// These pause. A stride is one cell or one ring.
    void seek(std::size_t step);
    void stride_forward();
    void stride_back();

    std::size_t step() const { return step_; }
    /// 0 if there is nothing to play.
    std::size_t steps() const { return recording_ ? recording_->playback.steps() : 0; }

    void update() override;
    void annotate(Picture& picture) override;

    bool by_ring = false;

private:
    struct Recording {
        Standpoint standpoint;
        analysis::SearchPlayback playback;
        std::size_t framed_step = 0;
        std::shared_ptr<const analysis::SearchFrame> frame{};
    };

    std::size_t after_stride() const;

    std::optional<TabId> tab_;
    std::optional<Recording> recording_;
    std::size_t step_ = 0;
    bool playing_ = false;
    Seconds last_stride_{};
};

} // namespace rangelab::editor
