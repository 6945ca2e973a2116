#pragma once

#include <rangelab/board/scenario.hpp>

namespace rangelab::editor {

/// Which of the rarer keys some entry of a map has. The controls for the others fold away.
struct KeysInUse {
    bool size = false;
    bool tags = false;
    bool hidden = false;
    bool points = false;
    bool attacks = false;
    bool meets = false;
    bool transitions = false;
    bool no_zone = false;
    bool ends_move = false;
    bool link_only = false;
};

/// O(table entries).
KeysInUse keys_in_use(const Scenario& scenario);

/// Every tag that a unit or profile has, or that a meeting asks for, sorted.
std::vector<UnitTag> unit_tags_in_use(const Scenario& scenario);

} // namespace rangelab::editor
