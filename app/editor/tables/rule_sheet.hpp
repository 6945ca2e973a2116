#pragma once

#include "editor/session/editor.hpp"

/// The movement rules in a designer's words, for the map or for one profile.
namespace rangelab::editor {

struct RuleChoice {
    std::string_view value; ///< As in the map file.
    std::string_view label;
};

struct RuleInfo {
    /// What, besides one of the choices, the rule can be.
    enum class Number : std::uint8_t { never, cost, entry_cost, factor, levels };

    std::string_view key; ///< As in the map file.
    std::string_view group;
    std::string_view label;
    std::string_view help; ///< One line.
    std::vector<RuleChoice> choices{};
    Number number = Number::never;
    std::string_view number_label{};   ///< Its entry among the choices, if there are any.
    std::string_view number_default{}; ///< What choosing that entry sets.
    std::optional<render::Overlay> shown_by{};
};

/// Every rule, group by group.
const std::vector<RuleInfo>& rule_sheet();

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
