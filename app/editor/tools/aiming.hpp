#pragma once

#include "editor/session/editor.hpp"

/// Pointing with a unit that covers several cells.
namespace rangelab::editor {

/// Where the mover on show goes for a click on `cell`: there if it can, else to the cheapest stop
/// on which its body covers the cell. O(body).
Cell destination_for(const Picture& picture, Cell cell);

/// Where a unit that stood on `at`, and was taken up by its part on `held`, is with that part on
/// `to`.
Cell carried(Grid grid, Cell at, Cell held, Cell to);

} // namespace rangelab::editor
