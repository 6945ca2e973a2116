#include "theories.hpp"

#include "surroundings.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/edits/reshape.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_phantom_cells = 24;
constexpr std::size_t most_missing_units = 12;
constexpr std::size_t most_orders_for_threat = 24;

/// Terrain and heights in `area` are those that an array read as [x][y] would give.
Mover with_tiles_transposed(const Mover& mover, CellRect area) {
    const Snapshot snapshot = mover.step_rules.snapshot();
    const Tiles& before = snapshot.tiles();
    const Cell origin = before.bounds().origin;
    Tiles after = before;
    for (const Cell cell : area.intersection(before.bounds())) {
        const Cell source{origin.x + cell.y - origin.y, origin.y + cell.x - origin.x};
        after.set_terrain(cell, before.terrain(source));
        after.set_height(cell, before.height(source));
    }
    return mover.carried_to(snapshot.with_tiles(after));
}

Mover without_links(const Mover& mover) {
    Scenario scenario = mover.step_rules.scenario();
    scenario.board.links.clear();
    return mover.carried_to(Snapshot{std::move(scenario)});
}

/// Every profile pays for going down what it pays for going up; `limits` does the same for heights.
Mover with_descent_as_climb(const Mover& mover, bool limits) {
    return mover.carried_to(mover.step_rules.snapshot().with_tables([&](Scenario& tables) {
        const auto mirror = [&](auto& rules) {
            rules.drop_cost = rules.climb_cost;
            if (limits) {
                rules.drop = rules.climb;
            }
        };
        mirror(tables.rules);
        for (Profile& profile : tables.profiles) {
            mirror(profile.rules);
        }
    }));
}

class MistakeLister {
public:
    explicit MistakeLister(const Puzzle& puzzle)
        : puzzle_{puzzle}, mover_{puzzle.witnesses.front().mover}, grid_{mover_.body().grid} {}

    std::vector<std::vector<Theory>> list() && {
        add_budget();
        add_descent();
        add_axes();
        add_self_blocking();
        add_missing_units();
        add_phantoms();
        if (!mover_.step_rules.scenario().board.links.empty()) {
            add(Mistake::links_ignored, "The game ignores links",
                [](ImaginedGame& game) { game.mover = without_links(game.mover); });
        }
        if (!puzzle_.evidence->is_of_range()) {
            add(Mistake::strikes_in_passing,
                "The game lets a unit strike from where it cannot stop",
                [](ImaginedGame& game) { game.strikes_in_passing = true; });
        }
        add_hex_parity();
        if (may_imitate()) {
            add_payments();
            add_debt();
            add_haste();
        }
        std::vector<std::vector<Theory>> lists;
        lists.reserve(forms_.size());
        for (auto& [mistake, forms] : forms_) {
            lists.push_back(std::move(forms));
        }
        return lists;
    }

private:
    void add(Mistake mistake, std::string wording, std::function<void(ImaginedGame&)> assume) {
        forms_[mistake].push_back({{std::move(wording), std::nullopt, mistake}, std::move(assume)});
    }

    template <class Test> bool some_rules(Test test) const {
        return std::ranges::any_of(puzzle_.witnesses, [&](const Witness& witness) {
            return test(witness.mover.step_rules.rules());
        });
    }
    bool some_mismatch(std::int32_t leaning) const {
        return std::ranges::any_of(puzzle_.mismatches, [&](const auto& entry) {
            return generosity(entry.second) == leaning;
        });
    }
    bool may_imitate() const {
        return puzzle_.evidence->dump().cells.size() <= largest_imitated_range &&
               puzzle_.witnesses.front().range.size() <= largest_imitated_range;
    }

    void add_budget() {
        add(Mistake::strict_budget,
            mover_.step_rules.rules().last_step == LastStep::any
                ? "The game lets a unit with 0 points step: <= where < is meant"
                : "The game does not let a unit spend its last point: < where <= is meant",
            [](ImaginedGame& game) { game.misjudges_budget = true; });
    }

    void add_descent() {
        if (!some_rules([](const Rules& rules) {
                return rules.climb_cost != Cost{} || rules.climb.is_limited();
            })) {
            return;
        }
        for (const bool limits : {false, true}) {
            add(Mistake::descent_charged,
                limits ? "The game treats going down as going up"
                       : "The game charges for going down as for going up",
                [=](ImaginedGame& game) {
                    game.mover = with_descent_as_climb(game.mover, limits);
                });
        }
    }

