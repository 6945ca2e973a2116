#pragma once

#include <string_view>

namespace rangelab::test {

inline constexpr std::string_view rules_file = R"({
  "format": "rangelab-rulebook", "version": 1,
  "terrains": [{"id": "plain", "symbol": "."}, {"id": "forest", "symbol": "f", "cost": 2}],
  "edge_types": [{"id": "gate"}],
  "profiles": [{"id": "foot", "move": 4}],
  "variants": [{"id": "rain", "costs": {"foot": {"forest": 3}}}]
})";

/// A lane of seven cells, with a shut gate and a shut door on the way to the orc.
inline constexpr std::string_view lane_file = R"({
  "format": "rangelab", "version": 2, "name": "Lane", "rulebook": "../rules.json",
  "rows": [".f....."],
  "edges": [{"between": [[2, 0], [3, 0]], "type": "gate"}],
  "objects": [{"kind": "door", "at": [4, 0]}],
  "units": [{"id": "knight", "at": [0, 0], "team": "blue"},
            {"id": "orc", "at": [6, 0], "team": "red", "move": 1}]
})";

} // namespace rangelab::test
