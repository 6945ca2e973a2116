#pragma once

#include "fields/cost_field.hpp"
#include "planes/step_table.hpp"

#include <memory>

namespace rangelab::detail {

/// A small range under any rules, in lanes over a rectangle, row by row. Its arrays are left bare
/// for a kernel to write.
class StepField final : public CostField {
public:
    /// A turn's number less 1 is kept above the marks of a `StepTable`.
    static constexpr int turn_shift = 2;

    /// The length of each array: the area, rounded up to the widest vector.
    static constexpr std::size_t lanes_for(CellRect frame) { return (frame.area() + 63) / 64 * 64; }

    struct Arrays {
        Lane* costs = nullptr;    ///< Of the cheapest arrival, in its turn; `barred` for none.
        Lane* marks = nullptr;    ///< With the turn.
        Lane* going_on = nullptr; ///< For each turn and parity, the costs that do not end the move.
        std::uint8_t* reached = nullptr; ///< A bit for each cell, and room for a word more.
    };

    StepField(const Mover& mover, const Tariff& tariff, CellRect frame, std::int32_t turns);

    const Arrays& arrays() { return arrays_; }

    CellRect bounds() const override { return frame_; }
    std::size_t size() const override;
    std::optional<Reach> at(Cell cell) const override;
    void pour_into(ReachSink& sink) const override;

private:
    Cost going_on(Cell cell, Turn turn, DiagonalParity parity) const override;

    CellRect frame_;
    std::size_t parities_;
    std::int64_t quantum_;
    unsigned ended_bits_; ///< 1 if a lane has one.
    std::unique_ptr<Lane[]> memory_;
    Arrays arrays_;
};

} // namespace rangelab::detail