    void add_axes() {
        const auto add_swap = [&](const char* wording, bool start, bool result) {
            add(Mistake::axes_swapped, wording, [=](ImaginedGame& game) {
                game.swaps_start = start;
                game.swaps_result = result;
            });
        };
        add_swap("The game swaps x and y in its result", false, true);
        if (puzzle_.area.area() <= 4 * largest_imitated_range) {
            add(Mistake::axes_swapped, "The game swaps x and y when it reads the terrain",
                [area = puzzle_.area.grown(mover_.body().size + 1)](ImaginedGame& game) {
                    game.mover = with_tiles_transposed(game.mover, area);
                });
        }
        add_swap("The game swaps x and y when it reads the map", true, true);
        add_swap("The game swaps x and y in the start", true, false);
    }

    void add_hex_parity() {
        if (!is_hex(grid_)) {
            return;
        }
        const Grid other = edits::with_other_parity(grid_);
        add(Mistake::hex_parity,
            "The game has the wrong hex parity: its neighbours are those of " +
                detail::in_quotes(edits::plain_name(other)),
            theory_of(edits::SetGrid{other}).assume);
        if (!may_imitate()) {
            return;
        }
        using enum StepFaults::WrongParity;
        const char* lines =
            grid_ == Grid::hex_odd_r || grid_ == Grid::hex_even_r ? "rows" : "columns";
        for (const auto& [where, name] :
             {std::pair{negative_odd, "negative"}, {odd, "odd"}, {even, "even"}}) {
            add(Mistake::hex_parity,
                fmt::format("The game has the wrong hex parity in {} {}", name, lines),
                [wrong = where](ImaginedGame& game) { game.steps.wrong_parity = wrong; });
        }
    }

    void add_self_blocking() {
        using enum ImaginedGame::Itself;
        for (const auto& [taken_for, wording] :
             {std::pair{absent, "The game takes the unit's own cell for occupied"},
              {wall, "The game lets the unit block its own way"},
              {ally, "The game takes the unit's own body for an ally"},
              {enemy, "The game takes the unit's own body for an enemy"}}) {
            for (const bool start_is_taken : {true, false}) {
                add(Mistake::self_blocking, wording,
                    [start_is_taken, itself = taken_for](ImaginedGame& game) {
                        game.itself = itself;
                        game.start_is_taken = start_is_taken;
                    });
            }
        }
    }

    /// Sorts things by the distance of `cell_of(thing)` from the focus, and keeps the nearest.
    template <class T, class CellOf>
    void keep_nearest(std::vector<T>& things, std::size_t most, CellOf cell_of) const {
        std::ranges::stable_sort(things, {}, [&](const T& thing) {
            return grid_distance(grid_, puzzle_.focus, cell_of(thing));
        });
        things.resize(std::min(things.size(), most));
    }

    void add_missing_units() {
        const Snapshot snapshot = mover_.step_rules.snapshot();
        const Surroundings near{mover_.step_rules, puzzle_.witnesses.front().range};
        std::vector<UnitIndex> units{near.units.begin(), near.units.end()};
        keep_nearest(units, most_missing_units,
                     [&](UnitIndex index) { return snapshot.unit(index).at; });
        for (const UnitIndex index : units) {
            const Unit& unit = snapshot.unit(index);
            add(Mistake::stale_occupant,
                fmt::format("The game does not know that {} is on {}", unit.id.text(),
                            to_string(unit.at)),
                theory_of(edits::RemoveUnit{unit.id}).assume);
        }
    }

    /// A unit that the map lacks stands where the two part ways, or a zone or a strike from there.
    std::vector<Cell> phantom_cells() const {
        const Evidence& evidence = *puzzle_.evidence;
        const std::int32_t reach = 1 + mover_.body().size + (evidence.is_of_range() ? 0 : 2);
        std::vector<Cell> cells;
        for (const Cell cell : CellRect{puzzle_.focus, 1, 1}.grown(reach)) {
            const DumpedCell* dumped = evidence.dump().cells.find(cell);
            const bool is_free =
                evidence.is_of_range() && dumped != nullptr && dumped->may_stop.value_or(true);
            if ((!is_free || cell == puzzle_.focus) && cell != mover_.start &&
                mover_.step_rules.ground_cost(cell).is_finite()) {
                cells.push_back(cell);
            }
        }
        keep_nearest(cells, most_phantom_cells, std::identity{});
        return cells;
    }

