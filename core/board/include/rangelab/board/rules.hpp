#pragma once

#include <rangelab/board/cost.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

namespace rangelab {

/// What an occupant allows on its cell, from the most lenient to the strictest.
enum class Passage : std::uint8_t {
    share, ///< Cross or stop.
    pass,  ///< Cross but do not stop.
    block, ///< No entry.
};

/// When a diagonal step may cut past the two cells that flank it.
enum class Corners : std::uint8_t {
    never,  ///< Both flanks must be open.
    one,    ///< One flank must be open.
    always, ///< One flank must be free of edges; terrain and blockers do not matter.
};

/// What the cells next to an enemy do.
enum class ZoneOfControl : std::uint8_t {
    none,
    stop,       ///< Entering the zone ends the turn's move.
    no_slip,    ///< No step from zone to zone.
    toll,       ///< A step out of a zone cell adds `Rules::zoc_cost`.
    same_enemy, ///< A step from one enemy's zone into that same enemy's zone ends the move.
};

enum class LastStep : std::uint8_t {
    afford, ///< The total must stay within the budget.
    any,    ///< Any points left buy one more step.
    first,  ///< As `afford`, but a unit that has points and has spent none may always take a step.
};

enum class DiagonalRound : std::uint8_t {
    exact,
    down, ///< To whole points, though not below the straight price.
};

/// How the costs of the occupants and hazards on a cell combine.
enum class Stacking : std::uint8_t {
    add,
    max, ///< Only the dearest counts, less what the terrain's straight price is above 1.
};

/// The price of a diagonal step on `Grid::square8`.
class Diagonal {
public:
    /// Terrain cost × `factor`, rounded half up to four places. Valid from 1 to 2.
    static constexpr Diagonal scaled(Cost factor) { return {factor, false}; }
    /// 5-10-5: factor 1, and every second diagonal of a turn costs 1 more.
    static constexpr Diagonal alternate() { return {Cost::points(1), true}; }

    constexpr Cost factor() const { return factor_; }
    constexpr bool alternates() const { return alternates_; }
    /// A terrain cost (at most `limits::cost`, or blocked) times the factor.
    constexpr Cost scale(Cost terrain) const {
        constexpr std::int64_t one = Cost::ticks_per_point;
        return terrain.is_finite()
                   ? Cost::from_ticks((terrain.ticks() * factor_.ticks() + one / 2) / one)
                   : terrain;
    }

    friend constexpr bool operator==(Diagonal, Diagonal) = default;

private:
    constexpr Diagonal(Cost factor, bool alternates) : factor_{factor}, alternates_{alternates} {}

    Cost factor_;
    bool alternates_;
};

/// The most levels that one step may climb or drop.
struct LevelLimit {
    std::int32_t levels = std::numeric_limits<std::int32_t>::max();

    constexpr bool is_limited() const { return *this != LevelLimit{}; }

    friend constexpr bool operator==(LevelLimit, LevelLimit) = default;
};

/// A complete set of movement rules. The defaults are those of the map file.
struct Rules {
    Passage ally = Passage::pass;
    Passage enemy = Passage::block;
    Passage blocker = Passage::block;
    Cost ally_cost{};                 ///< Added for each ally on the cell entered.
    Cost enemy_cost{};                ///< Added for each enemy on the cell entered.
    Cost void_cost = Cost::blocked(); ///< To enter a cell with no tile. Above 0.
    Diagonal diagonal = Diagonal::scaled(Cost::from_ticks(15'000));
    Corners corners = Corners::never;
    ZoneOfControl zoc = ZoneOfControl::none;
    Cost zoc_cost = Cost::points(1);
    bool zoc_ally_lifts = false; ///< A cell that holds an ally is not in the zone.
    LevelLimit climb{};
    LevelLimit drop{};
    Cost climb_cost{}; ///< Added for each level up.
    LastStep last_step = LastStep::afford;
    bool line_of_sight = false; ///< Attacks need a clear line.
    Cost drop_cost{};           ///< Added for each level down.
    DiagonalRound diagonal_round = DiagonalRound::exact;
    Stacking stacking = Stacking::add;

    /// What a diagonal step pays where a straight one pays `straight`, 5-10-5's extra point aside.
    constexpr Cost diagonal_price(Cost straight) const {
        if (diagonal_round == DiagonalRound::exact || !straight.is_finite()) {
            return diagonal.scale(straight);
        }
        constexpr std::int64_t one = Cost::ticks_per_point;
        const std::int64_t points = straight.ticks() * diagonal.factor().ticks() / (one * one);
        return std::max(straight, Cost::from_ticks(points * one));
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Some rules, to lay over a complete set.
struct RuleOverrides {
    std::optional<Passage> ally{};
    std::optional<Passage> enemy{};
    std::optional<Passage> blocker{};
    std::optional<Cost> ally_cost{};
    std::optional<Cost> enemy_cost{};
    std::optional<Cost> void_cost{};
    std::optional<Diagonal> diagonal{};
    std::optional<Corners> corners{};
    std::optional<ZoneOfControl> zoc{};
    std::optional<Cost> zoc_cost{};
    std::optional<bool> zoc_ally_lifts{};
    std::optional<LevelLimit> climb{};
    std::optional<LevelLimit> drop{};
    std::optional<Cost> climb_cost{};
    std::optional<LastStep> last_step{};
    std::optional<bool> line_of_sight{};
    std::optional<Cost> drop_cost{};
    std::optional<DiagonalRound> diagonal_round{};
    std::optional<Stacking> stacking{};

    friend bool operator==(const RuleOverrides&, const RuleOverrides&) = default;
};

Rules overridden(Rules rules, const RuleOverrides& overrides);

} // namespace rangelab
