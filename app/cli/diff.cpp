#include "cli/commands.hpp"
#include "cli/game_diff.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rangelab::cli {
namespace {

using analysis::UnitDiff;

constexpr Option before_argument{
    .name = "A", .help = "The map or rulebook before", .required = true};
constexpr Option after_argument{
    .name = "B", .help = "The one after; without it, A under --variant or --rulebook"};

/// Whom the options name, or else every unit. A probe has no id.
std::vector<UnitDiff> chosen_diffs(const Snapshot& before, const Snapshot& after,
                                   const Arguments& arguments, const Console& console) {
    const std::optional<Mover> mover = find_mover(after, arguments);
    if (!mover) {
        return analysis::compare_units(before, after).run(console.progress);
    }
    RangeSolver solver;
    const RangeField then = solver.solve(chosen_mover(before, arguments));
    const RangeField now = solver.solve(*mover);
    return {{UnitId{arguments.text(unit_option).value_or("")}, analysis::count_stops(then),
             analysis::count_stops(now), analysis::compare_ranges(then, now)}};
}

std::string diff_subject(const UnitDiff& unit) {
    return unit.unit.empty() ? "the probe" : unit.unit.text();
}

void print_shifts(std::ostream& out, const Board& board, const UnitDiff& unit) {
    CellRect extent;
    for (const auto& [cell, shift] : unit.diff.cells) {
        extent = extent.united({cell, 1, 1});
    }
    out << '\n' << printable(diff_subject(unit)) << ":\n";
    const bool drawn = print_board(out, board, extent, [&](Cell cell) {
        constexpr std::array marks{"+", "-", "<", ">"};
        const analysis::CellShift* shift = unit.diff.cells.find(cell);
        return shift == nullptr ? "" : marks.at(static_cast<std::size_t>(shift->shift));
    });
    out << (drawn ? "" : "Too large to draw here; use --json.\n");
}

void print_changed_ranges(std::ostream& out, const Board& board,
                          const std::vector<UnitDiff>& units) {
    constexpr std::size_t most_drawn = 6;
    const auto stops = [](std::optional<std::size_t> count) {
        return count ? std::to_string(*count) : "absent";
    };
    std::vector<std::vector<std::string>> rows{
        {"unit", "stops before", "after", "gained", "lost", "cheaper", "dearer"}};
    for (const UnitDiff& unit : units) {
        const auto& [gained, lost, cheaper, dearer] = unit.diff.counts;
        rows.push_back({diff_subject(unit), stops(unit.stops_before), stops(unit.stops_after),
                        std::to_string(gained), std::to_string(lost), std::to_string(cheaper),
                        std::to_string(dearer)});
    }
    print_table(out, rows);
    if (units.size() > most_drawn) {
        out << "\nName one with --unit to see its cells.\n";
        return;
    }
    for (const UnitDiff& unit : units) {
        print_shifts(out, board, unit);
    }
    out << "\n+ gained   - lost   < cheaper   > dearer\n\n";
}

void print_diffs(std::ostream& out, const Board& board, std::vector<UnitDiff> units) {
    if (units.empty()) {
        out << "Neither map has a unit. Name a probe with --at to compare its range.\n";
        return;
    }
    const std::size_t compared = units.size();
    std::erase_if(units, [](const UnitDiff& unit) { return unit.diff.cells.empty(); });
    if (!units.empty()) {
        print_changed_ranges(out, board, units);
    }
    out << fmt::format("{} of {} changed.\n", units.size(), counted(compared, "range"));
}

/// With one file, only the side after takes the options that name what to compare it with.
Arguments arguments_before(Arguments arguments) {
    if (!arguments.has(after_argument)) {
        if (!arguments.has(variant_option) && !arguments.has(rulebook_option)) {
            throw Error{"give B, or --variant or --rulebook to compare A with (see --help)"};
        }
        arguments.set(variant_option, {});
        arguments.set(rulebook_option, {});
    }
    return arguments;
}

ExitStatus run_diff(const Arguments& arguments, const Console& console) {
    const std::filesystem::path first = *arguments.path(before_argument);
    const DiffSide was{first, arguments_before(arguments)};
    const DiffSide is{arguments.path(after_argument).value_or(first), arguments};
    if (importers::is_rulebook_file(was.file) || importers::is_rulebook_file(is.file)) {
        return diff_games(was, is, console);
    }
    const auto load = [&](const DiffSide& side) {
        return Snapshot{
            with_chosen_move(load_map(side.file, side.arguments, console).scenario, arguments)};
    };
    const Snapshot before = load(was);
    const Snapshot after = load(is);
    std::vector<UnitDiff> units = chosen_diffs(before, after, arguments, console);
    if (!arguments.has(json_option)) {
        print_diffs(console.out, after.scenario().board, std::move(units));
        return ExitStatus::done;
    }
    console.out << io::JsonObject{}.add("units", unit_diffs_json(units)).lines().text << '\n';
    return ExitStatus::done;
}

} // namespace

Command diff_command() {
    return {.name = "diff",
            .summary = "Show how each unit's range differs between two maps or two rulebooks",
            .example = "old.json new.json",
            .options = joined(
                {{before_argument, after_argument}, who_options(), {json_option}, map_options()}),
            .run = run_diff};
}

} // namespace rangelab::cli
