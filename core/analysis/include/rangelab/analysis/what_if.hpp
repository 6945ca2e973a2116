#pragma once

#include <rangelab/edits/change.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <string>
#include <string_view>

/// Changes as one mover meets them.
namespace rangelab::analysis {

using edits::Change;

/// The edits that give a mover this value. Each goes where a designer would put it: on the unit or
/// profile that overrides the value now, and a terrain's cost on the profile if there are several.
edits::SetMove move_change(const Mover& mover, Cost move);
/// Its `points` if it has them, since they are what counts this turn, or else its move.
Change budget_change(const Mover& mover, Cost points);
edits::SetTerrainCost terrain_change(const Mover& mover, const TerrainId& terrain, Cost cost);
edits::SetRule rule_change(const Mover& mover, std::string_view key, std::string value);
edits::SetEdgeCost edge_change(const Mover& mover, const EdgeTypeId& type, Cost cost);

/// The snapshot with the change made. Most changes share all the rest, and so take a time that does
/// not depend on how much is on the board. Removing a unit may reorder the others.
Snapshot with_change(const Snapshot& snapshot, const Change& change);
/// The same unit or probe, at the same point of its turn, in the scenario with the change made.
Mover with_change(const Mover& mover, const Change& change);

} // namespace rangelab::analysis
