#include <rangelab/analysis/check.hpp>

#include "check_wording.hpp"
#include "obstacles.hpp"

#include <rangelab/analysis/threat.hpp>
#include <rangelab/io/map.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace rangelab::analysis {
namespace {

enum class Wording : std::uint8_t { none, full };

/// Checks expectations under one set of rules, and keeps the searches that they share.
class Examiner {
public:
    Examiner(Snapshot snapshot, Wording wording, RangeSolver& solver, std::stop_token cancel)
        : snapshot_{std::move(snapshot)}, wording_{wording}, solver_{&solver},
          cancel_{std::move(cancel)} {}

    base::Task<Outcome> examine(const io::Expectation& expectation, const Claim& claim) {
        return expectation.kind == io::ExpectationKind::safe ? examine_safety(expectation, claim)
                                                             : examine_reach(expectation, claim);
    }

private:
    base::Task<Outcome> examine_safety(const io::Expectation& expectation, const Claim& claim) {
        if (!threats_.contains(expectation.team)) {
            auto striking = threat_from(*solver_, snapshot_, expectation.team, cancel_);
            ThreatMap found = co_await striking.as_share(0, 1);
            threats_.emplace(expectation.team, std::move(found));
        }
        co_return tell_threat(expectation, claim, threats_.at(expectation.team));
    }

    static Outcome tell_threat(const io::Expectation& expectation, const Claim& claim,
                               const ThreatMap& threat) {
        for (const Cell cell : claim.cells) {
            if (threat.count(cell) > 0) {
                const std::vector<UnitId> units = threat.units(cell);
                const std::string what = expectation.region.empty() ? "it" : to_string(cell);
                return {false, name_some(units) + " can strike " + what, cell, units.front()};
            }
        }
        return {true, "no unit can strike it", *claim.cells.begin()};
    }

    /// One unit settles it: the first that gets there or, if `every` must, the first that does not.
    base::Task<Outcome> examine_reach(const io::Expectation& expectation, const Claim& claim) {
        const bool wanted = expectation.kind == io::ExpectationKind::reach;
        const bool needs_all = wanted && expectation.every;
        std::optional<UnitIndex> arriving;
        for (std::size_t done = 0; done < claim.units.size(); ++done) {
            const UnitIndex unit = claim.units[done];
            const auto arrival = first_arrival(range_of(unit, expectation.turns), claim.cells);
            const bool counts =
                arrival && (!wanted || expectation.cost.value_or(arrival->cost) == arrival->cost);
            if (counts != needs_all) {
                co_return tell_of(expectation, claim, unit, wanted && counts);
            }
            arriving = arrival && !arriving ? unit : arriving;
            co_yield base::share(done + 1, claim.units.size());
        }
        if (arriving) {
            co_return tell_of(expectation, claim, *arriving, needs_all);
        }
        if (wanted) {
            co_return tell_miss(expectation, claim, claim.units);
        }
        co_return tell_kept_out(claim);
    }

    Outcome tell_of(const io::Expectation& expectation, const Claim& claim, UnitIndex unit,
                    bool passed) {
        if (wording_ == Wording::none) {
            return {passed};
        }
        const RangeField range = range_of(unit, expectation.turns);
        const std::optional<Arrival> arrival = first_arrival(range, claim.cells);
        if (!arrival) {
            return tell_miss(expectation, claim, {&unit, 1});
        }
        const UnitId& id = snapshot_.unit(unit).id;
        return {passed, arrival_sentence(expectation, id, range, *arrival), arrival->at, id};
    }

    Outcome tell_miss(const io::Expectation& expectation, const Claim& claim,
                      std::span<const UnitIndex> units) {
        return wording_ == Wording::none
                   ? Outcome{}
                   : nearest_miss(snapshot_, expectation, units, claim.cells, *solver_, cancel_);
    }

