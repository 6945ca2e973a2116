#include "evidence.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace rangelab::analysis {
namespace {

Cost gap_between(Cost a, Cost b) {
    return std::max(a, b) - std::min(a, b);
}

/// A step that ends the move, or overspends, leaves no points. A game that tracks only one of cost
/// and points left gets the other by subtraction, so that figure is as good as the true one.
bool figure_fits(Cost figure, Cost true_figure, Cost other_figure, Cost budget) {
    return gap_between(figure, true_figure) <= dump_tolerance ||
           gap_between(figure, budget - other_figure) <= dump_tolerance;
}

} // namespace

Evidence::Evidence(GameDump dump, StepRules rules)
    : dump_{std::move(dump)}, rules_{std::move(rules)} {
    for (const auto& [cell, dumped] : dump_.cells) {
        last_turn_ = std::max(last_turn_, dumped.turn);
        extent_ = extent_.united({cell, 1, 1});
        lists_everything_ =
            lists_everything_ || (is_of_range() ? !dumped.may_stop.value_or(true)
                                                : !rules_.ground_cost(cell).is_finite());
    }
}

bool Evidence::mislabels_points_left(const Listing& ours, Cell start) const {
    if (measure() != DumpMeasure::cost || !ours.cells.find(start)->budget.is_finite()) {
        return false;
    }
    if (const DumpedCell* at_start = dump_.cells.find(start)) {
        return *at_start->cost > Cost{} && std::ranges::all_of(dump_.cells, [&](const auto& entry) {
            return entry.first == start || entry.second.turn != Turn{} ||
                   entry.second.cost < at_start->cost;
        });
    }
    double off_as_cost = 0;
    double off_as_left = 0;
    std::size_t shared = 0;
    for (const auto& [cell, dumped] : dump_.cells) {
        if (const ListedCell* listed = ours.cells.find(cell)) {
            off_as_cost += gap_between(*dumped.cost, listed->cost).to_double();
            off_as_left += gap_between(*dumped.cost, listed->left).to_double();
            ++shared;
        }
    }
    // A dump that is mostly of other cells, or of a single one, shows nothing either way.
    return shared > 1 && 2 * shared > dump_.cells.size() && 2 * off_as_left < off_as_cost;
}

void Evidence::read_costs_as_points_left() {
    std::vector<CellMap<DumpedCell>::Entry> cells{dump_.cells.begin(), dump_.cells.end()};
    for (auto& [cell, dumped] : cells) {
        dumped.left = std::exchange(dumped.cost, std::nullopt);
    }
    dump_.cells = CellMap<DumpedCell>{std::move(cells)};
}

bool Evidence::may_leave_out(Cell cell, const ListedCell& ours) const {
    if (!is_of_range()) {
        return !lists_everything_ && !rules_.ground_cost(cell).is_finite();
    }
    return ours.is_start || (!lists_everything_ && !ours.may_stop);
}

std::optional<MismatchKind> Evidence::mismatch_at(Cell cell, const DumpedCell* game,
                                                  const ListedCell* ours) const {
    if (ours == nullptr) {
        return game == nullptr ? std::nullopt : std::optional{MismatchKind::only_game};
    }
    if (game == nullptr) {
        return may_leave_out(cell, *ours) ? std::nullopt : std::optional{MismatchKind::only_ours};
    }
    if (game->count.value_or(ours->count) != ours->count) {
        return MismatchKind::count;
    }
    if (game->turn != ours->turn ||
        (game->cost && !figure_fits(*game->cost, ours->cost, ours->left, ours->budget)) ||
        (game->left && !figure_fits(*game->left, ours->left, ours->cost, ours->budget))) {
        return MismatchKind::cost;
    }
    if (game->may_stop.value_or(ours->may_stop) != ours->may_stop) {
        return MismatchKind::stop;
    }
    return std::nullopt;
}

DumpedCell Evidence::as_dumped(const ListedCell& ours) const {
    if (!is_of_range()) {
        return {.count = ours.count};
    }
    DumpedCell dumped{.may_stop = ours.may_stop, .turn = ours.turn};
    if (measure() == DumpMeasure::left) {
        dumped.left = ours.left;
    } else {
        dumped.cost = ours.cost;
    }
    return dumped;
}

CellMap<Mismatch> Evidence::mismatches_with(const Listing& listing) const {
    std::vector<CellMap<Mismatch>::Entry> mismatches;
    const auto compare = [&](Cell cell, const DumpedCell* game, const ListedCell* ours) {
        if (const auto kind = mismatch_at(cell, game, ours)) {
            mismatches.emplace_back(
                cell, Mismatch{*kind, game != nullptr ? std::optional{*game} : std::nullopt,
                               ours != nullptr ? std::optional{as_dumped(*ours)} : std::nullopt});
        }
    };
    auto dumped = dump_.cells.begin();
    const auto end = dump_.cells.end();
    for (const auto& [cell, ours] : listing.cells) {
        for (; dumped != end && dumped->first < cell; ++dumped) {
            compare(dumped->first, &dumped->second, nullptr);
        }
        compare(cell, dumped != end && dumped->first == cell ? &(dumped++)->second : nullptr,
                &ours);
    }
    for (; dumped != end; ++dumped) {
        compare(dumped->first, &dumped->second, nullptr);
    }
    return CellMap<Mismatch>{std::move(mismatches)};
}

std::int32_t generosity(const Mismatch& mismatch) {
    const auto& [kind, game, ours] = mismatch;
    if (kind == MismatchKind::stop) {
        return 0;
    }
    if (!game || !ours) {
        return ours ? 1 : -1;
    }
    if (game->turn != ours->turn) {
        return ours->turn < game->turn ? 1 : -1;
    }
    const bool ours_is_higher = figure_of(*ours) > figure_of(*game);
    return ours_is_higher == game->cost.has_value() ? -1 : 1;
}

} // namespace rangelab::analysis
