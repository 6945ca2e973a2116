#pragma once

#include "cell_tally.hpp"

#include <rangelab/board/grid.hpp>
#include <rangelab/board/profile.hpp>
#include <rangelab/movement/range_field.hpp>

#include <stop_token>

namespace rangelab::analysis {

/// The offsets at which an attack lands, applied to 256 stopping cells at a time by shifting bits.
/// It knows nothing of sight.
class StrikePattern {
public:
    /// A row of 16 stopping cells and this much to each side fill a 64-bit word.
    static constexpr std::int32_t max_distance = 24;

    /// `attack.max` is at most `max_distance`.
    StrikePattern(Grid grid, AttackRange attack);

    /// Adds to the owner's set every cell that can be struck from where a one-turn range may stop.
    void strike(const RangeField& range, CellTally::Owner owner, CellTally& tally,
                const std::stop_token& cancel) const;

private:
    static constexpr std::size_t side = 16;
    using Stops = std::array<std::uint16_t, side>;

    /// The cells struck in one row, from a stopping cell at (`max`, `max`).
    struct Line {
        std::size_t row = 0;
        std::vector<std::int32_t> columns;
    };

    void strike_from(Cell corner, const Stops& stops, CellTally::Owner owner,
                     CellTally& tally) const;

    Grid grid_;
    std::int32_t reach_;
    /// Hex offsets depend on whether the row or column is even or odd; squares need only the first.
    std::array<std::vector<Line>, 2> lines_;
};

} // namespace rangelab::analysis
