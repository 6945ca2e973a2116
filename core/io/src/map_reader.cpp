#include <rangelab/io/map_file.hpp>

#include "tile_rows.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_entries.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::io {
namespace {

constexpr auto map_keys = std::to_array<std::string_view>(
    {"$schema", "format",      "version",      "name",     "caption",    "grid",
     "origin",  "terrains",    "rows",         "heights",  "edge_types", "edges",
     "links",   "transitions", "rules",        "profiles", "teams",      "alliances",
     "units",   "objects",     "expectations", "scenes",   "source",     "meta"});

/// Comes before every other check, so that a newer file is refused as such and not for its keys.
void check_format_and_version(const JsonValue& root) {
    if (!root.is(JsonKind::object) || !root.find("format")) {
        root.fail(R"(this is not a Rangelab map: it lacks "format": "rangelab")");
    }
    if (const JsonValue format = root.at("format"); format.string() != "rangelab") {
        format.fail_expecting(R"("rangelab")");
    }
    const JsonValue version = root.at("version");
    const std::int64_t number = version.integer(1, std::numeric_limits<std::int32_t>::max());
    if (number > map_file_version) {
        version.fail(
            fmt::format("this map is version {}, and this Rangelab reads up to version {}; "
                        "open it with a newer Rangelab",
                        number, map_file_version));
    }
}

template <class T>
std::vector<T> read_table(const JsonValue& root, std::string_view key,
                          std::size_t most = json_value_limit) {
    const std::optional<JsonValue> list = root.find(key);
    return list ? JsonCodec<std::vector<T>>::read(*list, most) : std::vector<T>{};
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

Board read_board(const JsonValue& root) {
    Board board;
    read_member(root, "grid", board.grid);
    board.terrains = read_table<Terrain>(root, "terrains", limits::terrains);
    board.tiles = read_tiles(root, board.terrains);
    board.edge_types = read_table<EdgeType>(root, "edge_types", limits::edge_types);
    board.edges = read_table<Edge>(root, "edges", limits::edges);
    board.links = read_table<Link>(root, "links", limits::links);
    refuse_links_for_nobody(root);
    return board;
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

Scenario read_scenario(const JsonValue& root) {
    Scenario scenario{.board = read_board(root)};
    if (const std::optional<JsonValue> rules = root.find("rules")) {
        scenario.rules = overridden({}, rules->as<RuleOverrides>());
    }
    if (auto profiles = read_table<Profile>(root, "profiles", limits::profiles);
        !profiles.empty()) {
        scenario.profiles = std::move(profiles);
    }
    scenario.occupancy = read_occupancy(root, scenario.profiles.front().id);
    scenario.transitions = read_table<Transition>(root, "transitions", limits::transitions);
    return scenario;
}

/// The problem as a message, with the line of the entry that its place ("units[2].at") lies in.
std::string problem_message(const JsonValue& root, const Problem& problem) {
    const std::string& place = problem.place;
    const std::size_t key_end = std::min(place.find_first_of(".["), place.size());
    JsonValue entry = root.find(place.substr(0, key_end)).value_or(root);
    if (entry.is(JsonKind::array) && place[key_end] == '[') {
        const std::string digits = place.substr(key_end + 1, place.find(']') - key_end - 1);
        const auto position = base::parse_whole<std::size_t>(digits).value_or(entry.size());
        entry = position < entry.size() ? entry.elements()[position] : entry;
    }
    return entry.message_about(place, problem.cause);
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
                   const OddityFinder& find_oddities) {
    if (text.size() > largest_file) {
        throw Error{
            fmt::format("{}: a map file may be at most {} MiB", file_name, largest_file >> 20U)};
    }
    const JsonDocument document{text, file_name};
    const JsonValue root = document.root();
    check_format_and_version(root);
    root.allow_only(map_keys);

    Map map{.scenario = read_scenario(root)};
    if (const std::optional<Problem> error = find_error(map.scenario)) {
        throw Error{problem_message(root, *error)};
    }
    read_member(root, "$schema", map.schema);
    read_member(root, "name", map.name);
    read_member(root, "caption", map.caption);
    read_member(root, "expectations", map.expectations);
    if (const std::optional<JsonValue> scenes = root.find("scenes")) {
        map.scenes = read_scenes(*scenes);
    }
    read_source_and_meta(root, map);
    const auto oddities = find_oddities ? find_oddities(map.scenario) : std::vector<Problem>{};
    return {std::move(map), oddity_warnings(root, oddities, file_name)};
}

} // namespace rangelab::io
