#pragma once

#include "support/random_scenario.hpp"

#include <rangelab/board/scenario.hpp>

/// The seeded boards that the benchmarks run on. All have their origin at 0,0.
namespace rangelab::bench {

inline constexpr TerrainIndex wall_terrain = terrain_index(3);

/// 15% walls; the rest costs 1, 2 or 3 evenly.
Scenario mixed_ground(std::int32_t side, test::Dice& dice);
/// Every cell costs 1.
Scenario open_ground(std::int32_t side);
/// One-cell corridors with exactly one way between any two cells, costing 1, 2 or 3.
Scenario maze(std::int32_t side, test::Dice& dice);

/// Adds units "u0", "u1"... on distinct open cells, taking the teams in turn.
void add_units(Scenario& scenario, std::size_t count, const std::vector<TeamId>& teams,
               test::Dice& dice);
/// Adds zones of control, edges, links, hills and fractional costs to mixed ground.
void add_every_rule(Scenario& scenario, test::Dice& dice);
/// The same ground and units at the same coordinates, amid walls on a board of `side` cells.
Scenario walled_in(const Scenario& scenario, std::int32_t side);

Cell open_cell(const Scenario& scenario, test::Dice& dice);

inline std::vector<TeamId> two_teams() {
    return {TeamId{"blue"}, TeamId{"red"}};
}

} // namespace rangelab::bench
