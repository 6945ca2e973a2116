#include <rangelab/edits/sharing.hpp>

#include "map_walk.hpp"
#include "succession.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/edits/regions.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/io/symbols.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace rangelab::edits {
namespace {

using EntryNames = std::set<io::EntryName>;

io::RulebookLink& link_of(io::Map& map) {
    if (!map.rulebook) {
        throw Error{"the map has no rulebook"};
    }
    return *map.rulebook;
}

/// The entries and rules that pass the test, without the transitions.
template <class Test> io::Tables entries_where(io::Tables tables, Test test) {
    io::for_each_named_table([&](auto table) {
        std::erase_if(tables.*table,
                      [&](const auto& entry) { return !test(io::entry_name(entry.id)); });
    });
    detail::for_each_rule([&](std::string_view key, auto /*in_rules*/, auto rule) {
        if (!test(io::EntryName{io::EntryKind::rule, std::string{key}})) {
            (tables.rules.*rule).reset();
        }
    });
    tables.transitions.clear();
    return tables;
}

template <class Test> io::Tables without_entries(const io::Tables& tables, Test test) {
    io::Tables rest = entries_where(tables, [&](const io::EntryName& name) { return !test(name); });
    rest.transitions = tables.transitions;
    return rest;
}

template <class Entry, class Holder> void collect_references(Holder& holder, EntryNames& names) {
    for_each_reference(holder, Redirect<Entry>{[&](const Id<Entry>& id) {
                           names.insert(io::entry_name(id));
                           return id;
                       }});
}

/// The entries that a map or a profile names.
template <class Holder> EntryNames references_in(Holder holder) {
    EntryNames names;
    collect_references<Terrain>(holder, names);
    collect_references<EdgeType>(holder, names);
    collect_references<Profile>(holder, names);
    collect_references<io::Variant>(holder, names);
    return names;
}

/// Adds to `own` the map's entries that it still uses and that would otherwise go.
void keep_what_is_used(const io::Map& map, io::Tables& own, const io::Tables& shared) {
    const io::Tables in_effect = io::tables_of(map);
    const Board& board = map.scenario.board;
    while (true) {
        io::Tables tables = io::laid_over(shared, own);
        EntryNames going = io::entry_names(in_effect);
        const EntryNames staying = io::entry_names(tables);
        std::erase_if(going, [&](const io::EntryName& name) {
            return name.kind == io::EntryKind::rule || staying.contains(name);
        });
        if (going.empty() || (tables.profiles.empty() && going.size() == 1 &&
                              in_effect.profiles == std::vector{default_profile()})) {
            return;
        }
        io::Map trial = map;
        io::set_tables(trial, std::move(tables));
        EntryNames used = references_in(std::move(trial));
        for (std::size_t position = 0; position < board.terrains.size(); ++position) {
            const io::EntryName name = io::entry_name(board.terrains[position].id);
            if (going.contains(name) &&
                !cells_of_terrain(board.tiles, terrain_index(position)).empty()) {
                used.insert(name);
            }
        }
        std::erase_if(going, [&](const io::EntryName& name) { return !used.contains(name); });
        if (going.empty()) {
            return;
        }
        const auto is_kept = [&](const io::EntryName& name) { return going.contains(name); };
        own = io::laid_over(std::move(own), entries_where(in_effect, is_kept));
    }
}

/// The shared terrains' symbols stay, since other maps are written in them.
void yield_symbols(std::vector<Terrain>& own, const std::vector<Terrain>& shared) {
    std::map<std::string_view, const Terrain*> holders;
    for (const Terrain& terrain : shared) {
        holders.emplace(terrain.symbol, &terrain);
    }
    for (Terrain& terrain : own) {
        const auto holder = holders.find(terrain.symbol);
        if ((holder != holders.end() && holder->second->id != terrain.id) ||
            (!shared.empty() && terrain.symbol.size() != shared.front().symbol.size())) {
            const Terrain* twin = find_by_id(shared, terrain.id);
            terrain.symbol = twin != nullptr ? twin->symbol : "";
        }
    }
}

void repaint_for(Board& board, const std::vector<Terrain>& earlier) {
    std::map<TerrainId, TerrainIndex> indices;
    for (const Terrain& terrain : board.terrains) {
        indices.emplace(terrain.id, terrain_index(indices.size()));
    }
    std::vector<TerrainIndex> new_indices;
    bool moved = false;
    for (const Terrain& terrain : earlier) {
        const TerrainIndex index =
            indices.try_emplace(terrain.id, TerrainIndex::none).first->second;
        moved = moved || index != terrain_index(new_indices.size());
        new_indices.push_back(index);
    }
    if (moved) {
        renumber_terrains(board.tiles, new_indices);
    }
}

/// Makes the map's tables `own` over those of the rulebook that it holds.
void lay_tables(io::Map& map, io::Tables own) {
    io::RulebookLink& link = link_of(map);
    const io::Tables& shared = link.book.tables;
    keep_what_is_used(map, own, shared);
    yield_symbols(own.terrains, shared.terrains);
    const std::vector<Terrain> earlier = map.scenario.board.terrains;
    io::set_tables(map, io::laid_over(shared, own));
    io::assign_symbols(map.scenario.board.terrains);
    repaint_for(map.scenario.board, earlier);
    link.own = io::entry_names(own);
}

/// Moves these of the entries in effect into the rulebook, with any that they name and it lacks.
void publish(io::Map& map, EntryNames names, const io::Tables& own) {
    io::Tables& shared = link_of(map).book.tables;
    const EntryNames known = io::entry_names(shared);
    io::Tables in_effect = io::tables_of(map);
    const auto is_named = [&](const io::EntryName& name) { return names.contains(name); };
    for (std::size_t count = 0; std::exchange(count, names.size()) != names.size();) {
        const io::Tables moving = entries_where(in_effect, is_named);
        EntryNames named = references_in(map_of_tables(moving));
        std::erase_if(named, [&](const io::EntryName& name) { return known.contains(name); });
        names.merge(named);
    }
    detail::for_each_rule([&](std::string_view /*key*/, auto in_rules, auto rule) {
        in_effect.rules.*rule = map.scenario.rules.*in_rules;
    });
    shared = io::laid_over(std::move(shared), entries_where(std::move(in_effect), is_named));
    detail::for_each_rule([&](std::string_view key, auto in_rules, auto rule) {
        if (is_named({io::EntryKind::rule, std::string{key}}) &&
            shared.rules.*rule == Rules{}.*in_rules) {
            (shared.rules.*rule).reset();
        }
    });
    io::assign_symbols(shared.terrains);
    lay_tables(map, without_entries(own, is_named));
}

bool has_same_tables(const io::Map& a, const io::Map& b) {
    return a.scenario.board.terrains == b.scenario.board.terrains &&
           a.scenario.board.edge_types == b.scenario.board.edge_types &&
           a.scenario.profiles == b.scenario.profiles && a.scenario.rules == b.scenario.rules &&
           a.scenario.transitions == b.scenario.transitions && a.variants == b.variants;
}

void write_through(const io::Map& before, io::Map& after) {
    const io::Tables own_before = io::own_tables(before);
    const EntryNames overridden = io::entry_names(own_before);
    io::Tables& shared = after.rulebook->book.tables;
    const EntryNames known = io::entry_names(shared);
    io::Tables own = io::own_tables(after);

    EntryNames changed = io::entry_names(own);
    std::erase_if(changed, [&](const io::EntryName& name) {
        return overridden.contains(name) ||
               (name.kind != io::EntryKind::rule && !known.contains(name));
    });
    if (own.transitions.size() + shared.transitions.size() > after.scenario.transitions.size()) {
        // The list no longer ends with the rulebook's, so those were edited.
        const std::size_t kept = std::min(own_before.transitions.size(), own.transitions.size());
        shared.transitions.assign(own.transitions.begin() + static_cast<std::ptrdiff_t>(kept),
                                  own.transitions.end());
        own.transitions.resize(kept);
    }
    publish(after, std::move(changed), own);
}

} // namespace

