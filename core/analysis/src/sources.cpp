#include "sources.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/change.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

std::string owner_name(const Profile* owner) {
    return owner == nullptr ? "the map" : owner->id.text();
}

} // namespace

detail::Lineage lineage_of(const StepRules& rules) {
    const Scenario& scenario = rules.scenario();
    return detail::lineage_of(scenario, *find_by_id(scenario.profiles, rules.profile().id));
}

RuleSetting rule_setting(const StepRules& rules, std::string_view key) {
    RuleSetting found;
    detail::for_each_rule([&](std::string_view name, auto rule, auto setting) {
        if (name == key) {
            found = {detail::spell(rules.rules().*rule),
                     detail::inherited(lineage_of(rules), setting).owner};
        }
    });
    return found;
}

const Profile* transition_owner(const StepRules& rules, const Transition& transition) {
    const auto [own, owner] = detail::inherited(lineage_of(rules), &Profile::transitions);
    return own && std::ranges::count(*own, transition) > 0 ? owner : nullptr;
}

std::string rule_source(const StepRules& rules, std::string_view key) {
    const RuleSetting setting = rule_setting(rules, key);
    return fmt::format("{}'s rule {} = {}", owner_name(setting.owner), key, setting.value);
}

std::string ground_source(const StepRules& rules, Cell cell) {
    const Terrain* terrain = rules.scenario().board.terrain_at(cell);
    if (terrain == nullptr) {
        return rule_source(rules, "void");
    }
    const detail::CostSource source = detail::cost_source(lineage_of(rules), *terrain);
    if (source.profile == nullptr) {
        return "the terrain's own cost";
    }
    return fmt::format("{}'s cost for {}", source.profile->id.text(),
                       source.tag == nullptr ? terrain->id.text() : "tag " + source.tag->text());
}

std::string transition_source(const StepRules& rules, const Transition& transition) {
    return fmt::format("{}'s transition {}", owner_name(transition_owner(rules, transition)),
                       edits::describe_steps(transition));
}

std::string meeting_source(const StepRules& rules, const Meeting& meeting) {
    return fmt::format("{}'s meeting with {}",
                       owner_name(detail::inherited(lineage_of(rules), &Profile::meets).owner),
                       edits::describe_units(meeting));
}

} // namespace rangelab::analysis
