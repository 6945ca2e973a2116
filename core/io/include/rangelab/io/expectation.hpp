#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/board/turn.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace rangelab::io {

enum class ExpectationKind : std::uint8_t {
    reach,    ///< `unit` can stop on the cell within `turns`, paying `cost` if one is given.
    no_reach, ///< `unit` cannot stop on the cell within `turns`.
    safe,     ///< No unit of `team` can attack the cell.
};

/// For `detail::spell` and `detail::parse`.
constexpr auto names_of(std::type_identity<ExpectationKind> /*type*/) {
    return std::to_array<std::string_view>({"reach", "no_reach", "safe"});
}

/// The most turns that an expectation may look ahead.
inline constexpr Turn expectation_turn_limit{1000};

/// Something that the designer wants to stay true of a map. One whose unit, team or cell is gone is
/// still well formed: it fails when checked.
struct Expectation {
    ExpectationKind kind = ExpectationKind::reach;
    Cell at{};
    UnitId unit{};              ///< `reach` and `no_reach`.
    std::optional<Cost> cost{}; ///< `reach`: exactly this much is spent in the turn that arrives.
    Turn turns{};               ///< `reach` and `no_reach`.
    TeamId team{};              ///< `safe`.
    std::string note{};         ///< Why it matters, in the designer's words.
    Meta meta{};

    friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// "knight can reach 4,2 at cost 3".
std::string describe(const Expectation& expectation);

} // namespace rangelab::io
