#pragma once

#include <rangelab/io/variant.hpp>

#include <compare>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace rangelab::io {

/// What maps can share. A rulebook states some of it, and each map the rest.
struct Tables {
    std::vector<Terrain> terrains{};
    std::vector<EdgeType> edge_types{};
    std::vector<Profile> profiles{};
    std::vector<Variant> variants{};
    std::vector<Transition> transitions{};
    RuleOverrides rules{};

    friend bool operator==(const Tables&, const Tables&) = default;
};

/// Everything in a rulebook file.
struct Rulebook {
    static constexpr std::size_t map_limit = 1000;

    Tables tables{};
    std::vector<std::string> maps{}; ///< Relative to the rulebook's file.
    std::string name{};
    std::string schema{}; ///< The `$schema` key.
    Meta meta{};

    friend bool operator==(const Rulebook&, const Rulebook&) = default;
};

enum class EntryKind : std::uint8_t { terrain, edge_type, profile, variant, rule };

/// Names one entry of `Tables`; a rule goes by its key.
struct EntryName {
    EntryKind kind = EntryKind::terrain;
    std::string id{};

    friend auto operator<=>(const EntryName&, const EntryName&) = default;
};

inline EntryName entry_name(const TerrainId& id) {
    return {EntryKind::terrain, id.text()};
}
inline EntryName entry_name(const EdgeTypeId& id) {
    return {EntryKind::edge_type, id.text()};
}
inline EntryName entry_name(const ProfileId& id) {
    return {EntryKind::profile, id.text()};
}
inline EntryName entry_name(const VariantId& id) {
    return {EntryKind::variant, id.text()};
}

/// A shared entry was renamed or deleted, which every map of the game has to follow.
struct Succession {
    EntryName entry{};
    std::string heir{}; ///< Its new id; if it is deleted, what takes its place, or empty.
    bool deleted = false;

    friend bool operator==(const Succession&, const Succession&) = default;
};

/// The rulebook that lies under a map's tables.
struct RulebookLink {
    /// In a map file, relative to that file. `importers::open_map` makes it absolute.
    std::string path{};
    Rulebook book{};
    /// What the map states for itself, and so keeps when the rulebook changes. An entry that
    /// differs from the rulebook's is the map's own, listed or not.
    std::set<EntryName> own{};
    /// Those that this map has followed, oldest first. No map file holds them.
    std::vector<Succession> successions{};

    friend bool operator==(const RulebookLink&, const RulebookLink&) = default;
};

/// Calls `visit(&Tables::member)` for each table whose entries have ids.
template <class Visit> void for_each_named_table(Visit visit) {
    visit(&Tables::terrains);
    visit(&Tables::edge_types);
    visit(&Tables::profiles);
    visit(&Tables::variants);
}

/// `own` over `shared`: an entry replaces the one with its id in place, or comes last; rules merge
/// key by key; the transitions of `own` come first.
Tables laid_over(Tables shared, const Tables& own);

std::set<EntryName> entry_names(const Tables& tables);

/// `terrain "forest"`.
std::string describe(const EntryName& entry);

} // namespace rangelab::io
