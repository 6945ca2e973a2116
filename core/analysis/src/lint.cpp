#include <rangelab/analysis/lint.hpp>

#include "obstacles.hpp"
#include "sealed_regions.hpp"

#include <rangelab/analysis/oddities.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace rangelab::analysis {
namespace {

/// By position in `Board::terrains`: the first cell of each, if it has one.
using TerrainSamples = std::vector<std::optional<Cell>>;

base::Task<TerrainSamples> sample_terrains(Tiles tiles, std::size_t terrains) {
    TerrainSamples samples(terrains);
    const CellRect board = tiles.bounds();
    for (Cell first = board.origin; first.y <= board.last().y; ++first.y) {
        for (const Cell cell : CellRect{first, board.width, 1}) {
            const std::size_t position = position_of(tiles.terrain(cell));
            if (position < samples.size() && !samples[position]) {
                samples[position] = cell;
            }
        }
        co_yield base::share(board.index_of(first), board.area());
    }
    co_return std::move(samples);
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

void lint_costs(const Scenario& scenario, const Profile& profile, const TerrainSamples& samples,
                std::vector<Finding>& findings) {
    const detail::ResolvedProfile resolved = detail::resolve_profile(scenario, profile);
    if (resolved.move == Cost{} || resolved.rules.last_step != LastStep::afford) {
        return;
    }
    for (std::size_t position = 0; position < samples.size(); ++position) {
        const Terrain& terrain = scenario.board.terrains[position];
        const Cost cost = resolved.terrain_costs[position];
        const auto is_way_in = [&](const Transition& transition) {
            return transition.cost.value_or(cost) <= resolved.move && fits(transition.to, &terrain);
        };
        if (samples[position] && cost.is_finite() && cost > resolved.move &&
            std::ranges::none_of(resolved.transitions, is_way_in)) {
            findings.push_back(
                {LintKind::unaffordable_terrain,
                 fmt::format("{} can never afford {}: it costs {} and the move is {}",
                             profile.id.text(), terrain.id.text(), to_string(cost),
                             to_string(resolved.move)),
                 samples[position]});
        }
    }
}

void lint_regions(const std::vector<SealedRegion>& regions, std::vector<Finding>& findings) {
    constexpr std::size_t most_listed = 20;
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

void lint_unused(const Board& board, const TerrainSamples& samples,
                 std::vector<Finding>& findings) {
    for (std::size_t position = 0; position < samples.size(); ++position) {
        if (!samples[position]) {
            findings.push_back({LintKind::unused_terrain,
                                "no cell has the terrain " + board.terrains[position].id.text()});
        }
    }
}

void lint_teams(const Occupancy& occupancy, std::vector<Finding>& findings) {
    std::map<std::string, TeamId> by_spelling;
    for (const TeamId& team : occupancy.team_ids()) {
        const auto [twin, is_new] =
            by_spelling.emplace(base::lower_case(base::trimmed(team.text())), team);
        if (!is_new) {
            const auto member = std::ranges::find(occupancy.units, team, &Unit::team);
            findings.push_back(
                {LintKind::similar_teams,
                 fmt::format("the team {} is not the team {}: they are {}",
                             detail::in_quotes(team.text()), detail::in_quotes(twin->second.text()),
                             occupancy.are_allies(team, twin->second) ? "two allies" : "enemies"),
                 member == occupancy.units.end() ? std::nullopt : std::optional{member->at}});
        }
    }
}

} // namespace

base::Task<std::vector<Finding>> lint(Snapshot snapshot) {
    const Scenario& scenario = snapshot.scenario();
    base::Task<TerrainSamples> sampling =
        sample_terrains(scenario.board.tiles, scenario.board.terrains.size());
    const TerrainSamples samples = co_await sampling.as_share(0, 0.05);
    std::vector<Finding> findings;
    lint_units(snapshot, findings);
    lint_entries(snapshot, findings);
    for (const Profile& profile : scenario.profiles) {
        lint_costs(scenario, profile, samples, findings);
        co_yield 0.05;
    }
    base::Task<std::vector<SealedRegion>> flooding = sealed_regions(scenario);
    const std::vector<SealedRegion> regions = co_await flooding.as_share(0.05, 1);
    lint_regions(regions, findings);
    lint_unused(scenario.board, samples, findings);
    lint_teams(scenario.occupancy, findings);
    co_return std::move(findings);
}

} // namespace rangelab::analysis
