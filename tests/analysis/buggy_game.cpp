#include "buggy_game.hpp"

#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace rangelab::test {
namespace {

using analysis::Mistake;

constexpr int toy_side = 9;

/// Points are counted in halves, since a diagonal may cost one and a half.
struct ToyLevel {
    Grid grid = Grid::square4;
    std::map<Cell, char> ground; ///< As in `sketch`.
    std::map<Cell, int> heights;
    std::map<Cell, char> units; ///< 'A' or 'E'.
    std::map<Cell, Cell> stairs;
    Cell start;
    int move = 0;
    int climb = 0;
    int turns = 1;
    bool alternates = false;
    bool may_overspend = false;
    bool zones = false;
    std::vector<std::size_t> order; ///< Of the neighbours.
    int form_of_mistake = 0;
    Cell stale_cell;
};

Grid toy_grid(Mistake mistake, Dice& dice) {
    const Grid hexes =
        dice.one_of({Grid::hex_odd_r, Grid::hex_even_r, Grid::hex_odd_q, Grid::hex_even_q});
    if (mistake == Mistake::dear_diagonal_multiplied) {
        return Grid::square8;
    }
    return mistake == Mistake::hex_parity ? hexes
                                          : dice.one_of({Grid::square4, Grid::square8, hexes});
}

ToyLevel toy_level(Mistake mistake, std::uint64_t seed) {
    Dice dice{seed};
    ToyLevel level;
    level.grid = toy_grid(mistake, dice);
    const CellRect board{{}, toy_side, toy_side};
    const bool hilly = dice.percent(25) || mistake == Mistake::descent_charged;
    for (const Cell cell : board) {
        level.ground[cell] = dice.pick(std::string{"........fff~~#"});
        level.heights[cell] = hilly ? dice.one_of({0, 0, 1, 1, 2}) : 0;
    }
    level.start = dice.cell_in(board.grown(-2));
    for (int unit = 0; unit < 6; ++unit) {
        const Cell cell = dice.cell_in(board);
        level.units[cell] = dice.one_of({'A', 'E'});
        level.ground[cell] = '.';
    }
    level.units.erase(level.start);
    level.ground[level.start] = '.';
    const CellRect near = CellRect{level.start, 1, 1}.grown(2);
    const int stairs = mistake == Mistake::links_ignored ? 3 : dice.one_of({0, 0, 0, 1});
    for (int made = 0; made < stairs; ++made) {
        const Cell from = dice.cell_in(near);
        level.stairs[from] = dice.cell_in(board);
    }
    std::erase_if(level.stairs, [](const auto& stair) { return stair.first == stair.second; });
    level.climb = hilly ? 2 : 0;
    level.alternates = dice.percent(30) || mistake == Mistake::dear_diagonal_multiplied;
    level.zones = dice.percent(30);
    level.may_overspend = mistake == Mistake::debt_carried;
    level.turns = level.may_overspend ? 3 : 1;
    level.move = 2 * (level.may_overspend ? dice.between(1, 3) : dice.between(4, 7));
    const std::size_t square_directions = level.grid == Grid::square4 ? 4 : 8;
    while (level.order.size() < (is_hex(level.grid) ? 6 : square_directions)) {
        const auto place = static_cast<std::ptrdiff_t>(dice.below(level.order.size() + 1));
        level.order.insert(level.order.begin() + place, level.order.size());
    }
    level.form_of_mistake = dice.between(0, 2);
    level.stale_cell = dice.cell_in(near);
    return level;
}

Scenario toy_scenario(const ToyLevel& level) {
    std::vector<std::string> rows(toy_side);
    for (const auto& [cell, ground] : level.ground) {
        const char mark = level.units.contains(cell) ? level.units.at(cell) : ground;
        rows[static_cast<std::size_t>(cell.y)] += cell == level.start ? 'S' : mark;
    }
    Scenario scenario = sketch(rows, level.move / 2, level.grid);
    for (const auto& [cell, height] : level.heights) {
        scenario.board.tiles.set_height(cell, Height{static_cast<std::int16_t>(height)});
    }
    for (const auto& [from, to] : level.stairs) {
        scenario.board.links.push_back({.from = from, .to = to});
    }
    Rules& rules = scenario.rules;
    rules.corners = Corners::always;
    rules.climb_cost = Cost::points(level.climb / 2);
    rules.diagonal = level.alternates ? Diagonal::alternate() : rules.diagonal;
    rules.last_step = level.may_overspend ? LastStep::any : LastStep::afford;
    rules.zoc = level.zones ? ZoneOfControl::stop : ZoneOfControl::none;
    return scenario;
}

class ToyGame {
public:
    ToyGame(ToyLevel level, std::optional<Mistake> mistake)
        : level_{std::move(level)}, mistake_{mistake} {
        if (has(Mistake::stale_occupant)) {
            forget_to_update_a_unit();
        }
        if (has(Mistake::self_blocking, 1)) {
            level_.units[level_.start] = 'A';
        } else if (has(Mistake::self_blocking, 2)) {
            level_.units[level_.start] = 'E';
        }
    }

