#include <rangelab/io/variant.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/io/rulebook.hpp>

#include <set>

namespace rangelab::io {

Scenario under_variant(Scenario scenario, const Variant& variant) {
    detail::impose_rules(scenario, variant.rules);
    for (Profile& profile : scenario.profiles) {
        if (const auto move = variant.moves.find(profile.id); move != variant.moves.end()) {
            profile.move = move->second;
        }
        const auto costs = variant.costs.find(profile.id);
        if (costs == variant.costs.end()) {
            continue;
        }
        for (const auto& [terrain, cost] : costs->second) {
            if (find_by_id(scenario.board.terrains, terrain) != nullptr) {
                profile.costs[terrain] = cost;
            }
        }
    }
    return scenario;
}

std::vector<std::string> missing_from(const Scenario& scenario, const Variant& variant) {
    std::set<std::string> missing;
    const auto require = [&](const auto& table, const auto& id) {
        if (find_by_id(table, id) == nullptr) {
            missing.insert(describe(entry_name(id)));
        }
    };
    for (const auto& [profile, costs] : variant.costs) {
        require(scenario.profiles, profile);
        for (const auto& [terrain, cost] : costs) {
            require(scenario.board.terrains, terrain);
        }
    }
    for (const auto& [profile, move] : variant.moves) {
        require(scenario.profiles, profile);
    }
    return {missing.begin(), missing.end()};
}

} // namespace rangelab::io
