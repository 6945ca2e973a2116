#pragma once

#include <rangelab/board/grid.hpp>
#include <rangelab/edits/change.hpp>
#include <rangelab/io/rulebook.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What a designer reads for rules and grids. The words that are typed, in files and on the
/// command line, are in `board/detail/spelling.hpp`.
namespace rangelab::edits {

struct RuleChoice {
    std::string_view value; ///< As in the map file.
    std::string_view label;
};

struct RuleInfo {
    /// What, besides one of the choices, the rule can be.
    enum class Number : std::uint8_t { never, cost, entry_cost, factor, levels };

    std::string_view key; ///< As in the map file.
    std::string_view group;
    std::string_view label;
    std::string_view help; ///< One line.
    std::vector<RuleChoice> choices{};
    Number number = Number::never;
    std::string_view number_label{};   ///< Its entry among the choices, if there are any.
    std::string_view number_default{}; ///< What choosing that entry sets.
};

/// Every rule, group by group.
const std::vector<RuleInfo>& rule_sheet();
/// Throws `Error` if no rule has this key.
const RuleInfo& rule_info(std::string_view key);

/// "Cross, but do not stop", "At most 2". Key and value are spelled as in the map file.
std::string plain_value(std::string_view key, std::string_view value);
/// "Allies: cross, but do not stop".
std::string plain_setting(std::string_view key, std::string_view value);

/// In the order of `Grid`.
std::span<const std::string_view> plain_grid_names();
/// "Squares, four ways".
std::string_view plain_name(Grid grid);

/// These are `describe`, but for the words for rules and grids.
std::string plain_name(const io::EntryName& entry);
std::string plain_words(const Change& change);

} // namespace rangelab::edits