    analysis::GameDump dump(DumpForm form) {
        search();
        std::vector<analysis::CellMap<analysis::DumpedCell>::Entry> cells;
        for (const auto& [cell, walker] : best_) {
            const bool may_stop = !level_.units.contains(cell);
            const bool is_listed = cell == level_.start ? form == DumpForm::points_left : may_stop;
            if (form != DumpForm::everything && !is_listed) {
                continue;
            }
            analysis::DumpedCell dumped{.turn = Turn{walker.turn}};
            if (form == DumpForm::points_left) {
                const int left = is_halted(walker) ? 0 : std::max(0, level_.move - walker.spent);
                dumped.left = Cost::from_ticks(std::int64_t{5000} * left);
            } else if (form != DumpForm::cells) {
                dumped.cost = Cost::from_ticks(std::int64_t{5000} * walker.spent);
                dumped.may_stop = may_stop;
            }
            cells.emplace_back(has(Mistake::axes_swapped, 0) ? Cell{cell.y, cell.x} : cell, dumped);
        }
        return {analysis::CellMap<analysis::DumpedCell>{std::move(cells)}};
    }

private:
    struct Walker {
        Cell cell;
        int turn = 1;
        int spent = 0;
        bool dear_next = false;
        bool has_stepped = false; ///< In this turn.
    };

    bool has(Mistake mistake) const { return mistake_ == mistake; }
    bool has(Mistake mistake, int form) const {
        return has(mistake) && level_.form_of_mistake == form;
    }

    /// A dead unit is left behind, or one that has moved is still where it was.
    void forget_to_update_a_unit() {
        char kind = level_.form_of_mistake == 0 ? 'A' : 'E';
        if (level_.form_of_mistake == 2) {
            kind = level_.units.begin()->second;
            level_.units.erase(level_.units.begin());
        }
        if (level_.stale_cell != level_.start) {
            level_.units.emplace(level_.stale_cell, kind);
        }
    }

    std::vector<Cell> around(Cell cell) const {
        std::vector<Cell> offsets{{0, -1}, {1, 0},  {0, 1},  {-1, 0},
                                  {1, 1},  {1, -1}, {-1, 1}, {-1, -1}};
        const bool in_rows = level_.grid == Grid::hex_odd_r || level_.grid == Grid::hex_even_r;
        if (is_hex(level_.grid)) {
            const bool shifts_odd =
                level_.grid == Grid::hex_odd_r || level_.grid == Grid::hex_odd_q;
            const bool is_odd = ((in_rows ? cell.y : cell.x) % 2 == 1) != has(Mistake::hex_parity);
            const int lean = is_odd == shifts_odd ? 1 : 0;
            offsets = {{1, 0}, {lean, 1}, {lean - 1, 1}, {-1, 0}, {lean - 1, -1}, {lean, -1}};
        }
        std::vector<Cell> cells;
        for (const std::size_t direction : level_.order) {
            const auto [along, across] = offsets[direction];
            cells.push_back(is_hex(level_.grid) && !in_rows
                                ? Cell{cell.x + across, cell.y + along}
                                : Cell{cell.x + along, cell.y + across});
        }
        return cells;
    }

    Cell in_arrays(Cell cell) const {
        return has(Mistake::axes_swapped) && level_.form_of_mistake > 0 ? Cell{cell.y, cell.x}
                                                                        : cell;
    }
    /// 0 for a wall.
    int cost_of(Cell cell) const {
        return 2 * static_cast<int>(std::string{"#.f~"}.find(level_.ground.at(in_arrays(cell))));
    }
    bool holds_enemy(Cell cell) const {
        return level_.units.contains(cell) && level_.units.at(cell) == 'E';
    }
    bool is_halted(const Walker& walker) const {
        return walker.has_stepped && level_.zones &&
               std::ranges::any_of(around(walker.cell),
                                   [&](Cell next) { return holds_enemy(next); });
    }

