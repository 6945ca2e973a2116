#include "fit/problem.hpp"

#include "reaching.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <set>

namespace rangelab::analysis::fitting {
namespace {

bool obeys_order(const Mover& mover) {
    const Rules& rules = mover.step_rules.rules();
    return rules.stacking != Stacking::max ||
           (mover.body().size == 1 &&
            (mover.body().grid != Grid::square8 || rules.diagonal_round == DiagonalRound::exact));
}

bool strikes_any(const Mover& mover, const RangeField& range, const CellSet& cells) {
    return std::ranges::any_of(mover.all_attacks(), [&](const Attack& attack) {
        const CellRect near = cells.bounds().grown(attack.range.max + mover.body().size);
        const CellSet stops = stopping_cells(range, attack.needs).within(near);
        return !stops.empty() &&
               !struck_cells(mover.step_rules, attack.range, stops).intersection(cells).empty();
    });
}

/// Arrivals are ordered by turn first, so their costs bound the rest only within one turn.
Truth judge_cost(Cost wanted, Turn turns, const Arrival& soonest,
                 const std::optional<Arrival>& latest) {
    const bool in_one_turn = latest && latest->turn == soonest.turn;
    if (((in_one_turn || turns == Turn{}) && soonest.cost > wanted) ||
        (in_one_turn && latest->cost < wanted)) {
        return Truth::no;
    }
    return in_one_turn && soonest.cost == latest->cost ? Truth::yes : Truth::maybe;
}

} // namespace

Problem::Problem(std::vector<Axis> axes, std::stop_token cancel)
    : axes_{std::move(axes)}, cancel_{std::move(cancel)} {}

Box Problem::whole() const {
    Box box;
    box.reserve(axes_.size());
    for (const Axis& axis : axes_) {
        box.push_back({0, axis.last});
    }
    return box;
}

std::vector<ClauseIndex> Problem::clauses() const {
    std::vector<ClauseIndex> all;
    all.reserve(clauses_.size());
    for (std::uint32_t position = 0; position < clauses_.size(); ++position) {
        all.push_back(ClauseIndex{position});
    }
    return all;
}

bool Problem::varies(ClauseIndex index) const {
    return std::ranges::any_of(clause(index).feats, [](Feat* feat) { return !feat->axes.empty(); });
}

void Problem::add_map(std::size_t position, const Snapshot& snapshot, const Checklist& checklist) {
    std::map<const io::Variant*, std::map<ProfileId, Walker*>> walkers;
    for (std::size_t entry = 0; entry < checklist.expectations.size(); ++entry) {
        const io::Expectation& expectation = checklist.expectations[entry];
        const Claim claim = claim_of(snapshot, checklist, expectation);
        if (!claim.complaint.empty()) {
            clauses_.push_back({{position, entry}});
            continue;
        }
        for (const io::Variant* variant : claim.variants) {
            if (!walkers.contains(variant)) {
                walkers[variant] = add_walkers(position, snapshot, variant);
            }
            add_clauses({position, entry}, expectation, claim, walkers[variant]);
        }
    }
}

/// Each axis is set to a mark that no real value can be, and shows wherever it counts: through
/// inheritance, and unless the variant covers it.
std::map<ProfileId, Problem::Walker*> Problem::add_walkers(std::size_t map, const Snapshot& plain,
                                                           const io::Variant* variant) {
    const auto mark_of = [](std::size_t axis) {
        return limits::cost + Cost::from_ticks(static_cast<std::int64_t>(axis) + 1);
    };
    Scenario marked;
    marked.board.terrains = plain.scenario().board.terrains;
    marked.profiles = plain.scenario().profiles;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        if (std::ranges::binary_search(axes_[axis].maps, map)) {
            marked = edits::changed(std::move(marked), setting(axes_[axis].tunable, mark_of(axis)));
        }
    }
    if (variant != nullptr) {
        marked = io::under_variant(std::move(marked), *variant);
    }
    const Snapshot base = snapshot_under(plain, variant);
    std::map<ProfileId, Walker*> walkers;
    for (const Profile& profile : marked.profiles) {
        Walker& walker = walkers_.emplace_back(Walker{base, profile.id});
        walkers[profile.id] = &walker;
        for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
            const TerrainId& terrain = axes_[axis].tunable.terrain;
            if (value_of(marked, {profile.id, terrain}) != mark_of(axis)) {
                continue;
            }
            if (terrain.empty()) {
                walker.move_axis = axis;
            } else {
                walker.cost_axes.push_back(axis);
            }
        }
    }
    return walkers;
}

void Problem::add_clauses(ExpectationPlace source, const io::Expectation& expectation,
                          const Claim& claim, const std::map<ProfileId, Walker*>& walkers) {
    const bool wanted = expectation.kind == io::ExpectationKind::reach;
    const bool strikes = expectation.kind == io::ExpectationKind::safe;
    const Snapshot& snapshot = walkers.begin()->second->base;
    const CellSet& cells = places_.emplace_back(claim.cells);
    for (const UnitIndex unit : claim.units) {
        Feat& feat = feats_.emplace_back(Feat{walkers.at(snapshot.unit(unit).profile), unit, &cells,
                                              strikes, strikes ? Turn{} : expectation.turns,
                                              wanted ? expectation.cost : std::nullopt});
        find_axes(feat);
        if (!wanted || expectation.every || unit == claim.units.front()) {
            clauses_.push_back({.source = source, .denies = !wanted});
        }
        clauses_.back().feats.push_back(&feat);
    }
}

