#pragma once

#include "fields/step_field.hpp"

#include <rangelab/board/rules.hpp>

#include <span>

namespace rangelab::detail {

/// What the turns of a small range may spend.
struct StepBudget {
    struct Allowance {
        Lane limit = 0; ///< A unit that has spent more takes no further step.
        LastStep last_step = LastStep::afford;
        std::int32_t rounds = 0; ///< The most steps that stay within the limit.
    };

    std::int32_t turns = 1;
    Allowance now{};
    Allowance later{};
    std::int32_t steps = 0; ///< The most that all turns together can take.
};

/// A rectangle of the board that a small range is solved in, under any rules, row by row.
struct StepWindow {
    static constexpr std::int32_t max_width = 64;

    /// What `scratch` must hold.
    static constexpr std::size_t scratch_for(CellRect frame) {
        return 21 * (StepField::lanes_for(frame) + 2 * padding);
    }
    /// Room to read a row before and after an array, in whole cache lines.
    static constexpr std::size_t padding = 96;

    CellRect frame;
    Cell start;
    DiagonalParity parity{};
    const StepTable::Steps* steps_from_start = nullptr; ///< If any, in place of the table's.
    /// If the frame is the whole board, its links. Without them, a range that holds one is
    /// declined.
    std::span<const StepTable::Hop> hops{};
    const StepBudget* budget = nullptr;
    Lane* scratch = nullptr;
    StepField::Arrays out{};
};

enum class StepOutcome : std::uint8_t {
    solved,
    unpriced, ///< The search met a cell that the plane's table does not know yet.
    declined, ///< The range holds an unlisted link, or there are no vector instructions.
};

/// Lets every cell take the best of its neighbours, many cells at once, turn by turn.
StepOutcome relax_steps(Plane& plane, const StepWindow& window);

} // namespace rangelab::detail