    Walker stepped(const Walker& from, Cell to, bool by_stairs) const {
        Walker next{to, from.turn, from.spent, from.dear_next, true};
        const int terrain = cost_of(has(Mistake::pays_for_cell_left) ? from.cell : to);
        next.spent += terrain;
        if (by_stairs) {
            return next;
        }
        const int rise = level_.heights.at(in_arrays(to)) - level_.heights.at(in_arrays(from.cell));
        next.spent +=
            level_.climb * (has(Mistake::descent_charged) ? std::abs(rise) : std::max(rise, 0));
        if (level_.grid != Grid::square8 || to.x == from.cell.x || to.y == from.cell.y) {
            return next;
        }
        if (!level_.alternates) {
            next.spent += terrain / 2;
        } else if (std::exchange(next.dear_next, !next.dear_next)) {
            next.spent += has(Mistake::dear_diagonal_multiplied) ? terrain : 2;
        }
        return next;
    }

    std::vector<Walker> steps_from(const Walker& from) const {
        std::vector<Walker> steps;
        const auto try_step = [&](Cell to, bool by_stairs) {
            if (!level_.ground.contains(to) || cost_of(to) == 0 || holds_enemy(to)) {
                return;
            }
            const Walker next = stepped(from, to, by_stairs);
            const bool fits =
                has(Mistake::strict_budget) ? next.spent < level_.move : next.spent <= level_.move;
            if (level_.may_overspend ? from.spent < level_.move : fits) {
                steps.push_back(next);
            }
        };
        if (is_halted(from)) {
            return steps;
        }
        for (const Cell to : around(from.cell)) {
            try_step(to, false);
        }
        if (level_.stairs.contains(from.cell) && !has(Mistake::links_ignored)) {
            try_step(level_.stairs.at(from.cell), true);
        }
        return steps;
    }

    void search() {
        if (has(Mistake::self_blocking, 0)) {
            return; // The start is solid, so the pathfinder gives up at once.
        }
        if (has(Mistake::depth_first) && level_.form_of_mistake > 0) {
            flood({level_.start});
        } else if (has(Mistake::depth_first) || has(Mistake::first_visit_final)) {
            visit_each_once();
        } else {
            relax_until_stable();
        }
    }

    void flood(const Walker& walker) {
        if (best_.emplace(walker.cell, walker).second) {
            for (const Walker& next : steps_from(walker)) {
                flood(next);
            }
        }
    }

    void visit_each_once() {
        std::deque<Walker> open{{level_.start}};
        best_.emplace(level_.start, open.front());
        while (!open.empty()) {
            auto chosen = has(Mistake::depth_first) ? open.end() - 1 : open.begin();
            if (has(Mistake::first_visit_final, 2)) {
                chosen = std::ranges::min_element(open, {}, [](const Walker& walker) {
                    return std::tuple{walker.spent, walker.cell.x, walker.cell.y};
                });
            }
            const Walker walker = *chosen;
            open.erase(chosen);
            for (const Walker& next : steps_from(walker)) {
                if (best_.emplace(next.cell, next).second) {
                    open.push_back(next);
                }
            }
        }
    }

    void relax_until_stable() {
        std::map<std::tuple<Cell, int, bool, bool>, int> least;
        for (std::deque<Walker> open{{level_.start}}; !open.empty(); open.pop_front()) {
            const Walker walker = open.front();
            const auto [known, is_new] = least.try_emplace(
                {walker.cell, walker.turn, walker.dear_next, walker.has_stepped}, walker.spent);
            if (walker.turn > level_.turns || (!is_new && known->second <= walker.spent)) {
                continue;
            }
            known->second = walker.spent;
            Walker& best = best_.try_emplace(walker.cell, walker).first->second;
            if (std::tie(walker.turn, walker.spent) < std::tie(best.turn, best.spent)) {
                best = walker;
            }
            for (const Walker& next : steps_from(walker)) {
                open.push_back(next);
            }
            if (!level_.units.contains(walker.cell)) {
                const int owed = has(Mistake::debt_carried) ? walker.spent - level_.move : 0;
                open.push_back({walker.cell, walker.turn + 1, std::max(owed, 0)});
            }
        }
    }

    ToyLevel level_;
    std::optional<Mistake> mistake_;
    std::map<Cell, Walker> best_;
};

} // namespace

BuggyRun run_buggy_game(Mistake mistake, std::uint64_t seed, DumpForm form) {
    const ToyLevel level = toy_level(mistake, seed);
    return {toy_scenario(level), ToyGame{level, std::nullopt}.dump(form),
            ToyGame{level, mistake}.dump(form)};
}

} // namespace rangelab::test
