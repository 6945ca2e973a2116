#pragma once

#include <rangelab/board/error.hpp>
#include <rangelab/board/grid.hpp>
#include <rangelab/board/occupancy.hpp>
#include <rangelab/board/rules.hpp>

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

/// How values are spelled in map files, on the command line and in messages.
namespace rangelab::detail {

/// An enum's names, in the order of its values. Another module adds an overload for its own enum.
constexpr auto names_of(std::type_identity<Grid> /*type*/) {
    return std::to_array<std::string_view>(
        {"square4", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"});
}
constexpr auto names_of(std::type_identity<Passage> /*type*/) {
    return std::to_array<std::string_view>({"share", "pass", "block"});
}
constexpr auto names_of(std::type_identity<Corners> /*type*/) {
    return std::to_array<std::string_view>({"never", "one", "always"});
}
constexpr auto names_of(std::type_identity<ZoneOfControl> /*type*/) {
    return std::to_array<std::string_view>({"none", "stop", "no_slip", "toll", "same_enemy"});
}
constexpr auto names_of(std::type_identity<LastStep> /*type*/) {
    return std::to_array<std::string_view>({"afford", "any", "first"});
}
constexpr auto names_of(std::type_identity<DiagonalRound> /*type*/) {
    return std::to_array<std::string_view>({"exact", "down"});
}
constexpr auto names_of(std::type_identity<Stacking> /*type*/) {
    return std::to_array<std::string_view>({"add", "max"});
}
constexpr auto names_of(std::type_identity<Allegiance> /*type*/) {
    return std::to_array<std::string_view>({"ally", "enemy"});
}
constexpr auto names_of(std::type_identity<ObjectKind> /*type*/) {
    return std::to_array<std::string_view>({"blocker", "door", "hazard", "reservation"});
}

/// User text for a message: in double quotes, and cut short if it is very long.
std::string in_quotes(std::string_view text);
/// The position of `text` in `names`. Throws an `Error` that lists them if it is not there.
std::size_t position_among(std::span<const std::string_view> names, std::string_view text);
/// The candidate fewest edits away from `text`, ignoring ASCII case; empty if there are none.
std::string_view nearest_name(std::span<const std::string_view> candidates, std::string_view text);

template <class Enum>
    requires std::is_enum_v<Enum>
std::string spell(Enum value) {
    return std::string{names_of(std::type_identity<Enum>{})[static_cast<std::size_t>(value)]};
}
std::string spell(Cost cost);
std::string spell(bool flag);
std::string spell(Diagonal diagonal); ///< "1.5" or "alternate".
std::string spell(LevelLimit limit);  ///< "2" or "any".
std::string spell(Color color);       ///< "#a3c585".

/// The inverse of `spell`. Throws an `Error` that says what was expected.
template <class T> T parse(std::string_view text) {
    return static_cast<T>(position_among(names_of(std::type_identity<T>{}), text));
}
template <> Cost parse<Cost>(std::string_view text);
template <> bool parse<bool>(std::string_view text);
template <> Diagonal parse<Diagonal>(std::string_view text);
template <> LevelLimit parse<LevelLimit>(std::string_view text);
template <> Color parse<Color>(std::string_view text);
template <> Cell parse<Cell>(std::string_view text); ///< "3,-4".

} // namespace rangelab::detail
