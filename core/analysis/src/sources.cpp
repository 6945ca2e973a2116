#include "sources.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/change.hpp>
#include <rangelab/edits/plain_words.hpp>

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

std::string rule_source(const StepRules& rules, std::string_view key, Vocabulary vocabulary) {
    const RuleSetting setting = rule_setting(rules, key);
    return fmt::format("{}'s rule {}", owner_name(setting.owner),
                       vocabulary == Vocabulary::file
                           ? fmt::format("{} = {}", key, setting.value)
                           : detail::in_quotes(edits::plain_setting(key, setting.value)));
}

std::string ground_source(const StepRules& rules, Cell cell, Vocabulary vocabulary) {
    const Terrain* terrain = rules.scenario().board.terrain_at(cell);
    if (terrain == nullptr) {
        return rule_source(rules, "void", vocabulary);
    }
    const detail::CostSource source = detail::cost_source(lineage_of(rules), *terrain);
    if (source.profile == nullptr) {
        return "the terrain's own cost";
    }
    return fmt::format("{}'s cost for {}", source.profile->id.text(),
                       source.tag == nullptr ? terrain->id.text() : "tag " + source.tag->text());
}

std::string transition_source(const StepRules& rules, const Transition& transition,
                              Vocabulary vocabulary) {
    return fmt::format("{}'s {} {}", owner_name(transition_owner(rules, transition)),
                       vocabulary == Vocabulary::file ? "transition" : "crossing",
                       edits::describe_steps(transition));
}

std::string meeting_source(const StepRules& rules, const Meeting& meeting, Vocabulary vocabulary) {
    return fmt::format("{}'s {} {}",
                       owner_name(detail::inherited(lineage_of(rules), &Profile::meets).owner),
                       vocabulary == Vocabulary::file ? "meeting with" : "rule for passing",
                       edits::describe_units(meeting));
}

} // namespace rangelab::analysis
