#include "cli/map_options.hpp"

#include "cli/import_options.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/unknown_name.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace rangelab::cli {
namespace {

constexpr Option grid_option{
    .name = "--grid",
    .value = "GRID",
    .help = "Use square4, square8, hex-odd-r, hex-even-r, hex-odd-q or hex-even-q"};
constexpr Option rule_option{.name = "--rule",
                             .value = "KEY=VALUE",
                             .help = "Override a rule on the map and every profile; repeatable",
                             .repeatable = true};
constexpr Option reveal_option{.name = "--reveal", .help = "Treat no unit as hidden"};

constexpr std::int32_t most_turns = 1'000'000;

RuleOverrides chosen_rules(const Arguments& arguments) {
    RuleOverrides rules;
    for (const std::string_view rule : arguments.all(rule_option)) {
        const std::size_t equals = rule.find('=');
        if (equals == std::string_view::npos) {
            Arguments::fail(rule_option, "expected KEY=VALUE, found " + detail::in_quotes(rule));
        }
        try {
            detail::set_rule(rules, rule.substr(0, equals), rule.substr(equals + 1));
        } catch (const Error& error) {
            Arguments::fail(rule_option, error.what());
        }
    }
    return rules;
}

void impose_grid(Scenario& scenario, Grid grid, const Console& console) {
    const std::vector<Unit> before = scenario.occupancy.units;
    const std::size_t dropped = edits::set_grid(scenario, grid);
    for (std::size_t position = 0; position < before.size(); ++position) {
        if (const Unit& unit = scenario.occupancy.units[position]; unit.at != before[position].at) {
            console.warn(
                fmt::format("--grid: unit {} moved to {}, so that its body is on the board",
                            detail::in_quotes(unit.id.text()), to_string(unit.at)));
        }
    }
    if (dropped > 0) {
        console.warn(fmt::format("--grid: edges left out, as their cells share no side on {}: {}",
                                 detail::spell(grid), dropped));
    }
}

/// The id that `option` gives, which must be in `table`.
template <class Entry>
auto chosen_id(const std::vector<Entry>& table, std::string_view kind, const Option& option,
               const Arguments& arguments) {
    decltype(Entry::id) id{*arguments.text(option)};
    if (find_by_id(table, id) == nullptr) {
        Arguments::fail(option, detail::unknown_name(kind, id.text(), detail::id_texts(table)));
    }
    return id;
}

ProfileId probe_profile(const Scenario& scenario, const Arguments& arguments) {
    return arguments.has(profile_option)
               ? chosen_id(scenario.profiles, "profile", profile_option, arguments)
               : scenario.profiles.front().id;
}

importers::OpenOptions open_options(const Arguments& arguments) {
    chosen_rules(arguments); // A bad one is refused before a file is read.
    importers::OpenOptions options{.mapping = corrected({}, arguments),
                                   .grid = arguments.value<Grid>(grid_option)};
    if (const std::optional<std::filesystem::path> file = arguments.path(rulebook_option)) {
        options.rulebook = importers::open_rulebook(*file);
    }
    return options;
}

void impose_chosen_rules(io::Map& map, const RuleOverrides& rules) {
    detail::impose_rules(map.scenario, rules);
    for (io::Variant& variant : map.variants) {
        detail::for_each_rule([&](std::string_view /*key*/, auto /*in_rules*/, auto rule) {
            if (rules.*rule) {
                (variant.rules.*rule).reset();
            }
        });
    }
    if (const std::optional<Problem> error = find_error(map.scenario)) {
        Arguments::fail(rule_option, error->place + ": " + error->cause);
    }
}

/// Applies all the options but `--variant`, which it only checks.
io::Map adjusted_map(io::LoadedMap loaded, const Arguments& arguments, const Console& console) {
    for (const std::string& warning : loaded.warnings) {
        console.warn(warning);
    }
    chosen_variant(loaded.map, arguments);
    Scenario& scenario = loaded.map.scenario;
    if (const std::optional<Grid> grid = arguments.value<Grid>(grid_option)) {
        impose_grid(scenario, *grid, console);
    }
    if (arguments.has(reveal_option)) {
        scenario = revealed(std::move(scenario));
    }
    if (const RuleOverrides rules = chosen_rules(arguments); rules != RuleOverrides{}) {
        impose_chosen_rules(loaded.map, rules);
    }
    return std::move(loaded.map);
}

} // namespace

Options map_options() {
    return joined({{variant_option, rulebook_option, grid_option, rule_option, reveal_option},
                   import_options()});
}

io::Map load_map(const std::filesystem::path& file, const Arguments& arguments,
                 const Console& console) {
    io::Map map = load_plain_map(file, arguments, console);
    map.scenario = chosen_scenario(map, arguments);
    return map;
}

io::Map load_plain_map(const std::filesystem::path& file, const Arguments& arguments,
                       const Console& console) {
    io::Map map =
        adjusted_map(importers::open_map(file, open_options(arguments)), arguments, console);
    if (arguments.has(rulebook_option)) {
        warn_of_overrides(map, os::to_utf8(file), console);
    }
    return map;
}

