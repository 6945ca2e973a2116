#pragma once

#include "cli/command.hpp"

#include <rangelab/io/game.hpp>
#include <rangelab/movement/snapshot.hpp>

/// The arguments that subcommands share: which map, changed how, and who moves on it.
namespace rangelab::cli {

inline constexpr Option map_argument{
    .name = "MAP", .help = "A map in any format that Rangelab reads", .required = true};

inline constexpr Option variant_option{
    .name = "--variant", .value = "ID", .help = "Lay this variant, such as rain, over the map"};
inline constexpr Option rulebook_option{
    .name = "--rulebook", .value = "FILE", .help = "Use this rulebook in place of the map's"};

/// `--variant`, `--rulebook`, `--grid`, `--rule`, `--reveal` and the import options.
Options map_options();

/// Opens the file, applies `map_options`, and prints the warnings.
io::Map load_map(const std::filesystem::path& file, const Arguments& arguments,
                 const Console& console);
/// The same for `map_argument`.
io::Map load_map(const Arguments& arguments, const Console& console);

/// With `--variant` checked but not laid on, as expectations need it.
io::Map load_plain_map(const std::filesystem::path& file, const Arguments& arguments,
                       const Console& console);
/// The same for each map of a rulebook. One that fails has an `error`, which is not printed.
io::Game load_game(const std::filesystem::path& file, const Arguments& arguments,
                   const Console& console);
/// Empty for the plain rules. Throws `Error` for one that the map lacks.
io::VariantId chosen_variant(const io::Map& map, const Arguments& arguments);
/// A plain map's scenario under that.
Scenario chosen_scenario(const io::Map& map, const Arguments& arguments);
/// Writes the format that the extension names, and prints the warnings.
void save_map(const io::Map& map, const std::filesystem::path& file, const Console& console);
/// Names the entries of its rulebook that do not count in the map, if there are any.
void warn_of_overrides(const io::Map& map, std::string_view file, const Console& console);

inline constexpr Option unit_option{.name = "--unit", .value = "ID", .help = "The unit that moves"};
inline constexpr Option at_option{
    .name = "--at",
    .value = "X,Y",
    .help = "Or a probe with no team on this cell; write --at=-3,4 for negatives"};
inline constexpr Option profile_option{
    .name = "--profile", .value = "ID", .help = "The probe's profile (default: the first)"};
inline constexpr Option move_option{
    .name = "--move", .value = "N", .help = "Replace the move; inf for the whole field"};
inline constexpr Option to_option{
    .name = "--to", .value = "X,Y", .help = "The destination", .required = true};
inline constexpr Option turns_option{
    .name = "--turns", .value = "N", .help = "Look this many turns ahead (default: 1)"};

/// `--unit`, `--at`, `--profile` and `--move`.
Options who_options();

/// Whom `who_options` name, if anyone. Throws `Error` if they conflict or name what is not there.
std::optional<Mover> find_mover(const Snapshot& snapshot, const Arguments& arguments);
/// The same, but naming nobody is an error.
Mover chosen_mover(const Snapshot& snapshot, const Arguments& arguments);
/// "knight" or "a probe (infantry)", for headings.
std::string mover_name(const Snapshot& snapshot, const Arguments& arguments);

/// The team that `option` names, which must be on the map.
TeamId chosen_team(const Occupancy& occupancy, const Option& option, const Arguments& arguments);
std::optional<Cost> chosen_move(const Arguments& arguments);
/// For a command about all units: gives each the `--move`, if there is one.
Scenario with_chosen_move(Scenario scenario, const Arguments& arguments);
Turn chosen_turns(const Arguments& arguments);
/// The cell that `option` names, if it was given. One off the board is an error.
std::optional<Cell> chosen_cell(const Board& board, const Option& option,
                                const Arguments& arguments);

} // namespace rangelab::cli
