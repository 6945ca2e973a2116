#include "kernel_rig.hpp"

#include "kernels/window_kernel.hpp"

#include <doctest/doctest.h>

#include <functional>

#ifdef RANGELAB_USES_HIGHWAY
#include <hwy/targets.h>
#endif

namespace rangelab::test {
namespace {

using CellsAndReaches = std::vector<std::tuple<Cell, Reach, bool>>;

CellsAndReaches listed(const RangeField& field) {
    CellsAndReaches cells;
    field.for_each([&](Cell cell, Reach reach) { cells.emplace_back(cell, reach, reach.ended); });
    return cells;
}

bool same_route(const RangeField& a, const RangeField& b, Cell cell) {
    const Route first = a.route_to(cell).value();
    const Route second = b.route_to(cell).value();
    return first == second &&
           std::ranges::equal(first.steps, second.steps, {}, &RouteStep::ended, &RouteStep::ended);
}

auto summary_of(const RangeField& field) {
    const RangeSummary summary = field.summary();
    return std::tuple{summary.dearest, summary.stops, summary.last_turn};
}

/// Tries two columns in three, in every third row.
bool reads_rows_rightly(const RangeField& field) {
    const CellRect area = field.bounds().grown(2);
    std::vector<std::int32_t> columns;
    for (std::int32_t x = area.origin.x; x <= area.last().x; x += x % 3 == 0 ? 2 : 1) {
        columns.push_back(x);
    }
    std::vector<Cost> costs(columns.size());
    for (std::int32_t y = area.origin.y; y <= area.last().y; y += 3) {
        field.read_costs(y, columns, costs);
        if (!std::ranges::equal(costs, columns, {}, {}, [&](std::int32_t x) {
                return field.at({x, y}).value_or(Reach{.cost = Cost::blocked()}).cost;
            })) {
            return false;
        }
    }
    return true;
}

void on_each_instruction_set(const std::function<void()>& check) {
#ifdef RANGELAB_USES_HIGHWAY
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    };
    // Asking the processor again for each query would take longer than the queries.
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    const Restore restore;
    for (const std::int64_t target : targets) {
        const std::string instruction_set = hwy::TargetName(target);
        CAPTURE(instruction_set);
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
#else
    check();
#endif
}

} // namespace

std::string first_difference(const RangeField& expected, const RangeField& actual) {
    const CellsAndReaches cells = listed(expected);
    const CellRect bounds = actual.bounds();
    const std::size_t route_spacing = cells.size() / 4 + 1;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto [cell, reach, ended] = cells[i];
        if (actual.at(cell) != reach || actual.at(cell)->ended != ended ||
            actual.points_left(cell) != expected.points_left(cell) || !bounds.contains(cell)) {
            return "the reach of " + to_string(cell);
        }
        if (actual.predecessor(cell) != expected.predecessor(cell) ||
            (i % route_spacing == 0 && !same_route(actual, expected, cell))) {
            return "the route to " + to_string(cell);
        }
    }
    std::size_t found = 0;
    for (const Cell cell : bounds.grown(1)) {
        found += actual.at(cell) ? 1U : 0U;
    }
    if (found != cells.size() || actual.size() != cells.size() || listed(actual) != cells) {
        return "the list of cells";
    }
    if (summary_of(actual) != summary_of(expected)) {
        return "the summary";
    }
    if (!reads_rows_rightly(actual)) {
        return "a row of costs";
    }
    return actual.start() == expected.start() && actual.budget() == expected.budget()
               ? ""
               : "the start or budget";
}

Answered KernelRig::compare(const Mover& mover, Turn last_turn) {
    Answered answered;
    detail::Plane* const plane = planes_.plane_for(mover);
    if (plane == nullptr) {
        return answered;
    }
    const RangeField expected = general_.solve(mover, {last_turn});
    // Once one result of a kernel has been checked in depth, the others need only equal it.
    const auto check = [&](const std::string& kernel, std::int32_t& answers,
                           const std::shared_ptr<const detail::FieldStore>& store) {
        CAPTURE(kernel);
        if (store && answers == 0) {
            REQUIRE(first_difference(expected, RangeField{store}) == "");
            answers = 1;
        } else if (store) {
            REQUIRE((listed(RangeField{store}) == listed(expected)));
        }
    };
    std::int32_t by_steps = 0;
    on_each_instruction_set([&] {
        if (const auto budget = detail::window_budget(mover, plane->tariff());
            budget && last_turn == Turn{}) {
            check("window", answered.window, detail::solve_in_window(mover, *plane, *budget));
        }
        if (const auto budget = detail::StepKernel::budget_for(mover, plane->tariff(), last_turn)) {
            check("step", by_steps, steps_.solve(mover, *plane, *budget));
        }
        if (last_turn == Turn{}) {
            check("block", answered.block, blocks_.solve(mover, *plane, {}));
        }
    });
    total_by_steps_ += by_steps;
    check("bucket", answered.bucket, buckets_.solve(mover, *plane, {last_turn}));
    total_ = {total_.window + answered.window, total_.block + answered.block,
              total_.bucket + answered.bucket};
    return answered;
}

std::int32_t if_vectors() {
#ifdef RANGELAB_USES_HIGHWAY
    return (hwy::SupportedTargets() & HWY_TARGETS & ~HWY_SCALAR) != 0 ? 1 : 0;
#else
    return 0;
#endif
}

} // namespace rangelab::test
