#pragma once

#include <rangelab/movement/detail/snapshot_index.hpp>
#include <rangelab/movement/mover.hpp>

#include <string>
#include <string_view>

/// The scenario as one unit or probe sees it.
namespace rangelab::analysis {

const Profile& profile_of(const StepRules& rules);
const detail::ResolvedProfile& resolved_profile_of(const StepRules& rules);
/// Null for a probe.
const Unit* unit_of(const StepRules& rules);

/// What the ground alone costs to enter, void included.
Cost ground_cost(const StepRules& rules, Cell cell);
/// Whether a unit that got onto the cell could end its move there.
bool can_stand(const StepRules& rules, Cell cell);

enum class Relation : std::uint8_t { self, ally, enemy };
/// By position in `Occupancy::units`.
Relation relation_to(const StepRules& rules, std::uint32_t unit);

/// The nearest profile in the mover's lineage that sets the rule; null if the map's holds.
const Profile* rule_owner(const StepRules& rules, std::string_view key);
/// The rule's value for the mover, spelled as in the map file.
std::string rule_value(const StepRules& rules, std::string_view key);
/// The nearest profile in the mover's lineage that prices the edge type; null if none does.
const Profile* edge_cost_owner(const StepRules& rules, const EdgeTypeId& type);

/// Edge types carry no such flag, so this goes by the name.
bool is_door(const EdgeTypeId& type);

} // namespace rangelab::analysis
