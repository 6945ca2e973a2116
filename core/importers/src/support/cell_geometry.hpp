#pragma once

#include <rangelab/importers/source_map.hpp>

#include <span>

namespace rangelab::importers {

Point centre_of(Grid grid, Cell cell);
/// The cell whose centre is nearest. A point past the limits gives a cell just past them.
Cell cell_at(Grid grid, Point point);
bool is_inside(std::span<const Point> outline, Point point);

} // namespace rangelab::importers
