#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

struct LinkStatus {
    bool paused = false;
    bool differs = false;  ///< Importing again would change the map.
    std::string problem{}; ///< Why the source cannot be imported as it is now.
};

/// Watches the files that each open map was imported from. When they give another map than they
/// did, that is imported as a step that can be undone. Reading and merging run in the background.
class LiveLink final : public Feature {
public:
    /// Between looks at the files' stamps. A change is read once two looks agree.
    static constexpr Seconds interval{0.25};

    explicit LiveLink(Editor& editor);

    /// Of the current tab.
    const LinkStatus& status() const;

    void update() override;
    void opened(Tab& tab) override;

private:
    enum class ReadReason : std::uint8_t;
    struct Link;
    struct Comparison;

    Link& link_of(Tab& tab) const;
    void follow(Tab& tab, bool looks);
    void start(Tab& tab, bool reads) const;
    void adopt(Tab& tab, Comparison comparison);
    void bring_in(Tab& tab, const Comparison& comparison);

    Seconds next_look_{};
};

} // namespace rangelab::editor
