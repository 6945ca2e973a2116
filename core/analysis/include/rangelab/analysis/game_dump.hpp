#pragma once

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/analysis/what_if.hpp>
#include <rangelab/base/task.hpp>
#include <rangelab/movement/range_field.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace rangelab::analysis {

/// What a game said about one cell of a range.
struct DumpedCell {
    Cost cost{};
    std::optional<bool> may_stop{};
    Turn turn{};

    friend bool operator==(const DumpedCell&, const DumpedCell&) = default;
};

/// A range as a game computed it. It may leave out the start and, unless it marks some cell as no
/// place to stop, the cells that can only be crossed.
using GameDump = CellMap<DumpedCell>;

/// Costs this close count as equal, since games print rounded floats.
inline constexpr Cost dump_tolerance = Cost::from_ticks(50);

enum class MismatchKind : std::uint8_t { only_game, only_ours, cost, stop };

constexpr auto names_of(std::type_identity<MismatchKind> /*type*/) {
    return std::to_array<std::string_view>({"only_game", "only_ours", "cost", "stop"});
}

struct Mismatch {
    MismatchKind kind = MismatchKind::cost;
    std::optional<DumpedCell> game{};
    std::optional<Reach> ours{};
};

/// A change to the map that brings our range closer to the game's.
struct Suspect {
    Change change;
    std::size_t mismatches_left = 0; ///< 0 if it explains the whole difference.
};

struct DumpDiagnosis {
    CellMap<Mismatch> mismatches;
    /// Every single change found that explains everything or, failing that, the closest few.
    std::vector<Suspect> suspects;
};

CellMap<Mismatch> find_mismatches(const RangeField& ours, const GameDump& dump);

/// Solves the mover's range for as many turns as the dump covers, then tries single changes to the
/// rules, the grid, the move, the size, and the costs, entries and pieces nearby.
base::Task<DumpDiagnosis> diagnose_dump(Mover mover, GameDump dump, std::stop_token cancel = {});

} // namespace rangelab::analysis
