#include <rangelab/analysis/game_dump.hpp>

#include "bisect.hpp"
#include "levers.hpp"
#include "trial_ground.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <algorithm>
#include <tuple>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_partial_suspects = 3;

bool about_equal(Cost a, Cost b) {
    return std::max(a, b) - std::min(a, b) <= dump_tolerance;
}

/// A game that counts the points left may put the whole `budget` on a step that ends the move.
std::optional<MismatchKind> mismatch_between(const DumpedCell& game, const Reach& ours,
                                             Cost budget) {
    const bool took_the_rest = ours.ended && ours.turn == Turn{} && about_equal(game.cost, budget);
    if (game.turn != ours.turn || !(about_equal(game.cost, ours.cost) || took_the_rest)) {
        return MismatchKind::cost;
    }
    if (game.may_stop.value_or(ours.may_stop) != ours.may_stop) {
        return MismatchKind::stop;
    }
    return std::nullopt;
}

/// Above 0 if our range is on the whole more generous than the game's, below 0 if it is meaner.
std::int64_t generosity(const CellMap<Mismatch>& mismatches) {
    std::int64_t balance = 0;
    for (const auto& [cell, mismatch] : mismatches) {
        const auto& [kind, game, ours] = mismatch;
        if (kind != MismatchKind::stop) {
            const bool ours_cheaper = !game || (ours && std::tie(ours->turn, ours->cost) <
                                                            std::tie(game->turn, game->cost));
            balance += ours_cheaper ? 1 : -1;
        }
    }
    return balance;
}

Turn last_turn_of(const GameDump& dump) {
    Turn last;
    for (const auto& [cell, dumped] : dump) {
        last = std::max(last, dumped.turn);
    }
    return last;
}

CellRect extent_of_range(const RangeField& range) {
    CellRect extent;
    range.for_each([&](Cell cell, Reach /*reach*/) { extent = extent.united({cell, 1, 1}); });
    return extent;
}

class DumpDetective {
public:
    DumpDetective(const Mover& mover, const GameDump& dump, const std::stop_token& cancel)
        : mover_{&mover}, dump_{&dump}, options_{last_turn_of(dump), cancel},
          range_{solver_.solve(mover, options_)}, ground_{mover, extent_of_range(range_)} {
        Cost dearest = mover.move.is_finite() ? std::max(mover.move, mover.budget()) : Cost{};
        for (const auto& [cell, dumped] : dump) {
            dearest = std::max(dearest, dumped.cost + mover.spent);
        }
        ceiling_ = std::min(dearest + Cost::points(1), limits::cost);
    }

    const RangeField& range() const { return range_; }

    /// The lever's setting that leaves the fewest mismatches, the likelier of equals.
    std::optional<Suspect> question(const Lever& lever) {
        std::vector<Change> settings = lever.settings;
        if (lever.dial) {
            add_round_values(settings, *lever.dial, 1);
        }
        return best_of(settings);
    }

    std::optional<Suspect> question_move() {
        std::vector<Change> settings;
        add_round_values(settings,
                         {mover_->points.value_or(mover_->move), Cost{}, limits::cost,
                          [&](Cost move) { return budget_change(*mover_, move); }},
                         -1);
        return best_of(settings);
    }

private:
    CellMap<Mismatch> mismatches_with(const Change& change) {
        base::throw_if_cancelled(options_.cancel);
        const auto solve = [&](const Mover& changed) { return solver_.solve(changed, options_); };
        return find_mismatches(ground_.attempt(change, solve, extent_of_range), *dump_);
    }

    /// Finds where the two ranges balance, and lists the round numbers from there, roundest first.
    /// `sense` is 1 if turning the dial up shrinks the range, and -1 if it widens it.
    void add_round_values(std::vector<Change>& settings, const Dial& dial, std::int64_t sense) {
        const std::int64_t balanced = first_where(
            dial.lowest.ticks(), std::min(ceiling_, dial.highest).ticks(), [&](std::int64_t ticks) {
                return sense * generosity(mismatches_with(dial.set(Cost::from_ticks(ticks)))) <= 0;
            });
        for (const std::int64_t notch : {10'000, 5'000, 2'500, 1'000, 100, 10, 1}) {
            Change change = dial.set(Cost::from_ticks((balanced + notch - 1) / notch * notch));
            if (std::ranges::find(settings, change) == settings.end()) {
                settings.push_back(std::move(change));
            }
        }
    }

    std::optional<Suspect> best_of(const std::vector<Change>& settings) {
        std::optional<Suspect> best;
        for (const Change& change : settings) {
            const std::size_t left = mismatches_with(change).size();
            if (!best || left < best->mismatches_left) {
                best = Suspect{change, left};
            }
        }
        return best;
    }

