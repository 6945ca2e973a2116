#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/edits/meetings.hpp>

/// The table of who may pass whom.
namespace rangelab::editor {

struct PassingEntry {
    Meeting terms{};                  ///< Of the entry that counts; empty if none does.
    Passage passage = Passage::block; ///< With the general rule worked in, as is the cost.
    Cost cost{};
    bool is_own = false; ///< The entry names this very tag.
};

PassingEntry passing_entry(const Scenario& scenario, const edits::MeetingCell& cell);

/// Part of the step that the widget in use is making. See `edits::set_meeting`.
void set_passing(Editor& editor, const edits::MeetingCell& cell,
                 const std::optional<Meeting>& terms);
void put_passing_first(Editor& editor, const edits::MeetingCell& cell);

} // namespace rangelab::editor
