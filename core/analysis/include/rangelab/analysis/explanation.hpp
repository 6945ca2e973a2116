#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::analysis {

/// Why a mover can or cannot stop on a cell: the first of these that holds.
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
    toll,
    drop,
    ending, ///< Costs nothing: the step ends the move.
};

constexpr auto names_of(std::type_identity<ChargeKind> /*type*/) {
    return std::to_array<std::string_view>({"terrain", "diagonal", "ally", "enemy", "hazard",
                                            "edge", "link", "climb", "toll", "drop", "ending"});
}

/// One line of a bill.
struct Charge {
    ChargeKind kind = ChargeKind::terrain;
    Cost cost{};
    std::string what;           ///< "swamp", "archer (an ally)".
    std::string source;         ///< The entry that set the cost: "flier's cost for tag wet".
    std::string plain_source{}; ///< The same, with a rule named as the editor names it.
};

struct BilledStep {
    Cell cell{}; ///< The cell entered.
    std::vector<Charge> charges;
    Cost running{}; ///< Spent within `turn`, up to and including this step.
    Turn turn{};
};

/// What to highlight: a cell, or with `from` the side or corner crossed on the way into it.
struct Culprit {
    Cell at{};
    std::optional<Cell> from{};

    friend bool operator==(const Culprit&, const Culprit&) = default;
};

struct Ruling {
    Reason reason = Reason::ok;
    std::string sentence{};         ///< "2 points short: the cheapest route costs 7".
    std::optional<Cost> short_by{}; ///< With `budget`: the least extra move that is enough.
    std::vector<Culprit> culprits{};

    bool reachable() const { return reason == Reason::ok; }
};

struct Explanation : Ruling {
    Cell target{};
    Turn within{};
    /// The cheapest legal route, affordable or not, if there is one. Over several turns, the one
    /// that `short_by` allows.
    std::optional<Route> route{};
    std::vector<BilledStep> bill{}; ///< The steps of `route`.
    /// Unless `ok`: the cells of `route` or, without one, of the least obstructed way, start first.
    std::vector<Cell> ghost{};
};

/// `range` is the mover's own, for at least `within` turns. A cell in it costs O(route) and no
/// search; any other takes an A* search, which is long only when a large region has to be ruled
/// out. Over several turns, `short_by` takes some twenty searches.
Explanation explain(const Mover& mover, const RangeField& range, Cell target, RangeSolver& solver,
                    const std::stop_token& cancel = {}, Turn within = {});

/// This turn's ruling on every cell of the board, row by row, from a few searches for them all. Of
/// equally obstructed ways it may name another than `explain` does, and for `budget` it blames
/// nothing.
base::Task<std::vector<Ruling>> explain_board(Mover mover, std::stop_token cancel = {});

/// Itemises a legal route.
std::vector<BilledStep> bill_for(const StepRules& rules, const Route& route);

} // namespace rangelab::analysis
