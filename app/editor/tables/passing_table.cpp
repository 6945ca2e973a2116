#include "editor/tables/passing_table.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>

namespace rangelab::editor {

PassingEntry passing_entry(const Scenario& scenario, const edits::MeetingCell& cell) {
    const Rules rules =
        detail::resolve_profile(scenario, *find_by_id(scenario.profiles, cell.mover)).rules;
    const std::optional<Meeting> entry = edits::meeting_in(scenario, cell);
    const Meeting terms = entry.value_or(Meeting{});
    const bool ally = cell.side == Allegiance::ally;
    return {terms, terms.passage.value_or(ally ? rules.ally : rules.enemy),
            terms.cost.value_or(ally ? rules.ally_cost : rules.enemy_cost),
            entry && entry->tag == cell.tag};
}

void set_passing(Editor& editor, const edits::MeetingCell& cell,
                 const std::optional<Meeting>& terms) {
    editor.adjust("Whom " + cell.mover.text() + " may pass",
                  [&](io::Map& map) { edits::set_meeting(map.scenario, cell, terms); });
}

void put_passing_first(Editor& editor, const edits::MeetingCell& cell) {
    editor.edit("Whom " + cell.mover.text() + " may pass",
                [&](io::Map& map) { edits::put_meeting_first(map.scenario, cell); });
}

} // namespace rangelab::editor
