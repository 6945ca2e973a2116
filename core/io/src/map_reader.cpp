#include <rangelab/io/map_file.hpp>

#include "file_parts.hpp"
#include "tile_rows.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_entries.hpp>
#include <rangelab/io/map_tables.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::io {
namespace {

constexpr auto map_keys = std::to_array<std::string_view>(
    {"$schema",  "format",   "version", "name",       "caption",  "grid",    "origin",
     "terrains", "rows",     "heights", "edge_types", "edges",    "links",   "transitions",
     "rules",    "profiles", "teams",   "alliances",  "units",    "objects", "expectations",
     "scenes",   "source",   "meta",    "rulebook",   "variants", "regions"});

std::optional<RulebookLink> read_rulebook_link(const JsonValue& root,
                                               const MapReadOptions& options) {
    const std::optional<JsonValue> written = root.find("rulebook");
    if (written && written->string().empty()) {
        written->fail_expecting("the path of a rulebook");
    }
    if (!written || (options.rulebook && !options.rulebook->path.empty())) {
        return options.rulebook;
    }
    const std::string path{written->string()};
    if (options.rulebook) {
        return RulebookLink{path, options.rulebook->book};
    }
    if (!options.find_rulebook) {
        throw RulebookError{written->message(fmt::format(
            "{} cannot be read from here; export the map whole", detail::in_quotes(path)))};
    }
    try {
        return RulebookLink{path, options.find_rulebook(path)};
    } catch (const Error& error) {
        throw RulebookError{written->message(error.what())};
    }
}

/// `Link::only` is empty for a link that is for all, which is the opposite of what `[]` says.
void refuse_links_for_nobody(const JsonValue& root) {
    const std::optional<JsonValue> links = root.find("links");
    for (const JsonValue& link : links ? links->elements() : std::vector<JsonValue>{}) {
        if (const std::optional<JsonValue> only = link.find("only"); only && only->size() == 0) {
            only->fail("name at least one tag, or leave the key out for a link that all may take");
        }
    }
}

void read_board(const JsonValue& root, Board& board) {
    read_member(root, "grid", board.grid);
    board.tiles = read_tiles(root, board.terrains);
    board.edges = read_table<Edge>(root, "edges", limits::edges);
    board.links = read_table<Link>(root, "links", limits::links);
    refuse_links_for_nobody(root);
}

Occupancy read_occupancy(const JsonValue& root, const ProfileId& usual_profile) {
    Occupancy occupancy{.teams = read_table<Team>(root, "teams"),
                        .alliances = read_table<Alliance>(root, "alliances"),
                        .units = read_table<Unit>(root, "units", limits::units),
                        .objects = read_table<Object>(root, "objects", limits::objects)};
    for (Unit& unit : occupancy.units) {
        if (unit.team.empty()) {
            unit.team = TeamId{"default"};
        }
        if (unit.profile.empty()) {
            unit.profile = usual_profile;
        }
    }
    return occupancy;
}

/// `find_error` counts entries as they are in effect. This gives the place in the file that states
/// the entry.
Problem placed_in_its_file(Problem problem, const Map& map, const Tables& own) {
    const PlaceParts place = parts_of_place(problem.place);
    if (!map.rulebook || !place.position) {
        return problem;
    }
    const auto relocate = [&](std::string_view key, auto table, const auto& in_effect) {
        if (place.key != key) {
            return;
        }
        const auto place_in = [&](const Tables& tables) {
            const auto* entry = find_by_id(tables.*table, in_effect[*place.position].id);
            return entry == nullptr
                       ? ""
                       : fmt::format("{}[{}]{}", key, entry - (tables.*table).data(), place.rest);
        };
        problem.place = place_in(own);
        if (problem.place.empty()) {
            problem = {"rulebook", fmt::format("{}: {}: {}", map.rulebook->path,
                                               place_in(map.rulebook->book.tables), problem.cause)};
        }
    };
    relocate("terrains", &Tables::terrains, map.scenario.board.terrains);
    relocate("edge_types", &Tables::edge_types, map.scenario.board.edge_types);
    relocate("profiles", &Tables::profiles, map.scenario.profiles);
    return problem;
}

/// What is wrong with the parts that no scenario holds, though the map works without them.
std::vector<Problem> loose_ends_of(const Map& map) {
    std::vector<Problem> loose_ends;
    for (const Variant& variant : map.variants) {
        for (const std::string& missing : missing_from(map.scenario, variant)) {
            loose_ends.push_back(
                {"variants", fmt::format("the {} names the {}, which this map lacks",
                                         describe(entry_name(variant.id)), missing)});
        }
    }
    for (std::size_t position = 0; position < map.regions.size(); ++position) {
        const CellSet& cells = map.regions[position].cells;
        if (const std::size_t off =
                cells.size() - cells.within(map.scenario.board.bounds()).size()) {
            loose_ends.push_back({fmt::format("regions[{}].cells", position),
                                  "off the board: " + base::counted(off, "cell")});
        }
    }
    return loose_ends;
}

std::vector<std::string> oddity_warnings(const JsonValue& root, std::span<const Problem> oddities,
                                         std::string_view file_name) {
    constexpr std::size_t most_shown = 20;
    std::vector<std::string> warnings;
    for (const Problem& oddity : oddities.first(std::min(oddities.size(), most_shown))) {
        warnings.push_back(problem_message(root, oddity));
    }
    if (oddities.size() > most_shown) {
        warnings.push_back(fmt::format("{}: and {} more", file_name, oddities.size() - most_shown));
    }
    return warnings;
}

} // namespace

LoadedMap read_map(std::string_view text, std::string_view file_name,
                   const MapReadOptions& options) {
    const JsonDocument document =
        parse_file(text, file_name, {"rangelab", "map", map_file_version});
    const JsonValue root = document.root();
    root.allow_only(map_keys);

    Map map; // In braces, g++ 12 would destroy the scenario twice if the next line threw.
    map.rulebook = read_rulebook_link(root, options);
    const Tables shared = map.rulebook ? map.rulebook->book.tables : Tables{};
    const Tables own = read_tables(root, shared);
    if (map.rulebook) {
        map.rulebook->own = entry_names(own);
    } else {
        root.at("terrains"); // Required, with no rulebook to give them.
    }
    set_tables(map, laid_over(shared, own));
    read_board(root, map.scenario.board);
    map.scenario.occupancy = read_occupancy(root, map.scenario.profiles.front().id);
    if (const std::optional<Problem> error = find_error(map.scenario)) {
        throw Error{problem_message(root, placed_in_its_file(*error, map, own))};
    }
    map.regions = read_named_table<NamedRegion>(root, "regions");
    read_member(root, "$schema", map.schema);
    read_member(root, "name", map.name);
    read_member(root, "caption", map.caption);
    read_member(root, "expectations", map.expectations);
    if (const std::optional<JsonValue> scenes = root.find("scenes")) {
        map.scenes = read_scenes(*scenes);
    }
    read_source_and_meta(root, map);
    std::vector<Problem> oddities = loose_ends_of(map);
    if (options.find_oddities) {
        for (Problem& oddity : options.find_oddities(map.scenario)) {
            oddities.push_back(placed_in_its_file(std::move(oddity), map, own));
        }
    }
    return {std::move(map), oddity_warnings(root, oddities, file_name)};
}

} // namespace rangelab::io
