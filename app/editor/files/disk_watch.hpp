#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Follows changes that other programs make to open maps. A map without unsaved edits reloads, as a
/// step that can be undone; for any other the user is asked.
class DiskWatch final : public Feature {
public:
    /// Between looks at the files' stamps. A change is acted on at the second look.
    static constexpr Seconds interval{0.5};

    explicit DiskWatch(Editor& editor);

    void update() override;

private:
    struct Watched : Tab::State {
        bool asking = false;
        /// Set where a map counts as unsaved only because its file went missing or bad.
        std::optional<Revision> unedited;
    };

    static bool has_edits(Tab& tab);
    void examine(Tab& tab);
    void ask_to_reload(Tab& tab);
    void reload(Tab& tab);
    /// The map in the tab is now the only good one, so it must not be closed without a question.
    void lose_file(Tab& tab, const std::string& why);

    Seconds next_look_{};
};

} // namespace rangelab::editor
