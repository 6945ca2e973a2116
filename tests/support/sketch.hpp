#pragma once

#include <rangelab/board/scenario.hpp>

#include <string>
#include <vector>

namespace rangelab::test {

/// A scenario drawn in text, one character a cell, with its origin at 0,0.
///
///     .  plain (1)     f  forest (2)    ~  swamp (3)    #  wall    w  water (blocked, tag "wet")
///     S  the unit "hero" (blue)         A  an ally      E  an enemy (red)
///     B  a blocker     D  a closed door     G  plain, marking a goal     space  void
///
/// Allies are "ally1", "ally2"... and enemies "enemy1"..., row by row. All use "default", whose
/// move is `move`.
Scenario sketch(const std::vector<std::string>& rows, std::int32_t move = 5,
                Grid grid = Grid::square4);

} // namespace rangelab::test
