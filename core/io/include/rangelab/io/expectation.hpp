#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/board/turn.hpp>
#include <rangelab/io/named_region.hpp>
#include <rangelab/io/variant.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace rangelab::io {

enum class ExpectationKind : std::uint8_t {
    reach,    ///< The unit, or one of the group, can stop there within `turns`.
    no_reach, ///< The unit, or all of the group, cannot.
    safe,     ///< No unit of `team` can attack any cell of the place.
};

/// For `detail::spell` and `detail::parse`.
constexpr auto names_of(std::type_identity<ExpectationKind> /*type*/) {
    return std::to_array<std::string_view>({"reach", "no_reach", "safe"});
}

/// The most turns that an expectation may look ahead.
inline constexpr Turn expectation_turn_limit{1000};

/// As an expectation's `variant`: the plain rules and each variant in turn.
inline constexpr std::string_view every_variant = "*";

/// Something that the designer wants to stay true of a map. One whose unit, group, region, variant
/// or cell is gone is still well formed: it fails when checked.
struct Expectation {
    ExpectationKind kind = ExpectationKind::reach;
    Cell at{}; ///< Only if `is_about_cell`.
    /// Who moves; empty for the group that `profile` and `team` pick. For `safe`, in place of `at`:
    /// wherever this unit stands.
    UnitId unit{};
    std::optional<Cost> cost{}; ///< `reach`: exactly this much is spent in the turn that arrives.
    Turn turns{};               ///< `reach` and `no_reach`.
    TeamId team{};              ///< The group's, or empty for any. For `safe`, the attackers'.
    std::string note{};         ///< Why it matters, in the designer's words.
    Meta meta{};
    RegionId region{};   ///< In place of `at`, unless it is empty.
    ProfileId profile{}; ///< The group's, or empty for any.
    bool every = false;  ///< `reach`: all of the group must, and not just one.
    VariantId variant{}; ///< Empty for the plain rules; or see `every_variant`.

    bool is_about_cell() const {
        return region.empty() && (kind != ExpectationKind::safe || unit.empty());
    }
    bool is_about_group() const { return kind != ExpectationKind::safe && unit.empty(); }

    friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// "knight can reach 4,2 at cost 3".
std::string describe(const Expectation& expectation);

} // namespace rangelab::io
