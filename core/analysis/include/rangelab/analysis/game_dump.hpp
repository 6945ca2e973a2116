#pragma once

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/board/occupancy.hpp>
#include <rangelab/board/turn.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace rangelab::analysis {

/// What is said about one cell. It has at most one figure: `cost`, `left` or `count`.
struct DumpedCell {
    std::optional<Cost> cost{}; ///< Spent within `turn`.
    std::optional<bool> may_stop{};
    Turn turn{};
    std::optional<Cost> left{};           ///< Of that turn's points.
    std::optional<std::uint32_t> count{}; ///< Of the units that can strike it.

    friend bool operator==(const DumpedCell&, const DumpedCell&) = default;
};

/// Which figure the cells of a dump have.
enum class DumpMeasure : std::uint8_t { none, cost, left, count };

constexpr auto names_of(std::type_identity<DumpMeasure> /*type*/) {
    return std::to_array<std::string_view>({"none", "cost", "left", "count"});
}

DumpMeasure measure_of(const DumpedCell& cell);
/// Its figure as a number, if it has one.
std::optional<Cost> figure_of(const DumpedCell& cell);

enum class DumpKind : std::uint8_t { range, unit_threat, team_threat };

/// A range or a threat as a game computed it. A range may leave out the start and, unless it marks
/// some cell as no place to stop, the cells that can only be crossed. A threat may leave out all of
/// the blocked ground.
struct GameDump {
    CellMap<DumpedCell> cells{}; ///< All of one measure.
    DumpKind kind = DumpKind::range;
    UnitId unit{}; ///< Whose it is, if it says.
    TeamId team{}; ///< The same.

    DumpMeasure measure() const {
        return cells.empty() ? DumpMeasure::none : measure_of(cells.begin()->second);
    }
    /// Whether its figures allow it to be of that kind.
    bool may_be(DumpKind other) const {
        return measure() == DumpMeasure::none ||
               (measure() == DumpMeasure::count) == (other != DumpKind::range);
    }
    /// The unit that it names or, for a team's threat, the team's first. Null if there is none.
    const Unit* owner_in(const Occupancy& occupancy) const;
};

/// Costs this close count as equal, since games print rounded floats.
inline constexpr Cost dump_tolerance = Cost::from_ticks(50);

enum class MismatchKind : std::uint8_t { only_game, only_ours, cost, stop, count };

constexpr auto names_of(std::type_identity<MismatchKind> /*type*/) {
    return std::to_array<std::string_view>({"only_game", "only_ours", "cost", "stop", "count"});
}

struct Mismatch {
    MismatchKind kind = MismatchKind::cost;
    std::optional<DumpedCell> game{};
    std::optional<DumpedCell> ours{}; ///< In the dump's measure, if that has one.
};

/// "2", "0 left in turn 3, no stop", "2 units", "not reached".
std::string describe(const std::optional<DumpedCell>& side, DumpKind kind);

} // namespace rangelab::analysis
