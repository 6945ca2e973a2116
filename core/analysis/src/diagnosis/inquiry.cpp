#include "inquiry.hpp"

#include "bisect.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_witnesses = 4;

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

Dial move_dial(const Mover& mover) {
    return {mover.points.value_or(mover.move), Cost{}, limits::cost,
            [&mover](Cost move) { return budget_change(mover, move); }};
}

Cost ceiling_for(const Evidence& evidence, const std::vector<Witness>& witnesses) {
    // With no costs to go by, the game's move may be well above ours.
    const std::int64_t leeway = evidence.measure() == DumpMeasure::cost ? 1 : 3;
    Cost dearest;
    for (const auto& [mover, range] : witnesses) {
        const Cost own = std::max(mover.move, mover.budget());
        dearest =
            std::max(dearest, (own.is_finite() ? own : range.summary().dearest).times(leeway));
    }
    for (const auto& [cell, dumped] : evidence.dump().cells) {
        dearest = std::max(dearest, figure_of(dumped).value_or(Cost{}) + witnesses[0].mover.spent);
    }
    return std::min(dearest + Cost::points(1), limits::cost);
}

/// Above 0 if our side is on the whole more generous than the game's.
std::int64_t balance_of(const CellMap<Mismatch>& mismatches) {
    std::int64_t balance = 0;
    for (const auto& [cell, mismatch] : mismatches) {
        balance += generosity(mismatch);
    }
    return balance;
}

/// When the search that gets there first does so.
std::pair<Turn, std::int64_t> moment_of(const Mismatch& mismatch) {
    std::pair earliest{Turn{std::numeric_limits<std::int32_t>::max()}, std::int64_t{0}};
    for (const std::optional<DumpedCell>& side : {mismatch.game, mismatch.ours}) {
        if (side) {
            const std::int64_t ticks =
                side->left ? -side->left->ticks() : side->cost.value_or(Cost::unlimited()).ticks();
            earliest = std::min(earliest, std::pair{side->turn, ticks});
        }
    }
    return earliest;
}

} // namespace

Inquiry::Inquiry(const Mover& mover, const Evidence& evidence, GamePlayer& player, CellRect area)
    : mover_{&mover}, player_{&player}, ground_{mover, area},
      puzzle_{.evidence = &evidence, .area = area} {}

ImaginedGame Inquiry::imagine(const Mover& mover, const Theory* theory) const {
    ImaginedGame game{mover};
    if (granted_) {
        granted_->assume(game);
    }
    if (theory != nullptr) {
        theory->assume(game);
    }
    return game;
}

CellMap<Mismatch> Inquiry::mismatches_with(const Theory* theory) {
    return puzzle_.evidence->mismatches_with(
        ground_.attempt([&](const Mover& mover) { return player_->play(imagine(mover, theory)); },
                        [](const Listing& listing) { return listing.extent; }));
}

std::int32_t Inquiry::distance_from_start(Cell cell) const {
    const Body body = puzzle_.witnesses.front().mover.body();
    return grid_distance(body.grid, body.at, cell);
}

void Inquiry::find_witnesses() {
    std::vector<Mover> movers =
        movers_behind(puzzle_.evidence->dump().kind, imagine(*mover_, nullptr).mover);
    std::vector<std::pair<std::int32_t, std::size_t>> by_distance;
    for (const Mover& mover : movers) {
        const Body body = mover.body();
        std::int32_t nearest = std::numeric_limits<std::int32_t>::max();
        for (const auto& [cell, mismatch] : puzzle_.mismatches) {
            nearest = std::min(nearest, grid_distance(body.grid, body.at, cell));
        }
        by_distance.emplace_back(nearest, by_distance.size());
    }
    std::ranges::sort(by_distance);
    by_distance.resize(std::min(by_distance.size(), most_witnesses));
    puzzle_.witnesses.clear();
    for (const auto& [distance, position] : by_distance) {
        puzzle_.witnesses.push_back({movers[position], player_->solve(movers[position])});
    }
}

void Inquiry::grant(std::optional<Theory> granted) {
    granted_ = std::move(granted);
    puzzle_.mismatches = mismatches_with(nullptr);
    find_witnesses();
    ceiling_ = ceiling_for(*puzzle_.evidence, puzzle_.witnesses);
    const auto earliest = std::ranges::min_element(puzzle_.mismatches, {}, [&](const auto& entry) {
        return std::pair{moment_of(entry.second), distance_from_start(entry.first)};
    });
    puzzle_.focus = earliest == puzzle_.mismatches.end() ? mover_->start : earliest->first;
}

std::optional<Trial> Inquiry::try_theory(const Theory& theory) {
    CellMap<Mismatch> left;
    try {
        left = mismatches_with(&theory);
    } catch (const Error&) {
        return std::nullopt;
    }
    Trial trial{.theory = theory, .mismatches_left = left.size(), .question = question_};
    for (const auto& [cell, mismatch] : left) {
        trial.weight_left += std::ldexp(1.0, -2 * std::min(distance_from_start(cell), 256));
    }
    std::tuple<std::int32_t, Turn, std::int64_t> nearest;
    for (const auto& [cell, mismatch] : puzzle_.mismatches) {
        const auto [turn, ticks] = moment_of(mismatch);
        const std::tuple place{distance_from_start(cell), turn, ticks};
        if ((!trial.proof || place < nearest) && left.find(cell) == nullptr) {
            nearest = place;
            trial.proof = cell;
        }
    }
    return trial;
}