    const Mover* mover_;
    const GameDump* dump_;
    RangeOptions options_;
    Cost ceiling_; ///< No price or move above this makes a difference to the dumped cells.
    RangeSolver solver_;
    RangeField range_;
    TrialGround ground_;
};

/// Edges lie between neighbours and bodies change shape, so not every grid fits every map.
bool fits_grid(const Mover& mover, Grid grid) {
    const Snapshot snapshot = mover.step_rules.snapshot();
    const Scenario& scenario = snapshot.scenario();
    const auto stays_on_board = [&](const Body& body) {
        return Body{grid, body.at, body.size}.lies_within(scenario.board.bounds());
    };
    for (std::uint32_t unit = 0; unit < scenario.occupancy.units.size(); ++unit) {
        if (!stays_on_board(snapshot.body(UnitIndex{unit}))) {
            return false;
        }
    }
    return stays_on_board(mover.body()) &&
           std::ranges::all_of(scenario.board.edges, [&](const Edge& edge) {
               return share_side(grid, edge.from, edge.to);
           });
}

Lever grid_lever(const Mover& mover) {
    Lever lever;
    for (const std::string_view name : detail::names_of(std::type_identity<Grid>{})) {
        const auto grid = detail::parse<Grid>(name);
        if (grid != mover.body().grid && fits_grid(mover, grid)) {
            lever.settings.emplace_back(edits::SetGrid{grid});
        }
    }
    return lever;
}

/// Where the two searches first part ways.
Cell earliest_mismatch(const CellMap<Mismatch>& mismatches) {
    return std::ranges::min_element(mismatches, {},
                                    [](const auto& entry) {
                                        const auto& [kind, game, ours] = entry.second;
                                        return game ? std::pair{game->turn, game->cost}
                                                    : std::pair{ours->turn, ours->cost};
                                    })
        ->first;
}

} // namespace

CellMap<Mismatch> find_mismatches(const RangeField& ours, const GameDump& dump) {
    std::vector<CellMap<Mismatch>::Entry> mismatches;
    bool lists_crossings = false;
    for (const auto& [cell, game] : dump) {
        lists_crossings = lists_crossings || !game.may_stop.value_or(true);
        const std::optional<Reach> reach = ours.at(cell);
        if (const auto kind =
                reach ? mismatch_between(game, *reach, ours.budget()) : MismatchKind::only_game) {
            mismatches.emplace_back(cell, Mismatch{*kind, game, reach});
        }
    }
    ours.for_each([&](Cell cell, Reach reach) {
        if ((reach.may_stop || lists_crossings) && cell != ours.start() &&
            dump.find(cell) == nullptr) {
            mismatches.emplace_back(cell, Mismatch{MismatchKind::only_ours, std::nullopt, reach});
        }
    });
    return CellMap<Mismatch>{std::move(mismatches)};
}

base::Task<DumpDiagnosis> diagnose_dump(Mover mover, GameDump dump, std::stop_token cancel) {
    DumpDetective detective{mover, dump, cancel};
    const RangeField& range = detective.range();
    DumpDiagnosis diagnosis{find_mismatches(range, dump), {}};
    if (diagnosis.mismatches.empty()) {
        co_return std::move(diagnosis);
    }

    std::vector<Suspect>& suspects = diagnosis.suspects;
    const auto consider = [&](std::optional<Suspect> suspect) {
        if (suspect && suspect->mismatches_left < diagnosis.mismatches.size()) {
            suspects.push_back(std::move(*suspect));
        }
    };
    consider(detective.question_move());
    std::vector<Lever> levers =
        levers_around(mover, range, earliest_mismatch(diagnosis.mismatches), LeverAim::alter);
    levers.push_back(grid_lever(mover));
    for (std::size_t position = 0; position < levers.size(); ++position) {
        co_yield base::share(position, levers.size());
        consider(detective.question(levers[position]));
    }

    // A game is likelier to differ in a rule than in where a piece stands.
    std::ranges::stable_sort(suspects, {}, [](const Suspect& suspect) {
        return std::pair{suspect.mismatches_left,
                         !std::holds_alternative<edits::SetRule>(suspect.change)};
    });
    const auto complete = static_cast<std::size_t>(
        std::ranges::count(suspects, std::size_t{0}, &Suspect::mismatches_left));
    suspects.resize(complete > 0 ? complete : std::min(suspects.size(), most_partial_suspects));
    co_return std::move(diagnosis);
}

} // namespace rangelab::analysis
