#pragma once

#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/analysis/fixes.hpp>
#include <rangelab/analysis/game_dump.hpp>
#include <rangelab/analysis/threat.hpp>

namespace rangelab::test {

/// Every other one uses all the rules that there are.
inline Scenario varied_scenario(std::uint64_t seed, RandomOptions options = {}) {
    options.version_2 = seed % 2 == 1;
    return random_scenario(seed, options);
}

inline Mover hero_in(const Scenario& scenario) {
    return Snapshot{scenario}.mover(UnitId{"hero"});
}

inline Mover first_unit_in(const Scenario& scenario) {
    return Snapshot{scenario}.mover(scenario.occupancy.units.front().id);
}

inline RangeField range_of(const Mover& mover) {
    return RangeSolver{}.solve(mover);
}

inline analysis::GameDump dump_of(const Mover& mover, Turn last_turn = {}) {
    std::vector<analysis::CellMap<analysis::DumpedCell>::Entry> cells;
    RangeSolver{}.solve(mover, {last_turn}).for_each([&](Cell cell, Reach reach) {
        cells.emplace_back(cell, analysis::DumpedCell{reach.cost, reach.may_stop, reach.turn});
    });
    return {analysis::CellMap<analysis::DumpedCell>{cells}};
}

inline bool stops_on(const Mover& mover, Cell cell) {
    const std::optional<Reach> reach = range_of(mover).at(cell);
    return reach && reach->may_stop;
}

inline analysis::Explanation why_of(const Mover& mover, Cell cell) {
    RangeSolver solver;
    return analysis::explain(mover, solver.solve(mover), cell, solver);
}

inline analysis::ThreatMap threat_of(const Snapshot& snapshot, const TeamId& team) {
    RangeSolver solver;
    return analysis::threat_from(solver, snapshot, team).run();
}

inline std::stop_token already_cancelled() {
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

} // namespace rangelab::test