    Outcome tell_kept_out(const Claim& claim) const {
        Outcome outcome{true, "out of range", *claim.cells.begin()};
        if (wording_ == Wording::full && claim.units.size() == 1) {
            const Mover mover = snapshot_.mover_of(claim.units[0]);
            outcome.unit = snapshot_.unit(claim.units[0]).id;
            if (const auto objection = objection_to(mover.step_rules, *outcome.at);
                objection && claim.cells.size() == 1) {
                outcome.found = objection->sentence;
            }
        }
        return outcome;
    }

    RangeField range_of(UnitIndex unit, Turn turns) {
        constexpr std::size_t most_cells_kept = 4'000'000;
        if (const auto known = ranges_.find({unit, turns}); known != ranges_.end()) {
            return known->second;
        }
        if (cells_kept_ > most_cells_kept) {
            ranges_.clear();
            cells_kept_ = 0;
        }
        RangeField range = solver_->solve(snapshot_.mover_of(unit), {turns, cancel_});
        cells_kept_ += range.size();
        ranges_.emplace(std::pair{unit, turns}, range);
        return range;
    }

    Snapshot snapshot_;
    Wording wording_;
    RangeSolver* solver_;
    std::stop_token cancel_;
    std::map<std::pair<UnitIndex, Turn>, RangeField> ranges_;
    std::size_t cells_kept_ = 0;
    std::map<TeamId, ThreatMap> threats_;
};

/// Under every variant, a failure says which one it is.
Outcome failure_under(const io::Variant* variant, const Claim& claim, Outcome outcome) {
    if (variant != nullptr) {
        outcome.variant = variant->id;
        if (claim.variants.size() > 1) {
            outcome.found = fmt::format("in {}, {}", variant->id.text(), outcome.found);
        }
    }
    return outcome;
}

base::Task<std::vector<Outcome>> examine_all(Snapshot snapshot, Checklist checklist,
                                             Wording wording, std::stop_token cancel) {
    RangeSolver solver;
    std::map<const io::Variant*, Examiner> examiners;
    std::vector<Outcome> outcomes;
    for (const io::Expectation& expectation : checklist.expectations) {
        const Claim claim = claim_of(snapshot, checklist, expectation);
        const double before = base::share(outcomes.size(), checklist.expectations.size());
        const double after = base::share(outcomes.size() + 1, checklist.expectations.size());
        Outcome& outcome = outcomes.emplace_back();
        if (!claim.complaint.empty()) {
            outcome.found = claim.complaint;
            outcome.at = claim.cells.empty() ? std::nullopt : std::optional{*claim.cells.begin()};
            continue;
        }
        for (const io::Variant* variant : claim.variants) {
            if (!examiners.contains(variant)) {
                examiners.try_emplace(variant, snapshot_under(snapshot, variant), wording, solver,
                                      cancel);
            }
            base::Task<Outcome> examining = examiners.at(variant).examine(expectation, claim);
            Outcome found = co_await examining.as_share(before, after);
            if (!found.passed) {
                outcome = failure_under(variant, claim, std::move(found));
                break;
            }
            if (variant == claim.variants.front()) {
                outcome = std::move(found);
            }
        }
    }
    co_return std::move(outcomes);
}

} // namespace

Checklist checklist_of(const io::Map& map, io::VariantId in_effect) {
    return {map.expectations, map.regions, map.variants, std::move(in_effect)};
}

base::Task<std::vector<Outcome>> check_expectations(Snapshot snapshot, Checklist checklist,
                                                    std::stop_token cancel) {
    return examine_all(std::move(snapshot), std::move(checklist), Wording::full, std::move(cancel));
}

base::Task<std::vector<bool>> verdicts(Snapshot snapshot, Checklist checklist,
                                       std::stop_token cancel) {
    auto examining =
        examine_all(std::move(snapshot), std::move(checklist), Wording::none, std::move(cancel));
    const std::vector<Outcome> outcomes = co_await examining.as_share(0, 1);
    std::vector<bool> passed(outcomes.size());
    std::transform(outcomes.begin(), outcomes.end(), passed.begin(),
                   [](const Outcome& outcome) { return outcome.passed; });
    co_return std::move(passed);
}

} // namespace rangelab::analysis
