#include "viewpoint.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <algorithm>
#include <cctype>

namespace rangelab::analysis {
namespace {

template <class Holds> const Profile* nearest_in_lineage(const StepRules& rules, Holds holds) {
    const detail::Lineage lineage = detail::lineage_of(rules.scenario(), profile_of(rules));
    const auto found = std::find_if(lineage.begin(), lineage.end(), holds);
    return found == lineage.end() ? nullptr : *found;
}

} // namespace

const Profile& profile_of(const StepRules& rules) {
    return rules.scenario().profiles[rules.detail_identity().profile];
}

const detail::ResolvedProfile& resolved_profile_of(const StepRules& rules) {
    return rules.detail_index()->profile(rules.detail_identity());
}

const Unit* unit_of(const StepRules& rules) {
    const std::uint32_t unit = rules.detail_identity().unit;
    return unit == detail::Identity::nobody ? nullptr : &rules.scenario().occupancy.units[unit];
}

Cost ground_cost(const StepRules& rules, Cell cell) {
    return resolved_profile_of(rules).cost_of(rules.scenario().board.tiles.terrain(cell));
}

bool can_stand(const StepRules& rules, Cell cell) {
    return ground_cost(rules, cell).is_finite() && rules.judge_stop(cell) == Refusal::none;
}

Relation relation_to(const StepRules& rules, std::uint32_t unit) {
    if (unit == rules.detail_identity().unit) {
        return Relation::self;
    }
    const detail::SnapshotIndex& index = *rules.detail_index();
    return index.are_allies(rules.detail_identity(), index.identity_of(unit)) ? Relation::ally
                                                                              : Relation::enemy;
}

const Profile* rule_owner(const StepRules& rules, std::string_view key) {
    const Profile* owner = nullptr;
    detail::for_each_rule([&](std::string_view name, auto /*rule*/, auto setting) {
        if (name == key) {
            owner = nearest_in_lineage(rules, [&](const Profile* profile) {
                return (profile->rules.*setting).has_value();
            });
        }
    });
    return owner;
}

std::string rule_value(const StepRules& rules, std::string_view key) {
    std::string value;
    detail::for_each_rule([&](std::string_view name, auto rule, auto /*setting*/) {
        if (name == key) {
            value = detail::spell(rules.rules().*rule);
        }
    });
    return value;
}

const Profile* edge_cost_owner(const StepRules& rules, const EdgeTypeId& type) {
    return nearest_in_lineage(
        rules, [&](const Profile* profile) { return profile->edge_costs.contains(type); });
}

bool is_door(const EdgeTypeId& type) {
    std::string name = type.text();
    std::ranges::transform(name, name.begin(), [](unsigned char letter) {
        return static_cast<char>(std::tolower(letter));
    });
    return name.find("door") != std::string::npos || name.find("gate") != std::string::npos;
}

} // namespace rangelab::analysis
