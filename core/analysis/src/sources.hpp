#pragma once

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/movement/step_rules.hpp>

#include <cstdint>
#include <string>
#include <string_view>

/// Which entry of the map sets each value that a mover meets.
namespace rangelab::analysis {

detail::Lineage lineage_of(const StepRules& rules);

/// A rule's value spelled as in the map file, and the profile that sets it; null if the map does.
struct RuleSetting {
    std::string value;
    const Profile* owner = nullptr;
};
RuleSetting rule_setting(const StepRules& rules, std::string_view key);

/// The profile whose list holds this transition of the mover's; null if the map's does.
const Profile* transition_owner(const StepRules& rules, const Transition& transition);

enum class Vocabulary : std::uint8_t { file, plain };

/// "the map's rule ally_cost = 1", or plainly `the map's rule "Ally cost: 1"`.
std::string rule_source(const StepRules& rules, std::string_view key, Vocabulary vocabulary);
/// "cavalry's cost for swamp".
std::string ground_source(const StepRules& rules, Cell cell, Vocabulary vocabulary);
/// "the map's transition from road to road".
std::string transition_source(const StepRules& rules, const Transition& transition,
                              Vocabulary vocabulary);
/// "halfling's meeting with enemies tagged large".
std::string meeting_source(const StepRules& rules, const Meeting& meeting, Vocabulary vocabulary);

} // namespace rangelab::analysis
