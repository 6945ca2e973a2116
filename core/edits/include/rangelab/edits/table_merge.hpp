#pragma once

#include <rangelab/board/scenario.hpp>

#include <vector>

/// Carrying terrains, edge types, profiles and teams from one map to another.
namespace rangelab::edits {

/// Drops the map's rules, transitions and alliances, and the edge types, profiles and teams that
/// nothing uses. Terrains stay, so that a profile keeps its costs for those that the other map has
/// too.
Scenario without_unused_entries(Scenario scenario);

/// Adds to `target` the entries of `source` that are in use there and whose ids it lacks. Returns
/// the index in `target` of each of the source's terrains.
std::vector<TerrainIndex> add_missing_entries(Scenario& target, const Scenario& source);

} // namespace rangelab::edits
