#include "succession.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/edits/entries.hpp>
#include <rangelab/io/map_tables.hpp>

#include <type_traits>

namespace rangelab::edits {
namespace {

template <class Entry>
void replay_in(io::Map& map, std::vector<Entry>& table, std::vector<Entry> io::Tables::* shared,
               const io::Succession& succession) {
    const Id<Entry> id{succession.entry.id};
    const Id<Entry> heir{succession.heir};
    if (find_by_id(table, id) == nullptr) {
        return;
    }
    if (!succession.deleted) {
        rename_entry(map, id, heir);
        return;
    }
    if (map.rulebook && !heir.empty()) {
        // The heir may be newer than this map's copy of the rulebook, which will fill it in.
        for (std::vector<Entry>* entries : {&table, &(map.rulebook->book.tables.*shared)}) {
            if (find_by_id(*entries, heir) == nullptr) {
                entries->push_back({.id = heir});
            }
        }
    }
    if constexpr (std::is_same_v<Entry, Terrain>) {
        delete_terrain(map, id, heir);
    } else if constexpr (std::is_same_v<Entry, Profile>) {
        delete_profile(map, id, heir);
    } else if constexpr (std::is_same_v<Entry, EdgeType>) {
        delete_edge_type(map, id);
    } else {
        delete_variant(map, id);
    }
}

/// The way back from `map_of_tables`, for a map that began as `was`.
io::Tables tables_of_map(const io::Map& map, const io::Tables& was) {
    io::Tables tables = io::tables_of(map);
    if (was.profiles.empty() && tables.profiles == std::vector{default_profile()}) {
        tables.profiles.clear();
    }
    detail::for_each_rule([&](std::string_view /*key*/, auto in_rules, auto rule) {
        if (was.rules.*rule) { // Stated, even if at its default.
            tables.rules.*rule = map.scenario.rules.*in_rules;
        }
    });
    return tables;
}

} // namespace

io::Map map_of_tables(const io::Tables& tables) {
    io::Map map;
    map.scenario.board.tiles = Tiles{{{}, 1, 1}, TerrainIndex::none};
    io::set_tables(map, tables);
    return map;
}

std::optional<io::RulebookLink> link_after(const io::Map& map, const io::Succession& succession) {
    std::optional<io::RulebookLink> link = map.rulebook;
    const io::EntryName heir{succession.entry.kind, succession.heir};
    if (!link || heir == succession.entry) {
        return link;
    }
    if (link->own.erase(succession.entry) > 0 && !succession.deleted) {
        link->own.insert(heir);
    }
    io::Tables& tables = link->book.tables;
    const std::set<io::EntryName> shared = io::entry_names(tables);
    if (!shared.contains(succession.entry)) {
        return link;
    }
    if (succession.deleted && !heir.id.empty() && !shared.contains(heir)) {
        throw Error{"the " + describe(heir) + " is only in this map, so it cannot take the place " +
                    "of the rulebook's " + describe(succession.entry) + "; share it first"};
    }
    io::Map trial = map_of_tables(tables);
    replay(trial, succession);
    tables = tables_of_map(trial, tables);
    link->successions.push_back(succession);
    return link;
}

void replay(io::Map& map, const io::Succession& succession) {
    Scenario& scenario = map.scenario;
    switch (succession.entry.kind) {
    case io::EntryKind::terrain:
        replay_in(map, scenario.board.terrains, &io::Tables::terrains, succession);
        break;
    case io::EntryKind::edge_type:
        replay_in(map, scenario.board.edge_types, &io::Tables::edge_types, succession);
        break;
    case io::EntryKind::profile:
        replay_in(map, scenario.profiles, &io::Tables::profiles, succession);
        break;
    case io::EntryKind::variant:
        replay_in(map, map.variants, &io::Tables::variants, succession);
        break;
    case io::EntryKind::rule:
        break;
    }
}

} // namespace rangelab::edits
