#pragma once

#include "editor/session/editor.hpp"

/// Saying beforehand what a change would drop.
namespace rangelab::editor {

struct PlannedChange {
    io::Map result{};      ///< Always valid: the map as it was, if the change is refused.
    std::string losses{};  ///< "2 units (knight, archer) and 1 link"; empty for none.
    std::string refusal{}; ///< Why the change cannot be made; empty if it can.
};

/// Tries the change on a copy. Safe on any thread.
PlannedChange plan_change(const io::Map& map, const MapChange& change);

/// Calls `go_ahead` at once if there are no losses, and else if the user agrees to them while the
/// current map is still as it is now.
void confirm_losses(Editor& editor, const std::string& title, const std::string& losses,
                    const std::function<void()>& go_ahead);

} // namespace rangelab::editor
