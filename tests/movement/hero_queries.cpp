#include "hero_queries.hpp"

namespace rangelab::test {

Unit& hero_unit(Scenario& scenario) {
    return *find_by_id(scenario.occupancy.units, UnitId{"hero"});
}

Mover hero(const Scenario& scenario) {
    return Snapshot{scenario}.mover(UnitId{"hero"});
}

RangeField hero_range(const Scenario& scenario, int turns) {
    return RangeSolver{}.solve(hero(scenario), {.last_turn = {turns}});
}

MoveVerdict hero_move(const Scenario& scenario, const std::vector<Cell>& cells) {
    return validate_move(hero(scenario), cells);
}

std::string drawn_range(const Scenario& scenario, int turns) {
    const RangeField range = hero_range(scenario, turns);
    const CellRect bounds = scenario.board.bounds();
    std::string text;
    for (const Cell cell : bounds) {
        if (cell != bounds.origin) {
            text += cell.x == bounds.origin.x ? " / " : " ";
        }
        const std::optional<Reach> reach = range.at(cell);
        if (!reach) {
            text += '-';
            continue;
        }
        if (reach->turn != Turn{}) {
            text.append("t").append(std::to_string(reach->turn.number)).append(":");
        }
        text.append(reach->may_stop ? "" : "(").append(to_string(reach->cost));
        text.append(reach->may_stop ? "" : ")");
    }
    return text;
}

Edge& add_edge(Scenario& scenario, Cell from, Cell to, Cost cost, const std::string& type) {
    scenario.board.edge_types.push_back({.id = EdgeTypeId{type}, .cost = cost});
    return scenario.board.edges.emplace_back(
        Edge{.from = from, .to = to, .type = EdgeTypeId{type}});
}

void set_heights(Scenario& scenario, const std::vector<Height>& row_by_row) {
    const CellRect bounds = scenario.board.bounds();
    for (const Cell cell : bounds) {
        scenario.board.tiles.set_height(cell, row_by_row.at(bounds.index_of(cell)));
    }
}

} // namespace rangelab::test
