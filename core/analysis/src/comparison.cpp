#include <rangelab/analysis/comparison.hpp>

#include "solving_order.hpp"

#include <rangelab/movement/range_solver.hpp>

#include <tuple>

namespace rangelab::analysis {
namespace {

std::optional<Shift> shift_between(const Reach& before, const Reach& after) {
    if (before.may_stop != after.may_stop) {
        return after.may_stop ? Shift::gained : Shift::lost;
    }
    if (before.turn == after.turn && before.cost == after.cost) {
        return std::nullopt;
    }
    return std::tie(after.turn, after.cost) < std::tie(before.turn, before.cost) ? Shift::cheaper
                                                                                 : Shift::dearer;
}

/// Null stands for a unit that is not there.
RangeDiff compare_present(const RangeField* before, const RangeField* after) {
    std::vector<CellMap<CellShift>::Entry> cells;
    if (after != nullptr) {
        after->for_each([&](Cell cell, Reach now) {
            const std::optional<Reach> then = before == nullptr ? std::nullopt : before->at(cell);
            if (const auto shift = then ? shift_between(*then, now) : Shift::gained) {
                cells.emplace_back(cell, CellShift{*shift, then, now});
            }
        });
    }
    if (before != nullptr) {
        before->for_each([&](Cell cell, Reach then) {
            if (after == nullptr || !after->at(cell)) {
                cells.emplace_back(cell, CellShift{Shift::lost, then, std::nullopt});
            }
        });
    }
    const auto count = [&](Shift shift) {
        return static_cast<std::size_t>(
            std::ranges::count(cells, shift, [](const auto& entry) { return entry.second.shift; }));
    };
    const ShiftCounts counts{count(Shift::gained), count(Shift::lost), count(Shift::cheaper),
                             count(Shift::dearer)};
    return {CellMap<CellShift>{std::move(cells)}, counts};
}

struct ComparedSide {
    Snapshot snapshot;
    std::stop_token cancel;
    RangeSolver solver{};

    std::optional<RangeField> range_of(const UnitId& id) {
        const std::optional<UnitIndex> unit = snapshot.find_unit(id);
        return unit ? std::optional{solver.solve(snapshot.mover_of(*unit), {.cancel = cancel})}
                    : std::nullopt;
    }
};

UnitDiff compare_unit(const UnitId& unit, ComparedSide& before, ComparedSide& after) {
    const std::optional<RangeField> then = before.range_of(unit);
    const std::optional<RangeField> now = after.range_of(unit);
    return {unit, then ? std::optional{count_stops(*then)} : std::nullopt,
            now ? std::optional{count_stops(*now)} : std::nullopt,
            compare_present(then ? &*then : nullptr, now ? &*now : nullptr)};
}

} // namespace

RangeDiff compare_ranges(const RangeField& before, const RangeField& after) {
    return compare_present(&before, &after);
}

std::size_t count_stops(const RangeField& range) {
    return range.summary().stops;
}

base::Task<std::vector<UnitDiff>> compare_units(Snapshot before, Snapshot after,
                                                std::stop_token cancel) {
    const std::vector<UnitIndex> present =
        solving_order(after, [](const Unit& /*unit*/, UnitIndex /*index*/) { return true; });
    std::vector<UnitDiff> diffs(present.size());
    // A solver keeps the ground of one snapshot compiled, so each side has its own.
    ComparedSide then{before, cancel};
    ComparedSide now{after, cancel};
    for (std::size_t done = 0; done < present.size(); ++done) {
        diffs[position_of(present[done])] = compare_unit(after.unit(present[done]).id, then, now);
        co_yield base::share(done, present.size());
    }
    for (const Unit& unit : before.scenario().occupancy.units) {
        if (!after.find_unit(unit.id)) {
            diffs.push_back(compare_unit(unit.id, then, now));
            co_yield 1.0;
        }
    }
    co_return std::move(diffs);
}

} // namespace rangelab::analysis
