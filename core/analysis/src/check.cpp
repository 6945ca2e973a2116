#include <rangelab/analysis/check.hpp>

#include "obstacles.hpp"

#include <rangelab/analysis/threat.hpp>
#include <rangelab/base/progress.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace rangelab::analysis {
namespace {

/// Positions in the list of expectations, by whom they are about.
template <class Key> using ExpectationGroups = std::map<Key, std::vector<std::size_t>>;

Outcome judge_safety(const io::Expectation& expectation, const ThreatMap& threat) {
    constexpr std::size_t most_named = 4;
    const std::vector<UnitId> units = threat.units(expectation.at);
    if (units.empty()) {
        return {true, "no unit can strike it"};
    }
    std::string names = units.front().text();
    for (std::size_t position = 1; position < std::min(units.size(), most_named); ++position) {
        names += ", " + units[position].text();
    }
    if (units.size() > most_named) {
        names += fmt::format(" and {} more", units.size() - most_named);
    }
    return {false, names + " can strike it"};
}

Outcome judge_reach(const io::Expectation& expectation, const Mover& mover, const RangeField& range,
                    RangeSolver& solver, const std::stop_token& cancel) {
    const bool wanted = expectation.kind == io::ExpectationKind::reach;
    const std::optional<Reach> reach = range.at(expectation.at);
    if (reach && reach->may_stop && reach->turn <= expectation.turns) {
        const std::string when =
            reach->turn == Turn{} ? "" : fmt::format(" in turn {}", reach->turn.number);
        return {wanted && expectation.cost.value_or(reach->cost) == reach->cost,
                fmt::format("reachable for {}{}", name_points(reach->cost), when)};
    }
    if (const std::optional<Objection> objection = objection_to(mover.step_rules, expectation.at)) {
        return {!wanted, objection->sentence};
    }
    if (!wanted) {
        return {true, "out of range"};
    }
    const Explanation why = explain(mover, range, expectation.at, solver, cancel);
    if (expectation.turns == Turn{}) {
        return {false, why.sentence};
    }
    return {false, fmt::format("out of range after {} turns; in a single turn, {}",
                               expectation.turns.number, why.sentence)};
}

} // namespace

base::Task<std::vector<Outcome>> check_expectations(Snapshot snapshot,
                                                    std::vector<io::Expectation> expectations,
                                                    std::stop_token cancel) {
    const Scenario& scenario = snapshot.scenario();
    const std::vector<TeamId> teams = scenario.occupancy.team_ids();
    std::vector<Outcome> outcomes(expectations.size());
    ExpectationGroups<std::pair<UnitId, Turn>> by_unit;
    ExpectationGroups<TeamId> by_team;
    for (std::size_t position = 0; position < expectations.size(); ++position) {
        const io::Expectation& expectation = expectations[position];
        std::string& complaint = outcomes[position].found;
        if (!scenario.board.bounds().contains(expectation.at)) {
            complaint = "the cell is off the board";
        } else if (expectation.kind != io::ExpectationKind::safe) {
            if (snapshot.find_unit(expectation.unit)) {
                by_unit[{expectation.unit, expectation.turns}].push_back(position);
            } else {
                complaint = "there is no unit " + detail::in_quotes(expectation.unit.text());
            }
        } else if (std::ranges::find(teams, expectation.team) != teams.end()) {
            by_team[expectation.team].push_back(position);
        } else {
            complaint = "there is no team " + detail::in_quotes(expectation.team.text());
        }
    }

    RangeSolver solver;
    std::size_t done = 0;
    for (const auto& [subject, positions] : by_unit) {
        const Mover mover = snapshot.mover(subject.first);
        const RangeField range = solver.solve(mover, {subject.second, cancel});
        for (const std::size_t position : positions) {
            outcomes[position] = judge_reach(expectations[position], mover, range, solver, cancel);
            co_yield base::share(++done, outcomes.size());
        }
    }
    for (const auto& [team, positions] : by_team) {
        base::Task<ThreatMap> striking = threat_from(solver, snapshot, team, cancel);
        const double before = base::share(done, outcomes.size());
        done += positions.size();
        const double after = base::share(done, outcomes.size());
        const ThreatMap threat = co_await striking.as_share(before, after);
        for (const std::size_t position : positions) {
            outcomes[position] = judge_safety(expectations[position], threat);
        }
    }
    co_return std::move(outcomes);
}

} // namespace rangelab::analysis
