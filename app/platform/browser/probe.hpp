#pragma once

#include "platform/browser/page_editor.hpp"

namespace rangelab::platform {

/// What tests and benchmarks can learn of the canvas, as `window.rangelab`. It changes nothing that
/// the user sees. Positions are in the canvas's pixels.
class Probe {
public:
    explicit Probe(PageEditor& page) : page_{page} {}

    /// Whether all input has been drawn, and all work is done.
    bool is_idle() const;
    /// From the next frame on.
    void record_landmarks() const;
    /// The widgets and texts in sight: `name`, `x`, `y` and `inPopup`.
    emscripten::val landmarks() const;
    render::Point cell(std::int32_t x, std::int32_t y) const;
    /// The text that a save would write.
    std::string map() const;
    /// The range that shows, as `rangelab-cli range --json` prints one. Empty if there is none.
    std::string range() const;
    std::string theme() const;

private:
    editor::Editor& editor() const { return page_.application().editor(); }

    PageEditor& page_;
};

} // namespace rangelab::platform
