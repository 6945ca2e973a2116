#include "imagined_game.hpp"

#include "reaching.hpp"
#include "solving_order.hpp"
#include "sound_search.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/base/progress.hpp>
#include <rangelab/board/error.hpp>

#include <unordered_map>
#include <utility>

namespace rangelab::analysis {
namespace {

using ListedCells = std::vector<CellMap<ListedCell>::Entry>;

constexpr std::string_view phantom_prefix = "(phantom) ";

Listing listing_from(const Mover& mover, const RangeField& range) {
    ListedCells cells;
    cells.reserve(range.size());
    const Cost first_budget = mover.budget();
    range.for_each([&](Cell cell, Reach reach) {
        const Cost budget = reach.turn == Turn{} ? first_budget : mover.move;
        const Cost left = reach.ended ? range.points_left(cell) : budget - reach.cost;
        cells.emplace_back(cell, ListedCell{reach.cost, left, budget, reach.turn, reach.may_stop,
                                            cell == mover.start});
    });
    return listing_of(std::move(cells));
}

/// Costs are whole ticks, so one tick turns `<=` into `<`, or `<` into `<=`.
void misjudge_budget(Mover& mover) {
    const bool too_lenient = mover.step_rules.rules().last_step == LastStep::any;
    const auto shifted = [&](Cost points) {
        return too_lenient ? points + Cost::from_ticks(1) : points - Cost::from_ticks(1);
    };
    mover.move = shifted(mover.move);
    if (mover.points) {
        mover.points = shifted(*mover.points);
    }
}

/// The listing after `edit(Cell&, ListedCell&)` on each cell. It keeps its extent.
template <class Edit> Listing edited_listing(const Listing& listing, Edit edit) {
    ListedCells cells{listing.cells.begin(), listing.cells.end()};
    for (auto& [cell, listed] : cells) {
        edit(cell, listed);
    }
    return {CellMap<ListedCell>{std::move(cells)}, listing.extent};
}

CellSet places_to_strike_from(const Listing& range, Cost needs, bool in_passing) {
    std::vector<CellRun> runs;
    for (const auto& [cell, listed] : range.cells) {
        if ((listed.may_stop || in_passing) &&
            (needs == Attack::all_points ? listed.is_start : listed.left >= needs)) {
            append_cell(runs, cell);
        }
    }
    return CellSet{std::move(runs)};
}

} // namespace

std::vector<Mover> movers_behind(DumpKind kind, const Mover& mover) {
    std::vector<Mover> movers{mover};
    if (const Unit* own = mover.step_rules.unit();
        kind == DumpKind::team_threat && own != nullptr) {
        const Snapshot snapshot = mover.step_rules.snapshot();
        const auto is_teammate = [&](const Unit& unit, UnitIndex /*index*/) {
            return unit.team == own->team && unit.id != own->id && !is_phantom(unit);
        };
        for (const UnitIndex index : solving_order(snapshot, is_teammate)) {
            movers.push_back(snapshot.mover_of(index));
        }
    }
    if (kind != DumpKind::range) {
        std::ranges::for_each(movers, start_fresh_turn);
    }
    return movers;
}

Mover with_phantom(const Mover& mover, const Body& body, Relation relation, bool has_zone) {
    const Snapshot snapshot = mover.step_rules.snapshot();
    const Unit* own = mover.step_rules.unit();
    const std::string name = std::string{phantom_prefix} + std::to_string(snapshot.unit_count());
    return mover.carried_to(snapshot.with_unit(
        {.id = UnitId{name},
         .at = body.at,
         .team = relation == Relation::ally && own != nullptr ? own->team : TeamId{name},
         .profile = mover.step_rules.profile().id,
         .zoc = has_zone,
         .size = body.size}));
}

bool is_phantom(const Unit& unit) {
    return unit.id.text().starts_with(phantom_prefix);
}

Listing GamePlayer::search(const ImaginedGame& game, const Mover& mover) {
    if (!game.haste && game.steps == StepFaults{} && game.debt == Debt::forgiven) {
        return listing_from(mover, solve(mover));
    }
    constexpr std::size_t graph_effort = 16; // For each cell, against the solver's kernels.
    StepGraph graph{mover, game.steps};
    Listing listing;
    if (!game.haste) {
        listing = search_soundly(graph, options_.last_turn, game.debt, options_.cancel);
    } else if (game.order.empty()) {
        listing = search_hastily(graph, *game.haste, *evidence_, options_.cancel);
    } else {
        listing = search_hastily(graph, *game.haste, game.order, options_.cancel);
    }
    effort_ += graph_effort * graph.size();
    return listing;
}

Listing GamePlayer::range_of(const ImaginedGame& game, Mover mover) {
    using enum ImaginedGame::Itself;
    if (game.misjudges_budget) {
        misjudge_budget(mover);
    }
    if (game.swaps_start) {
        std::swap(mover.start.x, mover.start.y);
        if (!mover.body().lies_within(mover.step_rules.snapshot().tiles().bounds())) {
            throw Error{"the start is off the board"};
        }
    }
    if (game.itself == ally || game.itself == enemy) {
        mover = with_phantom(mover, mover.body(),
                             game.itself == ally ? Relation::ally : Relation::enemy);
    }
    const ListedCell stuck{.left = mover.budget(), .budget = mover.budget(), .is_start = true};
    Listing range =
        game.itself == wall ? listing_of(ListedCells{{mover.start, stuck}}) : search(game, mover);
    effort_ += range.cells.size();
    if (!game.start_is_taken) {
        return range;
    }
    return edited_listing(range, [](Cell /*cell*/, ListedCell& listed) {
        listed.may_stop = listed.may_stop && !listed.is_start;
    });
}

Listing GamePlayer::threat_of(const ImaginedGame& game) {
    std::unordered_map<Cell, std::uint32_t> counts;
    CellRect walked;
    for (const Mover& mover : movers_behind(evidence_->dump().kind, game.mover)) {
        const Listing range = range_of(game, mover);
        walked = walked.united(range.extent);
        CellSet struck;
        for (const Attack& attack : mover.all_attacks()) {
            struck = struck.united(
                struck_cells(mover.step_rules, attack.range,
                             places_to_strike_from(range, attack.needs, game.strikes_in_passing),
                             options_.cancel));
        }
        for (const Cell cell : struck) {
            ++counts[cell];
        }
        effort_ += struck.size();
    }
    ListedCells cells;
    cells.reserve(counts.size());
    for (const auto& [cell, count] : counts) {
        cells.emplace_back(cell, ListedCell{.count = count});
    }
    Listing threat = listing_of(std::move(cells));
    threat.extent = threat.extent.united(walked);
    return threat;
}

Listing GamePlayer::play(const ImaginedGame& game) {
    base::throw_if_cancelled(options_.cancel);
    effort_ += evidence_->dump().cells.size();
    Listing listing = evidence_->is_of_range() ? range_of(game, game.mover) : threat_of(game);
    if (!game.swaps_result) {
        return listing;
    }
    return edited_listing(listing,
                          [](Cell& cell, ListedCell& /*listed*/) { std::swap(cell.x, cell.y); });
}

} // namespace rangelab::analysis
