#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::analysis {

enum class LintKind : std::uint8_t {
    illegal_cell,         ///< A unit stands where it could not have stopped.
    odd_entry,            ///< A link into a wall, a cost for a tag that nothing has.
    unaffordable_terrain, ///< Not blocked, yet dearer than a profile's whole move.
    sealed_region,        ///< Open ground that no unit can get to, even with every door open.
    unused_terrain,
    similar_teams, ///< Their ids differ only in letter case or spaces at the ends, yet they are
                   ///< two.
};

constexpr auto names_of(std::type_identity<LintKind> /*type*/) {
    return std::to_array<std::string_view>({"illegal_cell", "odd_entry", "unaffordable_terrain",
                                            "sealed_region", "unused_terrain", "similar_teams"});
}

/// Something legal that the designer probably did not mean.
struct Finding {
    LintKind kind = LintKind::illegal_cell;
    std::string message;
    std::optional<Cell> at{}; ///< A cell that shows it.

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// In the order of `LintKind`. Floods the whole board, once for all units that are stopped by the
/// same things, and again for others only if they might get farther.
base::Task<std::vector<Finding>> lint(Snapshot snapshot);

} // namespace rangelab::analysis
