#pragma once

#include "cell_tally.hpp"

#include <rangelab/board/body.hpp>
#include <rangelab/board/profile.hpp>
#include <rangelab/movement/range_field.hpp>

#include <stop_token>

namespace rangelab::analysis {

/// The offsets at which an attack lands, applied to 256 stopping cells at a time by shifting bits.
/// It knows nothing of sight.
class StrikePattern {
public:
    /// Beyond this there are too many offsets to try each.
    static constexpr std::int32_t max_distance = 24;

    /// For a body of that shape, wherever it is. `attack.max` is at most `max_distance`.
    StrikePattern(const Body& body, AttackRange attack);

    /// Adds to the owner's set every cell that can be struck from where a one-turn range may stop.
    void strike(const RangeField& range, CellTally::Owner owner, CellTally& tally,
                const std::stop_token& cancel) const;

private:
    static constexpr std::size_t side = 16;
    using Stops = std::array<std::uint16_t, side>;

    struct Shift {
        std::uint32_t right = 0;
        std::uint32_t down = 0;
    };
    /// As many offsets as keep a patch of stopping cells within one `CellTally::Rows`.
    struct Part {
        static constexpr std::int32_t width = 32 - side + 1;
        static constexpr std::int32_t height = std::tuple_size_v<CellTally::Rows> - side + 1;

        Cell corner;             ///< The offset from which the shifts count.
        std::int32_t parity = 0; ///< On hexes, that of the rows or columns that it is for.
        std::vector<Shift> shifts;
    };

    void strike_from(Cell corner, const Stops& stops, CellTally::Owner owner,
                     CellTally& tally) const;

    Grid grid_;
    std::vector<Part> parts_;
};

} // namespace rangelab::analysis
