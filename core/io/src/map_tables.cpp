#include <rangelab/io/map_tables.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/detail/unknown_name.hpp>
#include <rangelab/board/error.hpp>

#include <algorithm>
#include <map>
#include <string_view>

namespace rangelab::io {
namespace {

template <class Entry>
void drop_shared(std::vector<Entry>& entries, const std::vector<Entry>& shared,
                 const std::set<EntryName>& own) {
    std::map<Id<Entry>, const Entry*> shared_by_id;
    for (const Entry& entry : shared) {
        shared_by_id.emplace(entry.id, &entry);
    }
    std::erase_if(entries, [&](const Entry& entry) {
        const auto twin = shared_by_id.find(entry.id);
        return twin != shared_by_id.end() && *twin->second == entry &&
               !own.contains(entry_name(entry.id));
    });
}

} // namespace

Tables tables_of(const Map& map) {
    const Scenario& scenario = map.scenario;
    return {.terrains = scenario.board.terrains,
            .edge_types = scenario.board.edge_types,
            .profiles = scenario.profiles,
            .variants = map.variants,
            .transitions = scenario.transitions,
            .rules = detail::differences(scenario.rules)};
}

Tables own_tables(const Map& map) {
    static const RulebookLink no_link;
    const RulebookLink& link = map.rulebook ? *map.rulebook : no_link;
    const Tables& shared = link.book.tables;
    Tables own = tables_of(map);
    if (shared.profiles.empty() && own.profiles == std::vector{default_profile()}) {
        own.profiles.clear();
    }
    for_each_named_table([&](auto table) { drop_shared(own.*table, shared.*table, link.own); });

    if (own.transitions.size() >= shared.transitions.size() &&
        std::equal(shared.transitions.rbegin(), shared.transitions.rend(),
                   own.transitions.rbegin())) {
        own.transitions.resize(own.transitions.size() - shared.transitions.size());
    }
    own.rules = detail::differences(map.scenario.rules, overridden({}, shared.rules));
    detail::for_each_rule([&](std::string_view key, auto in_rules, auto rule) {
        if (link.own.contains({EntryKind::rule, std::string{key}})) {
            own.rules.*rule = map.scenario.rules.*in_rules;
        }
    });
    return own;
}

void set_tables(Map& map, Tables tables) {
    Scenario& scenario = map.scenario;
    scenario.board.terrains = std::move(tables.terrains);
    scenario.board.edge_types = std::move(tables.edge_types);
    scenario.profiles = std::move(tables.profiles);
    if (scenario.profiles.empty()) {
        scenario.profiles.push_back(default_profile());
    }
    map.variants = std::move(tables.variants);
    scenario.transitions = std::move(tables.transitions);
    scenario.rules = overridden({}, tables.rules);
}

Map whole(Map map) {
    map.rulebook.reset();
    return map;
}

Scenario scenario_under(const Map& map, const VariantId& variant) {
    if (variant.empty()) {
        return map.scenario;
    }
    if (const Variant* found = find_by_id(map.variants, variant)) {
        return under_variant(map.scenario, *found);
    }
    throw Error{detail::unknown_name("variant", variant.text(), detail::id_texts(map.variants))};
}

} // namespace rangelab::io
