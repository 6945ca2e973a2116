#pragma once

#include "editor/session/feature.hpp"

namespace rangelab::editor {

struct Fact {
    std::string label;
    std::string value;
};

/// What is on a cell of the board and what the picture's readings say of it, in words. It reads
/// the results on show and never searches.
std::vector<Fact> facts_about(const Picture& picture, Cell cell);

} // namespace rangelab::editor
