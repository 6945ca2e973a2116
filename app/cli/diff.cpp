#include "cli/analysis_commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::cli {
namespace {

using analysis::UnitDiff;

constexpr Option before_argument{.name = "A", .help = "The map before", .required = true};
constexpr Option after_argument{.name = "B", .help = "The map after", .required = true};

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

io::Json unit_diff_json(const UnitDiff& unit) {
    const auto cost_of = [](const std::optional<Reach>& reach) {
        return reach ? std::optional{reach->cost} : std::nullopt;
    };
    std::vector<io::Json> cells;
    for (const auto& [cell, shift] : unit.diff.cells) {
        cells.push_back(io::JsonObject{}
                            .add("at", cell)
                            .add("change", shift.shift)
                            .add("before", cost_of(shift.before))
                            .add("after", cost_of(shift.after))
                            .line());
    }
    const analysis::ShiftCounts& counts = unit.diff.counts;
    return io::JsonObject{}
        .add("id", unit.unit.empty() ? std::nullopt : std::optional{unit.unit})
        .add("stops_before", unit.stops_before)
        .add("stops_after", unit.stops_after)
        .add("gained", counts.gained)
        .add("lost", counts.lost)
        .add("cheaper", counts.cheaper)
        .add("dearer", counts.dearer)
        .add("cells", io::json_lines(cells))
        .lines();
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

void print_diffs(std::ostream& out, const Board& board, std::vector<UnitDiff> units) {
    constexpr std::size_t most_drawn = 6;
    if (units.empty()) {
        out << "Neither map has a unit. Name a probe with --at to compare its range.\n";
        return;
    }
    const std::size_t compared = units.size();
    std::erase_if(units, [](const UnitDiff& unit) { return unit.diff.cells.empty(); });
    out << fmt::format("{} of {} changed.\n", units.size(), counted(compared, "range"));
    if (units.empty()) {
        return;
    }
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
    print_table(out << '\n', rows);
    if (units.size() > most_drawn) {
        out << "\nName one with --unit to see its cells.\n";
        return;
    }
    for (const UnitDiff& unit : units) {
        print_shifts(out, board, unit);
    }
    out << "\n+ gained   - lost   < cheaper   > dearer\n";
}

ExitStatus run_diff(const Arguments& arguments, const Console& console) {
    const auto load = [&](const Option& file) {
        return Snapshot{with_chosen_move(
            load_map(*arguments.path(file), arguments, console).scenario, arguments)};
    };
    const Snapshot before = load(before_argument);
    const Snapshot after = load(after_argument);
    std::vector<UnitDiff> units = chosen_diffs(before, after, arguments, console);
    if (!arguments.has(json_option)) {
        print_diffs(console.out, after.scenario().board, std::move(units));
        return ExitStatus::done;
    }
    std::vector<io::Json> entries(units.size());
    std::ranges::transform(units, entries.begin(), unit_diff_json);
    console.out << io::JsonObject{}.add("units", io::json_lines(entries)).lines().text << '\n';
    return ExitStatus::done;
}

} // namespace

Command diff_command() {
    return {.name = "diff",
            .summary = "Show how each unit's range differs between two maps",
            .example = "old.json new.json",
            .options = joined(
                {{before_argument, after_argument}, who_options(), {json_option}, map_options()}),
            .run = run_diff};
}

} // namespace rangelab::cli
