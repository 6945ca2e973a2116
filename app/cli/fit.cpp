#include "cli/commands.hpp"
#include "cli/map_options.hpp"

#include <rangelab/analysis/fit.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/importers/open_map.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace rangelab::cli {
namespace {

constexpr Option fitted_files_argument{.name = "FILE",
                                       .help = "Maps, or a rulebook for all of its maps",
                                       .required = true,
                                       .repeatable = true};
constexpr Option vary_option{
    .name = "--vary",
    .value = "KEY=LOW..HIGH",
    .help = "What may change: PROFILE for its move, or PROFILE/TERRAIN; repeatable",
    .required = true,
    .repeatable = true};
constexpr Option fit_step_option{
    .name = "--step", .value = "S", .help = "Try LOW, LOW + S... up to HIGH (default: 1)"};
constexpr Option time_limit_option{
    .name = "--time-limit", .value = "SECONDS", .help = "Then stop, and tell what is known"};
constexpr Option fit_write_option{.name = "--write",
                                  .help = "Save the values, and keep each file as FILE.bak"};

/// A map that is given by itself counts as a game of one.
io::Game game_of_one(const std::filesystem::path& file, io::Map map) {
    const io::RulebookLink link = map.rulebook.value_or(io::RulebookLink{});
    const std::string path = os::to_utf8(std::filesystem::absolute(file));
    return {link.path, link.book, {{os::to_utf8(file), path, std::move(map)}}};
}

struct FittedFiles {
    std::vector<io::Game> games;    ///< One for each file.
    std::vector<std::string> names; ///< Of their maps.
    analysis::TunedMaps tuned;
};

FittedFiles load_fitted_files(const Arguments& arguments, const Console& console) {
    FittedFiles files;
    for (const std::string& name : arguments.all(fitted_files_argument)) {
        const std::filesystem::path file = os::path_from_utf8(name);
        files.games.push_back(importers::is_rulebook_file(file)
                                  ? load_game(file, arguments, console)
                                  : game_of_one(file, load_plain_map(file, arguments, console)));
        for (const io::GameMap& each : files.games.back().maps) {
            if (!each.map) {
                throw Error{each.error};
            }
            if (arguments.has(fit_write_option) &&
                !importers::is_own_file(*each.map, os::path_from_utf8(each.path))) {
                Arguments::fail(fit_write_option,
                                each.name + " is another tool's file; convert it, and fit that");
            }
            files.names.push_back(each.name);
            files.tuned.maps.push_back(*each.map);
            files.tuned.in_effect = chosen_variant(*each.map, arguments);
        }
    }
    return files;
}

/// An id may hold a slash, so the maps say where the key divides.
analysis::Tunable tunable_named(std::string_view key, const analysis::TunedMaps& tuned) {
    const auto cut_at = [&](std::size_t slash) {
        return analysis::Tunable{
            ProfileId{std::string{key.substr(0, slash)}},
            TerrainId{std::string{key.substr(std::min(slash, key.size() - 1) + 1)}}};
    };
    if (key.empty() || key.ends_with('/')) {
        throw Error{"expected PROFILE or PROFILE/TERRAIN before the ="};
    }
    for (std::size_t slash = key.size(); slash > 0; --slash) {
        if ((slash == key.size() || key[slash] == '/') && tuned.today(cut_at(slash))) {
            return cut_at(slash);
        }
    }
    return cut_at(key.find('/'));
}

std::vector<analysis::Freedom> chosen_freedoms(const Arguments& arguments,
                                               const analysis::TunedMaps& tuned) {
    std::vector<analysis::Freedom> freedoms;
    for (const std::string_view typed : arguments.all(vary_option)) {
        try {
            const std::size_t equals = typed.rfind('=');
            if (equals == std::string_view::npos) {
                throw Error{"expected KEY=LOW..HIGH, found " + detail::in_quotes(typed)};
            }
            const auto [low, high] = ends_of(typed.substr(equals + 1));
            freedoms.push_back({tunable_named(typed.substr(0, equals), tuned), Cost::parse(low),
                                Cost::parse(high)});
        } catch (const Error& error) {
            Arguments::fail(vary_option, error.what());
        }
    }
    return freedoms;
}

void warn_of_unlike_maps(const FittedFiles& files, const analysis::Tunable& tunable,
                         const Console& console) {
    const std::vector<std::size_t> reached = files.tuned.reached_by(tunable);
    const std::optional<Cost> today = files.tuned.today(tunable);
    for (std::size_t map = 0; today && map < files.names.size(); ++map) {
        const std::optional<Cost> value = value_of(files.tuned.maps[map].scenario, tunable);
        if (value && !std::ranges::binary_search(reached, map)) {
            console.warn(fmt::format("{}: {} is the map's own, and stays {}", files.names[map],
                                     key_of(tunable), to_string(*value)));
        } else if (value && value != today) {
            console.warn(fmt::format("{}: {} is {} here; the change is measured from {}",
                                     files.names[map], key_of(tunable), to_string(*value),
                                     to_string(*today)));
        }
    }
}

void set_in_game(io::Game& game, std::size_t position, const edits::Change& change) {
    io::Map& map = *game.maps.at(position).map;
    const io::Map before = map;
    apply_change(map, change);
    edits::share_changes(before, map);
    if (map.rulebook && map.rulebook->book != game.rulebook) {
        game.rulebook = map.rulebook->book;
        for (io::GameMap& each : game.maps) {
            edits::follow_rulebook(*each.map, game.rulebook, {});
        }
    }
}

std::vector<io::Game> fitted_games(const analysis::Fit& fit, const FittedFiles& files) {
    std::vector<io::Game> games = files.games;
    std::vector<std::pair<io::Game*, std::size_t>> homes;
    for (io::Game& game : games) {
        for (std::size_t position = 0; position < game.maps.size(); ++position) {
            homes.emplace_back(&game, position);
        }
    }
    for (const analysis::FittedValue& value : fit.values) {
        for (const std::size_t map : files.tuned.reached_by(value.tunable)) {
            if (value.is_change) {
                set_in_game(*homes[map].first, homes[map].second, setting(value.tunable, value.to));
            }
        }
    }
    return games;
}

/// A search can take long enough for someone to save meanwhile.
void require_unchanged(const io::Game& game) {
    for (const io::GameMap& each : game.maps) {
        importers::OpenOptions options;
        if (!game.path.empty()) {
            options.rulebook = importers::open_rulebook(os::path_from_utf8(game.path));
        }
        if (importers::open_map(os::path_from_utf8(each.path), options).map != each.map) {
            throw Error{each.name +
                        ": it or its rulebook changed during the search; nothing is saved"};
        }
    }
}

void write_fit(const analysis::Fit& fit, const FittedFiles& files, const Console& console) {
    const std::vector<io::Game> fitted = fitted_games(fit, files);
    std::ranges::for_each(files.games, require_unchanged);
    for (std::size_t position = 0; position < fitted.size(); ++position) {
        const io::Game& before = files.games[position];
        const io::Game& after = fitted[position];
        if (after.rulebook != before.rulebook && after.maps.size() < after.rulebook.maps.size()) {
            console.warn(before.path +
                         ": this rulebook is changed for all of its maps; to fit "
                         "them all, name it in place of " +
                         after.maps[0].name);
        }
        if (!before.path.empty()) {
            std::ranges::for_each(importers::save_game(before, after),
                                  [&](const std::string& warning) { console.warn(warning); });
        } else if (after != before) {
            const std::filesystem::path file = os::path_from_utf8(after.maps[0].path);
            importers::write_with_backup(file, importers::map_file_text(*after.maps[0].map, file));
        }
    }
}

std::string fit_summary(const analysis::Fit& fit, bool is_written) {
    const auto changes = static_cast<std::size_t>(
        std::ranges::count(fit.values, true, &analysis::FittedValue::is_change));
    if (fit.found && changes == 0) {
        return "Every expectation holds already.";
    }
    if (fit.found) {
        return fmt::format("With {} every expectation holds{}. {}", counted(changes, "change"),
                           fit.is_sure ? "" : ", but the search was stopped: less may do",
                           is_written ? "Saved." : "--write saves the values.");
    }
    if (fit.conflict.empty()) {
        return "The search was stopped before it found values, or was sure that there are none.";
    }
    return fmt::format("No values within those limits make {} hold{}.",
                       fit.conflict.size() == 1
                           ? "this expectation"
                           : fmt::format("these {} expectations", fit.conflict.size()),
                       fit.is_sure ? "" : "; the search was stopped, so fewer may conflict");
}

void print_fit(std::ostream& out, const analysis::Fit& fit, const FittedFiles& files) {
    for (const analysis::FittedValue& value : fit.values) {
        out << fmt::format("{}: {}\n", printable(key_of(value.tunable)),
                           value.from == value.to
                               ? "stays " + to_string(value.to)
                               : to_string(value.from) + " -> " + to_string(value.to));
    }
    for (const auto [map, position] : fit.conflict) {
        out << printable(files.names[map] + ": " +
                         describe(files.tuned.maps[map].expectations[position]))
            << '\n';
    }
}

io::Json fit_json(const analysis::Fit& fit, const FittedFiles& files) {
    io::JsonObject answer;
    answer.add("found", fit.found);
    if (fit.found) {
        io::JsonObject values;
        for (const analysis::FittedValue& value : fit.values) {
            values.add(key_of(value.tunable), value.to);
        }
        answer.add("values", values.line());
    } else {
        std::vector<io::Json> conflict;
        for (const auto [map, position] : fit.conflict) {
            const io::Expectation& expectation = files.tuned.maps[map].expectations[position];
            conflict.push_back(io::JsonObject{}
                                   .add("file", files.names[map])
                                   .add("index", position)
                                   .add("expectation", describe(expectation))
                                   .add_unless("note", expectation.note, {})
                                   .line());
        }
        answer.add("conflict", io::json_lines(conflict));
    }
    return answer.add_unless("stopped", !fit.is_sure, false).lines();
}

ExitStatus run_fit(const Arguments& arguments, const Console& console) {
    for (const Option& option : map_options()) {
        if (arguments.has(fit_write_option) && arguments.has(option) &&
            option.name != variant_option.name) {
            Arguments::fail(fit_write_option, "the values would be for other rules than the files "
                                              "have, because of " +
                                                  std::string{option.name});
        }
    }
    const Cost step = arguments.value<Cost>(fit_step_option).value_or(Cost::points(1));
    const Cost seconds = arguments.value<Cost>(time_limit_option).value_or(Cost::unlimited());
    const FittedFiles files = load_fitted_files(arguments, console);
    const analysis::FitRequest request{files.tuned, chosen_freedoms(arguments, files.tuned), step};
    for (const analysis::Freedom& freedom : request.freedoms) {
        warn_of_unlike_maps(files, freedom.tunable, console);
    }
    const auto is_out_of_time = [seconds, start = std::chrono::steady_clock::now()] {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        return spent.count() >= seconds.to_double();
    };
    const analysis::Fit fit =
        analysis::fit(request, console.progress.cancel, is_out_of_time).run(console.progress);
    if (fit.found && arguments.has(fit_write_option)) {
        write_fit(fit, files, console);
    }
    if (arguments.has(json_option)) {
        console.out << fit_json(fit, files).text << '\n';
    } else {
        print_fit(console.out, fit, files);
        console.out << fit_summary(fit, arguments.has(fit_write_option)) << '\n';
    }
    return fit.found ? ExitStatus::done : ExitStatus::expectation_failed;
}

} // namespace

Command fit_command() {
    return {.name = "fit",
            .summary = "Find the least change to moves and costs that makes every expectation hold",
            .example = "game.json --vary cavalry=5..9 --vary cavalry/forest=1..4",
            .options = joined({{fitted_files_argument, vary_option, fit_step_option,
                                time_limit_option, fit_write_option, json_option},
                               map_options()}),
            .run = run_fit};
}

} // namespace rangelab::cli