Standing standing_of(const io::Map& map, const io::EntryName& entry) {
    if (!map.rulebook) {
        return Standing::own;
    }
    const io::Tables& shared = map.rulebook->book.tables;
    const auto among = [&]<class Entry>(const std::vector<Entry>& in_effect,
                                        const std::vector<Entry>& in_book) {
        const Entry* const theirs = find_by_id(in_book, Id<Entry>{entry.id});
        const Entry* const ours = find_by_id(in_effect, Id<Entry>{entry.id});
        if (theirs == nullptr || ours == nullptr) {
            return Standing::own;
        }
        return *ours == *theirs && !map.rulebook->own.contains(entry) ? Standing::shared
                                                                      : Standing::overridden;
    };
    switch (entry.kind) {
    case io::EntryKind::terrain:
        return among(map.scenario.board.terrains, shared.terrains);
    case io::EntryKind::edge_type:
        return among(map.scenario.board.edge_types, shared.edge_types);
    case io::EntryKind::profile:
        return among(map.scenario.profiles, shared.profiles);
    case io::EntryKind::variant:
        return among(map.variants, shared.variants);
    case io::EntryKind::rule:
        break;
    }
    const io::Tables differing{
        .rules = detail::differences(map.scenario.rules, overridden({}, shared.rules))};
    return map.rulebook->own.contains(entry) || io::entry_names(differing).contains(entry)
               ? Standing::overridden
               : Standing::shared;
}

