#pragma once

#include "fields/small_field.hpp"
#include "planes/step_table.hpp"

#include <memory>

namespace rangelab::detail {

/// A small range under any rules, in lanes over a rectangle, row by row. Its arrays are left bare
/// for a kernel to write.
class StepField final : public SmallField<LaneView> {
public:
    static constexpr std::size_t widest_vector = 16; ///< Lanes.
    /// The length of each array: the area, rounded up to that.
    static constexpr std::size_t lanes_for(CellRect frame) {
        return (frame.area() + widest_vector - 1) / widest_vector * widest_vector;
    }

    struct Arrays {
        Lane* marks = nullptr;    ///< With the turn. Writing them may run on into the costs.
        Lane* costs = nullptr;    ///< Of the cheapest arrival, in its turn. They end up in quanta.
        Lane* going_on = nullptr; ///< For each turn and parity, the costs that do not end the move.
        std::uint8_t* reached = nullptr; ///< A bit for each cell, and room for a word more.
    };

    StepField(const Mover& mover, const Tariff& tariff, CellRect frame, std::int32_t turns);

    const Arrays& arrays() { return arrays_; }

private:
    Cost going_on(Cell cell, Turn turn, DiagonalParity parity) const override;

    std::size_t parities_;
    std::int32_t lanes_a_quantum_;
    std::unique_ptr<Lane[]> memory_;
    Arrays arrays_;
};

} // namespace rangelab::detail
