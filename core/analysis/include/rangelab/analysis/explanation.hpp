#pragma once

#include <rangelab/movement/range_solver.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::analysis {

/// Why a mover can or cannot stop on a cell this turn: the first of these that holds.
enum class Reason : std::uint8_t {
    ok,
    void_cell,
    terrain,
    occupied, ///< By a unit, a blocker or a reservation.
    no_stop,
    no_route, ///< No move would be enough.
    budget,
};

constexpr auto names_of(std::type_identity<Reason> /*type*/) {
    return std::to_array<std::string_view>(
        {"ok", "void", "terrain", "occupied", "no_stop", "no_route", "budget"});
}

enum class ChargeKind : std::uint8_t {
    terrain,
    diagonal,
    ally,
    enemy,
    hazard,
    edge,
    link,
    climb,
    toll
};

constexpr auto names_of(std::type_identity<ChargeKind> /*type*/) {
    return std::to_array<std::string_view>(
        {"terrain", "diagonal", "ally", "enemy", "hazard", "edge", "link", "climb", "toll"});
}

/// One line of a bill.
struct Charge {
    ChargeKind kind = ChargeKind::terrain;
    Cost cost{};
    std::string what;   ///< "swamp", "archer (an ally)".
    std::string source; ///< The entry that set the cost: "flier's cost for tag wet".
};

struct BilledStep {
    Cell cell{}; ///< The cell entered.
    std::vector<Charge> charges;
    Cost running{}; ///< The route's cost up to and including this step.
};

/// What to highlight: a cell, or with `from` the side or corner crossed on the way into it.
struct Culprit {
    Cell at{};
    std::optional<Cell> from{};

    friend bool operator==(const Culprit&, const Culprit&) = default;
};

struct Explanation {
    Cell target{};
    Reason reason = Reason::ok;
    std::string sentence;         ///< "2 points short: the cheapest route costs 7".
    std::optional<Cost> short_by; ///< With `budget`: the least extra move that is enough.
    std::optional<Route> route;   ///< The cheapest legal route, affordable or not, if there is one.
    std::vector<BilledStep> bill; ///< The steps of `route`.
    /// Unless `ok`: the cells of `route` or, without one, of the least obstructed way, start first.
    std::vector<Cell> ghost;
    std::vector<Culprit> culprits;

    bool reachable() const { return reason == Reason::ok; }
};

/// `range` is the mover's own. A cell in it costs O(route) and no search; any other takes an A*
/// search, which is long only when a large region has to be ruled out.
Explanation explain(const Mover& mover, const RangeField& range, Cell target, RangeSolver& solver,
                    const std::stop_token& cancel = {});

/// Itemises a legal route within one turn.
std::vector<BilledStep> bill_for(const StepRules& rules, const Route& route);

} // namespace rangelab::analysis