void share_changes(const io::Map& before, io::Map& after) {
    if (!before.rulebook || !after.rulebook || has_same_tables(before, after)) {
        return;
    }
    io::Map base = before;
    for (const io::Succession& succession : std::span{after.rulebook->successions}.subspan(
             std::min(before.rulebook->successions.size(), after.rulebook->successions.size()))) {
        replay(base, succession);
    }
    if (base.rulebook == after.rulebook) {
        write_through(base, after);
    }
}

void override_entry(io::Map& map, const io::EntryName& entry) {
    link_of(map).own.insert(entry);
}

void revert_entry(io::Map& map, const io::EntryName& entry) {
    lay_tables(map, without_entries(io::own_tables(map),
                                    [&](const io::EntryName& name) { return name == entry; }));
}

void share_entry(io::Map& map, const io::EntryName& entry) {
    publish(map, {entry}, io::own_tables(map));
}

void share_transitions(io::Map& map) {
    link_of(map).book.tables.transitions = map.scenario.transitions;
}

std::vector<io::Succession> successions_between(std::span<const io::Succession> from,
                                                std::span<const io::Succession> to) {
    const auto [undone, to_do] = std::ranges::mismatch(from, to);
    std::vector<io::Succession> steps;
    for (auto last = from.end(); last != undone; --last) {
        if (const io::Succession& past = *(last - 1); !past.deleted) {
            steps.push_back({{past.entry.kind, past.heir}, past.entry.id});
        }
    }
    steps.insert(steps.end(), to_do, to.end());
    return steps;
}

void follow_rulebook(io::Map& map, const io::Rulebook& book,
                     std::span<const io::Succession> successions) {
    io::Map moved = map;
    for (const io::Succession& succession :
         successions_between(link_of(moved).successions, successions)) {
        replay(moved, succession);
    }
    io::Tables own = io::own_tables(moved);
    moved.rulebook->book = book;
    moved.rulebook->successions.assign(successions.begin(), successions.end());
    lay_tables(moved, std::move(own));
    if (const std::optional<Problem> problem = find_error(moved.scenario)) {
        throw Error{problem->place + ": " + problem->cause};
    }
    map = std::move(moved);
}

void make_rulebook(io::Map& map, std::string path) {
    io::assign_symbols(map.scenario.board.terrains);
    map.rulebook = io::RulebookLink{std::move(path), {.tables = io::tables_of(map)}};
}

void attach_rulebook(io::Map& map, std::string path, const io::Rulebook& book,
                     Precedence precedence) {
    map.rulebook = io::RulebookLink{std::move(path), book};
    for (Terrain& terrain : map.scenario.board.terrains) {
        if (const Terrain* twin = find_by_id(book.tables.terrains, terrain.id)) {
            terrain.symbol = twin->symbol;
        }
    }
    io::Tables own = io::own_tables(map);
    if (own.profiles == std::vector{default_profile()} &&
        find_by_id(book.tables.profiles, default_profile().id) == nullptr) {
        own.profiles.clear(); // It comes back if a unit has it.
    }
    if (precedence == Precedence::rulebook) {
        const EntryNames known = io::entry_names(book.tables);
        own = without_entries(own, [&](const io::EntryName& name) {
            return name.kind == io::EntryKind::rule || known.contains(name);
        });
        std::erase_if(own.transitions, [&](const Transition& transition) {
            return std::ranges::count(book.tables.transitions, transition) > 0;
        });
    }
    lay_tables(map, std::move(own));
}

} // namespace rangelab::edits