bool Inquiry::note(const Theory& theory) {
    std::optional<Trial> trial = try_theory(theory);
    if (!trial || !trial->proof) {
        return false;
    }
    trials_.push_back(std::move(*trial));
    return trials_.back().mismatches_left == 0;
}

std::vector<Cost> Inquiry::likely_values(const Dial& dial, std::int32_t sense) {
    const auto balance_at = [&](std::int64_t ticks) {
        const Theory theory = theory_of(dial.set(Cost::from_ticks(ticks)));
        return sense * balance_of(mismatches_with(&theory));
    };
    const std::int64_t lowest = dial.lowest.ticks();
    const std::int64_t highest = std::max(lowest, std::min(ceiling_, dial.highest).ticks());
    const std::int64_t at_lowest = balance_at(lowest);
    const std::int64_t at_highest = balance_at(highest);
    if (at_lowest == at_highest && dial.current.is_finite()) {
        return {}; // It is a charge for something that is not there.
    }
    const auto is_balanced = [&](std::int64_t ticks) { return balance_at(ticks) <= 0; };
    const std::int64_t balanced = first_where(at_highest > 0 ? highest : lowest,
                                              at_lowest > 0 ? highest : lowest, is_balanced);
    std::vector<Cost> values;
    const auto add = [&](std::int64_t ticks) {
        const Cost value = Cost::from_ticks(std::clamp(ticks, lowest, dial.highest.ticks()));
        if (value != dial.current && std::ranges::count(values, value) == 0) {
            values.push_back(value);
        }
    };
    for (const std::int64_t notch : {10'000, 5'000, 2'500, 1'000, 100, 10, 1}) {
        add((balanced + notch - 1) / notch * notch);
    }
    if (!dial.current.is_finite()) {
        return values;
    }
    // A second cause upsets the balance. The value may still be a point off, or be as far off as
    // the first mismatch is.
    add(dial.current.ticks() - Cost::ticks_per_point);
    add(dial.current.ticks() + Cost::ticks_per_point);
    const auto& [kind, game, ours] = *puzzle_.mismatches.find(puzzle_.focus);
    if (kind == MismatchKind::cost && game->turn == ours->turn && figure_of(*ours)->is_finite()) {
        const std::int64_t above_ours = figure_of(*game)->ticks() - figure_of(*ours)->ticks();
        add(dial.current.ticks() + sense * (game->left ? -above_ours : above_ours));
    }
    return values;
}

void Inquiry::turn(const Dial& dial, std::int32_t sense) {
    for (const Cost value : likely_values(dial, sense)) {
        if (note(theory_of(dial.set(value)))) {
            return;
        }
    }
}

void Inquiry::question(const Lever& lever) {
    ++question_;
    bool fits = false;
    for (const Change& change : lever.settings) {
        fits = note(theory_of(change)) || fits;
    }
    // Several settings are values on the dial, which would only find one of them again.
    if (lever.dial && (!fits || lever.settings.size() == 1)) {
        turn(*lever.dial, 1);
    }
}

std::vector<Lever> Inquiry::levers() const {
    std::vector<Lever> levers;
    for (const auto& [mover, range] : puzzle_.witnesses) {
        for (Lever& lever : levers_around(mover, range, puzzle_.focus, LeverAim::alter)) {
            const auto is_same = [&](const Lever& known) {
                return known.settings == lever.settings &&
                       known.dial.has_value() == lever.dial.has_value() &&
                       (!lever.dial ||
                        known.dial->set(lever.dial->lowest) == lever.dial->set(lever.dial->lowest));
            };
            if (std::ranges::none_of(levers, is_same)) {
                levers.push_back(std::move(lever));
            }
        }
    }
    const Mover& nearest = puzzle_.witnesses.front().mover;
    levers.push_back(grid_lever(nearest));
    if (!puzzle_.evidence->is_of_range()) {
        const bool sight = nearest.step_rules.rules().line_of_sight;
        levers.push_back({{rule_change(nearest, "line_of_sight", detail::spell(!sight))}});
    }
    return levers;
}

base::Task<std::vector<Trial>> Inquiry::try_everything() {
    trials_.clear();
    const std::vector<Lever> changes = levers();
    const std::vector<std::vector<Theory>> mistakes = mistakes_for(puzzle_);
    const std::size_t total = puzzle_.witnesses.size() + changes.size() + mistakes.size();
    question_ = 0;
    for (const Witness& witness : puzzle_.witnesses) {
        co_yield base::share(question_++, total);
        turn(move_dial(witness.mover), -1);
    }
    for (const Lever& lever : changes) {
        co_yield base::share(question_, total);
        question(lever);
    }
    for (const std::vector<Theory>& forms : mistakes) {
        ++question_;
        for (std::size_t form = 0; form < forms.size() && !note(forms[form]); ++form) {
            co_yield base::share(question_, total);
        }
    }
    co_return std::move(trials_);
}

} // namespace rangelab::analysis