    void add_phantoms() {
        if (!some_mismatch(1) && !some_mismatch(0)) {
            return;
        }
        const bool has_zones = mover_.step_rules.rules().zoc != ZoneOfControl::none;
        for (const Cell cell : phantom_cells()) {
            const auto add_phantom = [&](const char* who, Relation relation, bool has_zone) {
                add(Mistake::stale_occupant,
                    fmt::format("The game still has {} on {}", who, to_string(cell)),
                    [=, body = Body{grid_, cell}](ImaginedGame& game) {
                        game.mover = with_phantom(game.mover, body, relation, has_zone);
                    });
            };
            add_phantom("a unit", Relation::enemy, false);
            add_phantom("an ally", Relation::ally, false);
            if (has_zones) {
                add_phantom("an enemy", Relation::enemy, true);
            }
        }
    }

    void add_payments() {
        using enum StepFaults::Payment;
        add(Mistake::pays_for_cell_left, "The game pays for the cell that it leaves",
            [](ImaginedGame& game) { game.steps.payment = left; });
        add(Mistake::pays_for_cell_left,
            "The game pays for the cell that it leaves, and so steps onto blocked ground",
            [](ImaginedGame& game) { game.steps.payment = left_unchecked; });
        if (grid_ == Grid::square8 &&
            some_rules([](const Rules& rules) { return rules.diagonal.alternates(); })) {
            add(Mistake::dear_diagonal_multiplied,
                "The game multiplies the dear diagonal by the terrain's cost",
                [](ImaginedGame& game) { game.steps.multiplies_dear_diagonal = true; });
        }
    }

    void add_debt() {
        const Turn last_turn = puzzle_.evidence->last_turn();
        if (last_turn == Turn{} || mover_.step_rules.rules().last_step == LastStep::afford) {
            return;
        }
        const std::string wording = "The game carries overspending into later turns as a debt";
        for (const Debt debt : {Debt::shown, Debt::hidden, Debt::capped}) {
            add(Mistake::debt_carried,
                debt == Debt::capped ? fmt::format("{}, and counts no further than turn {}",
                                                   wording, last_turn.number)
                                     : wording,
                [=](ImaginedGame& game) { game.debt = debt; });
        }
    }

    void add_haste(Mistake mistake, const char* wording, Haste::Frontier frontier) {
        // A threat does not show the order of the search, so the likeliest are tried one by one.
        std::vector<NeighbourOrder> orders(1);
        if (!puzzle_.evidence->is_of_range()) {
            orders = usual_orders(grid_);
            orders.resize(most_orders_for_threat);
        }
        for (const bool marks_unaffordable : {false, true}) {
            for (const NeighbourOrder& order : orders) {
                add(mistake, wording, [=](ImaginedGame& game) {
                    game.haste = Haste{frontier, marks_unaffordable};
                    game.order = order;
                });
            }
        }
    }

    void add_haste() {
        if (some_mismatch(-1)) {
            return; // Such a search finds only true routes, so it never does better than ours.
        }
        using enum Haste::Frontier;
        const char* first_visit = "The game takes the first visit to a cell as final";
        const char* depth_first = "The game searches depth first with a visited set";
        add_haste(Mistake::first_visit_final, first_visit, queue);
        add_haste(Mistake::first_visit_final, first_visit, heap);
        add_haste(Mistake::depth_first, depth_first, recursion);
        add_haste(Mistake::depth_first, depth_first, stack);
    }

    const Puzzle& puzzle_;
    const Mover& mover_;
    Grid grid_;
    std::map<Mistake, std::vector<Theory>> forms_;
};

} // namespace

Theory theory_of(const Change& change) {
    return {{describe(change), change},
            [change](ImaginedGame& game) { game.mover = with_change(game.mover, change); }};
}

std::vector<std::vector<Theory>> mistakes_for(const Puzzle& puzzle) {
    return MistakeLister{puzzle}.list();
}

} // namespace rangelab::analysis
