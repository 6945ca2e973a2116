#include <rangelab/analysis/lint.hpp>

#include "obstacles.hpp"
#include "sealed_regions.hpp"

#include <rangelab/analysis/oddities.hpp>
#include <rangelab/base/progress.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

/// By position in `Board::terrains`: the first cell of each, if it has one.
using TerrainSamples = std::vector<std::optional<Cell>>;

TerrainSamples sample_terrains(const Board& board, const std::stop_token& cancel) {
    TerrainSamples samples(board.terrains.size());
    for (const Cell cell : board.bounds()) {
        const std::size_t position = position_of(board.tiles.terrain(cell));
        if (position < samples.size() && !samples[position]) {
            samples[position] = cell;
        }
        if (cell.x == board.bounds().origin.x) {
            base::throw_if_cancelled(cancel);
        }
    }
    return samples;
}

void lint_units(const Snapshot& snapshot, std::vector<Finding>& findings) {
    for (const Unit& unit : snapshot.scenario().occupancy.units) {
        if (const auto objection = objection_to(snapshot.mover(unit.id).step_rules, unit.at)) {
            findings.push_back({LintKind::illegal_cell,
                                fmt::format("{} could not have stopped on {} ({})", unit.id.text(),
                                            to_string(unit.at), objection->sentence),
                                unit.at});
        }
    }
}

/// What opening the map warns of; `lint_units` has said more about the units.
void lint_entries(const Snapshot& snapshot, std::vector<Finding>& findings) {
    for (const Problem& oddity : find_oddities(snapshot)) {
        if (!oddity.place.starts_with("units")) {
            findings.push_back({LintKind::odd_entry, oddity.place + ": " + oddity.cause});
        }
    }
}

void lint_costs(const Mover& probe, const TerrainSamples& samples, std::vector<Finding>& findings) {
    const StepRules& rules = probe.step_rules;
    if (probe.move == Cost{} || rules.rules().last_step == LastStep::any) {
        return;
    }
    for (const std::optional<Cell>& sample : samples) {
        const Cost cost = sample ? ground_cost(rules, *sample) : Cost{};
        if (cost.is_finite() && cost > probe.move) {
            findings.push_back(
                {LintKind::unaffordable_terrain,
                 fmt::format("{} can never afford {}: it costs {} and the move is {}",
                             profile_of(rules).id.text(),
                             rules.scenario().board.terrain_at(*sample)->id.text(), to_string(cost),
                             to_string(probe.move)),
                 sample});
        }
    }
}

void lint_regions(const Scenario& scenario, std::vector<Finding>& findings,
                  const std::stop_token& cancel) {
    constexpr std::size_t most_listed = 20;
    const std::vector<SealedRegion> regions = sealed_regions(scenario, cancel);
    for (std::size_t position = 0; position < std::min(regions.size(), most_listed); ++position) {
        const auto& [first, cells] = regions[position];
        const std::string what =
            cells == 1 ? "the cell" : fmt::format("a region of {} cells", cells);
        findings.push_back({LintKind::sealed_region,
                            fmt::format("{} at {} is sealed off", what, to_string(first)), first});
    }
    if (regions.size() > most_listed) {
        findings.push_back({LintKind::sealed_region,
                            fmt::format("{} regions are sealed off in all", regions.size()),
                            regions[most_listed].first});
    }
}

} // namespace

std::vector<Finding> lint(const Snapshot& snapshot, const std::stop_token& cancel) {
    const Scenario& scenario = snapshot.scenario();
    const TerrainSamples samples = sample_terrains(scenario.board, cancel);
    std::vector<Finding> findings;
    lint_units(snapshot, findings);
    lint_entries(snapshot, findings);
    for (const Profile& profile : scenario.profiles) {
        lint_costs(snapshot.probe(scenario.board.bounds().origin, profile.id), samples, findings);
    }
    lint_regions(scenario, findings, cancel);
    for (std::size_t position = 0; position < samples.size(); ++position) {
        if (!samples[position]) {
            findings.push_back({LintKind::unused_terrain,
                                fmt::format("no cell has the terrain {}",
                                            scenario.board.terrains[position].id.text())});
        }
    }
    return findings;
}

} // namespace rangelab::analysis
