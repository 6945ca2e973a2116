#include "check_wording.hpp"

#include "obstacles.hpp"
#include "reaching.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_named_in_a_check = 4;

struct Attempt {
    UnitIndex unit;
    Cell target;
};

/// Says who and where, as far as the expectation leaves that open.
std::string subject_of(const io::Expectation& expectation, const UnitId& unit, Cell at) {
    const std::string who = expectation.is_about_group() ? unit.text() : "";
    if (expectation.is_about_cell()) {
        return who.empty() ? "" : who + ": ";
    }
    return fmt::format("{}{}{}: ", who, who.empty() ? "" : " to ", to_string(at));
}

/// The cells on which the route ends each turn but its last.
std::string waits_of(const Route& route) {
    std::vector<std::string> waits;
    for (std::size_t next = 1; next < route.steps.size(); ++next) {
        if (route.steps[next].turn != route.steps[next - 1].turn) {
            waits.push_back(to_string(route.steps[next - 1].cell));
        }
    }
    if (const std::size_t count = waits.size(); count > most_named_in_a_check) {
        waits.resize(most_named_in_a_check);
        waits.push_back(fmt::format("{} more", count - most_named_in_a_check));
    }
    return waits.empty() ? "" : ", by way of " + base::in_prose(waits);
}

/// As the crow flies, and where possible to a cell on which the unit could stand.
std::vector<Attempt> nearest_attempts(const Snapshot& snapshot, std::span<const UnitIndex> units,
                                      const CellSet& cells) {
    constexpr std::size_t most_tried = 12;
    const auto distance = [&](UnitIndex unit, Cell cell) {
        return grid_distance(snapshot.grid(), snapshot.unit(unit).at, cell);
    };
    std::vector<UnitIndex> near{units.begin(), units.end()};
    std::ranges::stable_sort(near, {},
                             [&](UnitIndex unit) { return distance(unit, *cells.begin()); });
    near.resize(std::min(near.size(), most_tried));
    std::vector<Attempt> attempts;
    for (const UnitIndex unit : near) {
        const StepRules rules = snapshot.mover_of(unit).step_rules;
        std::optional<std::tuple<bool, std::int32_t, Cell>> best;
        for (const Cell cell : cells) {
            if (!best || std::get<0>(*best) || distance(unit, cell) < std::get<1>(*best)) {
                const std::tuple rank{!can_stand(rules, cell), distance(unit, cell), cell};
                best = best ? std::min(*best, rank) : rank;
            }
        }
        attempts.push_back({unit, std::get<2>(*best)});
    }
    return attempts;
}

/// The one that arrives first if all are given ever more move.
Attempt closest_attempt(const Snapshot& snapshot, const std::vector<Attempt>& attempts,
                        const CellSet& cells, RangeSolver& solver, const RangeOptions& options) {
    constexpr std::int32_t most_extra = 32; // Points. Beyond that, searches grow long.
    const bool has_choice = attempts.size() > 1 || cells.size() > 1;
    std::optional<std::pair<Turn, std::int64_t>> least;
    Attempt closest = attempts.front();
    for (std::int32_t extra = 1; has_choice && !least && extra <= most_extra; extra *= 2) {
        for (const Attempt& attempt : attempts) {
            const Mover mover =
                with_extra_move(snapshot.mover_of(attempt.unit), Cost::points(extra));
            if (const auto arrival = first_arrival(solver.solve(mover, options), cells)) {
                const std::pair need{arrival->turn, arrival->cost.ticks() - mover.budget().ticks()};
                if (!least || need < *least) {
                    least = need;
                    closest = {attempt.unit, arrival->at};
                }
            }
        }
    }
    return closest;
}

} // namespace

std::string name_some(const std::vector<UnitId>& units) {
    std::string names = units.front().text();
    for (std::size_t at = 1; at < std::min(units.size(), most_named_in_a_check); ++at) {
        names += ", " + units[at].text();
    }
    return units.size() > most_named_in_a_check
               ? fmt::format("{} and {} more", names, units.size() - most_named_in_a_check)
               : names;
}

std::string arrival_sentence(const io::Expectation& expectation, const UnitId& unit,
                             const RangeField& range, const Arrival& arrival) {
    const std::string price =
        subject_of(expectation, unit, arrival.at) + "reachable for " + name_points(arrival.cost);
    return arrival.turn == Turn{} ? price
                                  : fmt::format("{} in turn {}{}", price, arrival.turn.number,
                                                waits_of(*range.route_to(arrival.at)));
}

Outcome nearest_miss(const Snapshot& snapshot, const io::Expectation& expectation,
                     std::span<const UnitIndex> units, const CellSet& cells, RangeSolver& solver,
                     const std::stop_token& cancel) {
    const Attempt attempt = closest_attempt(snapshot, nearest_attempts(snapshot, units, cells),
                                            cells, solver, {expectation.turns, cancel});
    const Mover mover = snapshot.mover_of(attempt.unit);
    Outcome miss{.at = attempt.target, .unit = snapshot.unit(attempt.unit).id};
    miss.found = subject_of(expectation, miss.unit, attempt.target);
    if (const std::optional<Objection> objection = objection_to(mover.step_rules, attempt.target)) {
        miss.found += objection->sentence;
        return miss;
    }
    // With a turn to spare, the explanation tells if that would do.
    const Turn ahead{expectation.turns.number + (expectation.turns == Turn{} ? 0 : 1)};
    miss.found += explain(mover, solver.solve(mover, {ahead, cancel}), attempt.target, solver,
                          cancel, expectation.turns)
                      .sentence;
    return miss;
}

} // namespace rangelab::analysis
