#pragma once

#include <rangelab/analysis/what_if.hpp>
#include <rangelab/movement/range_field.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace rangelab::analysis {

/// A price that can be turned: the higher it is, the smaller the range.
struct Dial {
    Cost current{};
    Cost lowest{};
    Cost highest{}; ///< The highest finite value that is valid.
    std::function<Change(Cost)> set;
};

/// One thing in a scenario that could be otherwise, and the values it could take.
struct Lever {
    std::vector<Change> settings{}; ///< The likeliest first.
    std::optional<Dial> dial{};
};

enum class LeverAim : std::uint8_t {
    widen, ///< For a fix. It leaves out what can only narrow a range, and tells of no hidden unit.
    alter,
};

/// Every lever but the move that could alter the range: a change elsewhere leaves all the steps out
/// of it as they are. Pieces come first, then rules and costs, then what removes a wall. Of many
/// pieces or walls, only those most nearly on the way to `focus` are listed.
std::vector<Lever> levers_around(const Mover& mover, const RangeField& range, Cell focus,
                                 LeverAim aim);

} // namespace rangelab::analysis