/// A terrain that the unit never enters, even at best, costs it nothing at any price.
void Problem::find_axes(Feat& feat) {
    const Walker& walker = *feat.walker;
    if (!walker.cost_axes.empty()) {
        const Mover mover = mover_at(feat, whole(), Corner::easiest);
        feat.is_ordered = obeys_order(mover);
        feat.axes = walker.cost_axes;
        if (feat.is_ordered && mover.body().size == 1) {
            std::set<const Terrain*> entered;
            solver_.solve(mover, {feat.turns, cancel_}).for_each([&](Cell cell, Reach /*reach*/) {
                entered.insert(walker.base.terrain_at(cell));
            });
            std::erase_if(feat.axes, [&](std::size_t axis) {
                return std::ranges::none_of(entered, [&](const Terrain* terrain) {
                    return terrain != nullptr && terrain->id == axes_[axis].tunable.terrain;
                });
            });
        }
    }
    if (walker.move_axis && !walker.base.unit(feat.unit).move) {
        feat.axes.push_back(*walker.move_axis);
    }
}

std::vector<Notch> Problem::notches(const std::vector<std::size_t>& axes, const Box& box,
                                    Corner corner) const {
    std::vector<Notch> chosen(axes.size());
    std::ranges::transform(axes, chosen.begin(), [&](std::size_t axis) {
        return axes_[axis].tunable.is_move() == (corner == Corner::easiest) ? box[axis].last
                                                                            : box[axis].first;
    });
    return chosen;
}

Mover Problem::mover_at(const Feat& feat, const Box& box, Corner corner) const {
    constexpr std::size_t most_snapshots_kept = 32;
    Walker& walker = *feat.walker;
    const std::vector<Notch> costs = notches(walker.cost_axes, box, corner);
    auto priced = walker.priced.find(costs);
    if (priced == walker.priced.end()) {
        if (walker.priced.size() == most_snapshots_kept) {
            walker.priced.clear();
        }
        const auto reprice = [&](Scenario& tables) {
            Profile& profile = *find_by_id(tables.profiles, walker.profile);
            for (std::size_t position = 0; position < costs.size(); ++position) {
                const Axis& axis = axes_[walker.cost_axes[position]];
                profile.costs[axis.tunable.terrain] = axis.value(costs[position]);
            }
        };
        priced = walker.priced
                     .emplace(costs, costs.empty() ? walker.base : walker.base.with_tables(reprice))
                     .first;
    }
    Mover mover = priced->second.mover_of(feat.unit);
    if (walker.move_axis && !walker.base.unit(feat.unit).move) {
        mover.move = axes_[*walker.move_axis].value(notches({*walker.move_axis}, box, corner)[0]);
    }
    if (feat.strikes) {
        start_fresh_turn(mover);
    }
    return mover;
}

std::optional<Arrival> Problem::attempt(Feat& feat, const Box& box, Corner corner) {
    constexpr std::size_t most_attempts_kept = 1'000'000;
    std::vector<Notch> point = notches(feat.axes, box, corner);
    if (const auto known = feat.known.find(point); known != feat.known.end()) {
        return known->second;
    }
    if (++attempts_kept_ == most_attempts_kept) {
        attempts_kept_ = 0;
        for (Feat& each : feats_) {
            each.known.clear();
        }
    }
    const Mover mover = mover_at(feat, box, corner);
    const RangeField range = solver_.solve(mover, {feat.turns, cancel_});
    std::optional<Arrival> arrival;
    if (!feat.strikes) {
        arrival = first_arrival(range, *feat.cells);
    } else if (strikes_any(mover, range, *feat.cells)) {
        arrival.emplace();
    }
    return feat.known[std::move(point)] = arrival;
}

Truth Problem::judge(Feat& feat, const Box& box) {
    const auto is_open_cost = [&](std::size_t axis) {
        return !axes_[axis].tunable.is_move() && box[axis].first != box[axis].last;
    };
    if (!feat.is_ordered && std::ranges::any_of(feat.axes, is_open_cost)) {
        return Truth::maybe;
    }
    const std::optional<Arrival> soonest = attempt(feat, box, Corner::easiest);
    if (!soonest) {
        return Truth::no;
    }
    const std::optional<Arrival> latest = attempt(feat, box, Corner::hardest);
    if (feat.exact_cost) {
        return judge_cost(*feat.exact_cost, feat.turns, *soonest, latest);
    }
    return latest ? Truth::yes : Truth::maybe;
}

Truth Problem::judge(ClauseIndex index, const Box& box) {
    Truth any = Truth::no;
    for (Feat* feat : clause(index).feats) {
        any = any == Truth::yes ? any : std::max(any, judge(*feat, box));
    }
    if (clause(index).denies && any != Truth::maybe) {
        return any == Truth::yes ? Truth::no : Truth::yes;
    }
    return any;
}

std::size_t Problem::axis_to_split(ClauseIndex index, const Box& box) {
    std::size_t longest = 0;
    Notch length = 0;
    for (Feat* feat : clause(index).feats) {
        if (judge(*feat, box) != Truth::maybe) {
            continue;
        }
        for (const std::size_t axis : feat->axes) {
            if (box[axis].last - box[axis].first > length) {
                length = box[axis].last - box[axis].first;
                longest = axis;
            }
        }
    }
    return longest;
}

} // namespace rangelab::analysis::fitting