io::Game load_game(const std::filesystem::path& file, const Arguments& arguments,
                   const Console& console) {
    io::Game game = importers::open_game(file, open_options(arguments));
    if (game.maps.empty()) {
        console.warn(os::to_utf8(file) + ": this rulebook lists no maps");
    }
    for (io::GameMap& each : game.maps) {
        try {
            if (std::optional<io::Map> map = std::exchange(each.map, std::nullopt)) {
                each.map = adjusted_map({std::move(*map), each.warnings}, arguments, console);
            }
        } catch (const Error& error) {
            each.error = each.name + ": " + error.what();
        }
    }
    return game;
}

io::VariantId chosen_variant(const io::Map& map, const Arguments& arguments) {
    return arguments.has(variant_option)
               ? chosen_id(map.variants, "variant", variant_option, arguments)
               : io::VariantId{};
}

Scenario chosen_scenario(const io::Map& map, const Arguments& arguments) {
    return io::scenario_under(map, chosen_variant(map, arguments));
}

void save_map(const io::Map& map, const std::filesystem::path& file, const Console& console) {
    for (const std::string& warning : importers::export_map(map, file)) {
        console.warn(warning);
    }
}

void warn_of_overrides(const io::Map& map, std::string_view file, const Console& console) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> names;
    for (const io::EntryName& name : io::entry_names(io::own_tables(map))) {
        if (edits::standing_of(map, name) == edits::Standing::overridden) {
            names.push_back(describe(name));
        }
    }
    if (const std::size_t count = names.size(); count > most_named) {
        names.resize(most_named);
        names.push_back(fmt::format("{} more", count - most_named));
    }
    if (!names.empty()) {
        console.warn(
            fmt::format("{}: the map overrides the rulebook in {}", file, base::in_prose(names)));
    }
}

io::Map load_map(const Arguments& arguments, const Console& console) {
    return load_map(*arguments.path(map_argument), arguments, console);
}

Options who_options() {
    return {unit_option, at_option, profile_option, move_option};
}

std::optional<Mover> find_mover(const Snapshot& snapshot, const Arguments& arguments) {
    if (arguments.has(unit_option) && arguments.has(at_option)) {
        throw Error{"give either --unit or --at, not both"};
    }
    if (arguments.has(profile_option) && !arguments.has(at_option)) {
        Arguments::fail(profile_option, "it is for a probe, and needs --at");
    }
    const Scenario& scenario = snapshot.scenario();
    std::optional<Mover> mover;
    if (arguments.has(unit_option)) {
        mover = snapshot.mover(chosen_id(scenario.occupancy.units, "unit", unit_option, arguments));
    } else if (const std::optional<Cell> at = chosen_cell(scenario.board, at_option, arguments)) {
        mover = snapshot.probe(*at, probe_profile(scenario, arguments));
        if (!mover->body().lies_within(scenario.board.bounds())) {
            Arguments::fail(at_option, fmt::format("a unit of size {} at {} reaches off the board",
                                                   mover->body().size, to_string(*at)));
        }
    }
    if (mover) {
        if (const std::optional<Cost> move = chosen_move(arguments)) {
            mover->set_move(*move);
        }
    }
    return mover;
}

Mover chosen_mover(const Snapshot& snapshot, const Arguments& arguments) {
    if (const std::optional<Mover> mover = find_mover(snapshot, arguments)) {
        return *mover;
    }
    throw Error{"say who moves: --unit ID, or --at X,Y for a probe"};
}

std::string mover_name(const Snapshot& snapshot, const Arguments& arguments) {
    return printable(
        arguments.has(unit_option)
            ? *arguments.text(unit_option)
            : fmt::format("a probe ({})", probe_profile(snapshot.scenario(), arguments).text()));
}

TeamId chosen_team(const Occupancy& occupancy, const Option& option, const Arguments& arguments) {
    TeamId team{*arguments.text(option)};
    const std::vector<TeamId> teams = occupancy.team_ids();
    if (std::ranges::find(teams, team) == teams.end()) {
        Arguments::fail(option, detail::unknown_name("team", team.text(), detail::id_texts(teams)));
    }
    return team;
}

std::optional<Cost> chosen_move(const Arguments& arguments) {
    return arguments.parsed(move_option, [](std::string_view typed) {
        if (typed == "inf") {
            return Cost::unlimited();
        }
        if (!base::parse_decimal(typed)) {
            std::string with_point{typed};
            std::ranges::replace(with_point, ',', '.');
            throw Error{"expected a number or inf, found " + detail::in_quotes(typed) +
                        (base::parse_decimal(with_point)
                             ? "; write the decimal comma as a point: " + with_point
                             : "")};
        }
        return Cost::parse(typed);
    });
}

Scenario with_chosen_move(Scenario scenario, const Arguments& arguments) {
    if (const std::optional<Cost> move = chosen_move(arguments)) {
        for (Unit& unit : scenario.occupancy.units) {
            unit.move = std::min(*move, limits::cost); // A map holds no unlimited move.
            unit.points.reset();
        }
    }
    return scenario;
}

Turn chosen_turns(const Arguments& arguments) {
    return {arguments.integer(turns_option, 1, most_turns).value_or(1)};
}

std::optional<Cell> chosen_cell(const Board& board, const Option& option,
                                const Arguments& arguments) {
    const std::optional<Cell> cell = arguments.value<Cell>(option);
    const CellRect bounds = board.bounds();
    if (cell && !bounds.contains(*cell)) {
        Arguments::fail(option, fmt::format("{} is off the board, which runs from {} to {}",
                                            to_string(*cell), to_string(bounds.origin),
                                            to_string(bounds.last())));
    }
    return cell;
}

} // namespace rangelab::cli
