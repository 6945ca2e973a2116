#include <rangelab/analysis/comparison.hpp>

#include <rangelab/base/progress.hpp>
#include <rangelab/movement/detail/snapshot_index.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <tuple>

namespace rangelab::analysis {
namespace {

std::optional<Shift> shift_between(const Reach& before, const Reach& after) {
    if (before.may_stop != after.may_stop) {
        return after.may_stop ? Shift::gained : Shift::lost;
    }
    if (before == after) {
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

} // namespace

RangeDiff compare_ranges(const RangeField& before, const RangeField& after) {
    return compare_present(&before, &after);
}

std::size_t count_stops(const RangeField& range) {
    std::size_t stops = 0;
    range.for_each([&](Cell /*cell*/, Reach reach) { stops += reach.may_stop ? 1 : 0; });
    return stops;
}

std::vector<UnitDiff> compare_units(const Snapshot& before, const Snapshot& after,
                                    const std::stop_token& cancel) {
    RangeSolver solver;
    const auto range_in = [&](const Snapshot& snapshot, const UnitId& unit) {
        return snapshot.detail_index()->find_unit(unit)
                   ? std::optional{solver.solve(snapshot.mover(unit), {.cancel = cancel})}
                   : std::nullopt;
    };
    std::vector<UnitDiff> diffs;
    const auto compare = [&](const UnitId& unit) {
        base::throw_if_cancelled(cancel);
        const std::optional<RangeField> then = range_in(before, unit);
        const std::optional<RangeField> now = range_in(after, unit);
        diffs.push_back({unit, then ? std::optional{count_stops(*then)} : std::nullopt,
                         now ? std::optional{count_stops(*now)} : std::nullopt,
                         compare_present(then ? &*then : nullptr, now ? &*now : nullptr)});
    };
    for (const Unit& unit : after.scenario().occupancy.units) {
        compare(unit.id);
    }
    for (const Unit& unit : before.scenario().occupancy.units) {
        if (!after.detail_index()->find_unit(unit.id)) {
            compare(unit.id);
        }
    }
    return diffs;
}

} // namespace rangelab::analysis
