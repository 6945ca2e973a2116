#include "file_parts.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>

namespace rangelab::io {
namespace {

void check_format(const JsonValue& root, const FileKind& kind) {
    if (!root.is(JsonKind::object) || !root.find("format")) {
        root.fail(fmt::format(R"(this is not a Rangelab {}: it lacks "format": "{}")", kind.noun,
                              kind.format));
    }
    const JsonValue format = root.at("format");
    if (format.string() == kind.format) {
        return;
    }
    if (format.string() == rulebook_format) {
        format.fail("this is a rulebook, and a map is needed here; name one of its maps");
    }
    if (format.string() == "rangelab") {
        format.fail("this is a map, and a rulebook is needed here");
    }
    format.fail_expecting(fmt::format(R"("{}")", kind.format));
}

void check_symbols(const JsonValue& root, const std::vector<Terrain>& terrains,
                   const std::vector<Terrain>& shared) {
    std::set<TerrainId> replacing;
    for (const Terrain& terrain : terrains) {
        replacing.insert(terrain.id);
    }
    std::map<std::string_view, std::string> owners;
    for (const Terrain& terrain : shared) {
        if (!replacing.contains(terrain.id)) {
            owners.emplace(terrain.symbol, "the rulebook's " + describe(entry_name(terrain.id)));
        }
    }
    for (std::size_t position = 0; position < terrains.size(); ++position) {
        const std::string& symbol = terrains[position].symbol;
        const auto written = [&] { return root.at("terrains").elements()[position].at("symbol"); };
        if (!is_symbol(symbol)) {
            written().fail_expecting("one or two printable ASCII characters, not only spaces");
        }
        if (!owners.empty() && owners.begin()->first.size() != symbol.size()) {
            written().fail(fmt::format("symbols must all be of one length, but {} and {} differ",
                                       detail::in_quotes(owners.begin()->first),
                                       detail::in_quotes(symbol)));
        }
        const auto [owner, is_new] =
            owners.emplace(symbol, describe(entry_name(terrains[position].id)));
        if (!is_new) {
            written().fail(fmt::format("duplicate symbol {}: {} has it too",
                                       detail::in_quotes(symbol), owner->second));
        }
    }
}

} // namespace

JsonDocument parse_file(std::string_view text, std::string_view file_name, const FileKind& kind) {
    if (text.size() > largest_file) {
        throw Error{fmt::format("{}: a {} file may be at most {} MiB", file_name, kind.noun,
                                largest_file >> 20U)};
    }
    JsonDocument document{text, file_name};
    check_format(document.root(), kind);
    const JsonValue version = document.root().at("version");
    const std::int64_t number = version.integer(1, std::numeric_limits<std::int32_t>::max());
    if (number > kind.newest_version) {
        version.fail(fmt::format("this {} is version {}, and this Rangelab reads up to version {}; "
                                 "open it with a newer Rangelab",
                                 kind.noun, number, kind.newest_version));
    }
    return document;
}

Tables read_tables(const JsonValue& root, const Tables& shared) {
    Tables tables{.terrains = read_table<Terrain>(root, "terrains", limits::terrains),
                  .edge_types = read_table<EdgeType>(root, "edge_types", limits::edge_types),
                  .profiles = read_table<Profile>(root, "profiles", limits::profiles),
                  .variants = read_named_table<Variant>(root, "variants"),
                  .transitions = read_table<Transition>(root, "transitions", limits::transitions)};
    read_member(root, "rules", tables.rules);
    check_symbols(root, tables.terrains, shared.terrains);
    return tables;
}

void read_overrides(const JsonValue& object, RuleOverrides& rules, CostOverrides& costs) {
    if (const std::optional<JsonValue> written = object.find("rules")) {
        rules = written->as<RuleOverrides>();
        const Scenario trial{.board = {.tiles = Tiles{{{}, 1, 1}, TerrainIndex::none}},
                             .rules = overridden({}, rules)};
        if (const std::optional<Problem> problem = find_error(trial)) {
            object.fail(problem->place + ": " + problem->cause);
        }
    }
    if (const std::optional<JsonValue> written = object.find("costs")) {
        costs = written->as<CostOverrides>();
        for (const JsonValue& profile : written->members()) {
            for (const JsonValue& cost : profile.members()) {
                if (cost.as<Cost>() == Cost{}) {
                    cost.fail("a terrain's cost must be above 0");
                }
            }
        }
    }
}

PlaceParts parts_of_place(const std::string& place) {
    const std::size_t key_end = std::min(place.find_first_of(".["), place.size());
    if (place[key_end] != '[') {
        return {place.substr(0, key_end), std::nullopt, place.substr(key_end)};
    }
    const std::size_t closing = place.find(']');
    return {place.substr(0, key_end),
            base::parse_whole<std::size_t>(place.substr(key_end + 1, closing - key_end - 1)),
            place.substr(closing + 1)};
}

std::string problem_message(const JsonValue& root, const Problem& problem) {
    const PlaceParts place = parts_of_place(problem.place);
    JsonValue entry = root.find(place.key).value_or(root);
    if (entry.is(JsonKind::array) && place.position && *place.position < entry.size()) {
        entry = entry.elements()[*place.position];
    }
    return entry.message_about(problem.place, problem.cause);
}

} // namespace rangelab::io
