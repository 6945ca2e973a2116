#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/edits/plain_words.hpp>

/// Reads and sets the movement rules, for the map or for one profile.
namespace rangelab::editor {

using edits::rule_sheet;
using edits::RuleChoice;
using edits::RuleInfo;

struct RuleState {
    std::string value;         ///< As in the map file.
    bool is_own = false;       ///< The profile overrides it.
    bool is_rare = false;      ///< Few games have it.
    bool is_used = false;      ///< The map or some profile departs from its default.
    bool has_effect = false;   ///< False while the grid or another rule makes it idle.
    std::string overridden_by; ///< For the map's rule: the profiles that ignore it.
};

/// `profile` is empty for the map's own rules.
RuleState rule_state(const Scenario& scenario, const ProfileId& profile, std::string_view key);
/// Also switches on the overlay that shows the rule at work.
void set_rule(Editor& editor, ProfileId profile, const RuleInfo& rule, std::string_view value);
void inherit_rule(Editor& editor, ProfileId profile, const RuleInfo& rule);

} // namespace rangelab::editor
