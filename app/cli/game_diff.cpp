#include "cli/game_diff.hpp"

#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::cli {
namespace {

struct Breakage {
    std::string expectation;
    std::string found;
};

/// What became of one map.
struct ListedDiff {
    std::string name;
    std::string error{};
    std::string only_in{}; ///< "A" or "B", if the other does not list it.
    std::vector<Breakage> broken{};
    std::vector<std::string> mended{};
    std::size_t ranges = 0;
    std::vector<analysis::UnitDiff> changed{};
};

io::Json unit_diff_json(const analysis::UnitDiff& unit) {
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

/// A map, and the variant that it is looked at in.
struct Viewed {
    const io::Map& map;
    io::VariantId variant;

    std::vector<analysis::Outcome> outcomes(const Console& console) const {
        return analysis::check_expectations(Snapshot{map.scenario},
                                            analysis::checklist_of(map, variant))
            .run(console.progress);
    }
};

void compare_outcomes(const Viewed& before, const Viewed& after, const Console& console,
                      ListedDiff& diff) {
    const std::vector<analysis::Outcome> then = before.outcomes(console);
    const std::vector<analysis::Outcome> now = after.outcomes(console);
    const std::vector<io::Expectation>& earlier = before.map.expectations;
    for (std::size_t position = 0; position < now.size(); ++position) {
        const io::Expectation& expectation = after.map.expectations[position];
        const auto twin = std::ranges::find(earlier, expectation);
        const bool failed =
            twin != earlier.end() && !then[static_cast<std::size_t>(twin - earlier.begin())].passed;
        if (!now[position].passed && !failed) {
            diff.broken.push_back({describe(expectation), now[position].found});
        } else if (now[position].passed && failed) {
            diff.mended.push_back(describe(expectation));
        }
    }
}

ListedDiff compare_listed(const io::GameMap& was, const DiffSide& before, const io::GameMap& is,
                          const DiffSide& after, const Console& console) {
    ListedDiff diff{is.name, was.map ? is.error : was.error};
    if (!was.map || !is.map) {
        console.report_error(diff.error);
        return diff;
    }
    compare_outcomes({*was.map, chosen_variant(*was.map, before.arguments)},
                     {*is.map, chosen_variant(*is.map, after.arguments)}, console, diff);
    const auto snapshot = [](const io::Map& map, const DiffSide& side) {
        return Snapshot{with_chosen_move(chosen_scenario(map, side.arguments), side.arguments)};
    };
    diff.changed = analysis::compare_units(snapshot(*was.map, before), snapshot(*is.map, after))
                       .run(console.progress);
    diff.ranges = diff.changed.size();
    std::erase_if(diff.changed, [](const auto& unit) { return unit.diff.cells.empty(); });
    return diff;
}

std::vector<ListedDiff> compare_games(const DiffSide& before, const DiffSide& after,
                                      const Console& console) {
    const std::vector<io::GameMap> earlier = load_game(before.file, before.arguments, console).maps;
    const std::vector<io::GameMap> later = load_game(after.file, after.arguments, console).maps;
    std::vector<ListedDiff> diffs;
    for (const io::GameMap& is : later) {
        const auto was = std::ranges::find(earlier, is.name, &io::GameMap::name);
        diffs.push_back(was == earlier.end() ? ListedDiff{.name = is.name, .only_in = "B"}
                                             : compare_listed(*was, before, is, after, console));
    }
    for (const io::GameMap& was : earlier) {
        if (std::ranges::find(later, was.name, &io::GameMap::name) == later.end()) {
            diffs.push_back({.name = was.name, .only_in = "A"});
        }
    }
    return diffs;
}

std::vector<std::string> listed_row(const ListedDiff& diff) {
    analysis::ShiftCounts sum;
    for (const analysis::UnitDiff& unit : diff.changed) {
        sum.gained += unit.diff.counts.gained;
        sum.lost += unit.diff.counts.lost;
        sum.cheaper += unit.diff.counts.cheaper;
        sum.dearer += unit.diff.counts.dearer;
    }
    return {diff.name,
            fmt::format("{} of {}", diff.changed.size(), diff.ranges),
            std::to_string(sum.gained),
            std::to_string(sum.lost),
            std::to_string(sum.cheaper),
            std::to_string(sum.dearer)};
}

void print_game_diff(std::ostream& out, const std::vector<ListedDiff>& diffs) {
    std::size_t broken = 0;
    for (const ListedDiff& diff : diffs) {
        for (const Breakage& each : diff.broken) {
            out << printable(fmt::format("BREAKS  {}: {}", diff.name, each.expectation))
                << "\n        " << printable(each.found) << '\n';
            ++broken;
        }
    }
    std::size_t ranges = 0;
    std::size_t changed = 0;
    std::vector<std::vector<std::string>> rows{
        {"map", "ranges changed", "gained", "lost", "cheaper", "dearer"}};
    for (const ListedDiff& diff : diffs) {
        for (const std::string& each : diff.mended) {
            out << printable(fmt::format("mends   {}: {}", diff.name, each)) << '\n';
        }
        if (!diff.error.empty() || !diff.only_in.empty()) {
            out << printable(diff.name)
                << (diff.error.empty() ? ": only in " + diff.only_in : ": not compared") << '\n';
        } else if (!diff.changed.empty()) {
            rows.push_back(listed_row(diff));
        }
        ranges += diff.ranges;
        changed += diff.changed.size();
    }
    if (rows.size() > 1) {
        print_table(out, rows);
    }
    out << fmt::format("{} newly failing; {} of {} changed, in {} of {}.\n",
                       counted(broken, "expectation"), changed, counted(ranges, "range"),
                       rows.size() - 1, counted(diffs.size(), "map"));
}

io::Json listed_diff_json(const ListedDiff& diff) {
    std::vector<io::Json> broken;
    broken.reserve(diff.broken.size());
    for (const Breakage& each : diff.broken) {
        broken.push_back(
            io::JsonObject{}.add("expectation", each.expectation).add("found", each.found).line());
    }
    return io::JsonObject{}
        .add("file", diff.name)
        .add_unless("error", diff.error, {})
        .add_unless("only_in", diff.only_in, {})
        .add("broken", io::json_lines(broken))
        .add("mended", diff.mended)
        .add("ranges", diff.ranges)
        .add("units", unit_diffs_json(diff.changed))
        .lines();
}

} // namespace

ExitStatus diff_games(const DiffSide& before, const DiffSide& after, const Console& console) {
    for (const Option& option : {unit_option, at_option, profile_option}) {
        if (after.arguments.has(option)) {
            Arguments::fail(option,
                            "this is for one map, and a rulebook stands for all of its maps");
        }
    }
    const std::vector<ListedDiff> diffs = compare_games(before, after, console);
    if (after.arguments.has(json_option)) {
        std::vector<io::Json> maps(diffs.size());
        std::ranges::transform(diffs, maps.begin(), listed_diff_json);
        console.out << io::JsonObject{}.add("maps", io::json_lines(maps)).lines().text << '\n';
    } else {
        print_game_diff(console.out, diffs);
    }
    const auto was_read = [](const ListedDiff& diff) { return diff.error.empty(); };
    return std::ranges::all_of(diffs, was_read) ? ExitStatus::done : ExitStatus::bad_input;
}

io::Json unit_diffs_json(const std::vector<analysis::UnitDiff>& units) {
    std::vector<io::Json> entries(units.size());
    std::ranges::transform(units, entries.begin(), unit_diff_json);
    return io::json_lines(entries);
}

} // namespace rangelab::cli
