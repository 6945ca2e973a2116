#include "fields/step_field.hpp"

namespace rangelab::detail {

StepField::StepField(const Mover& mover, const Tariff& tariff, CellRect frame, std::int32_t turns)
    : SmallField{mover, tariff.last_step}, parities_{tariff.parities()},
      lanes_a_quantum_{tariff.lanes_a_quantum()} {
    const std::size_t lanes = lanes_for(frame);
    // Where a cell has one state, its cost is also that of going on.
    const bool is_plain =
        turns == 1 && tariff.layers() == 1 && tariff.last_step == LastStep::afford;
    const std::size_t layers = 2 + (is_plain ? 0 : static_cast<std::size_t>(turns) * parities_);
    memory_ = std::make_unique_for_overwrite<Lane[]>(layers * lanes + lanes / 16 + 4);
    Lane* const first = memory_.get();
    arrays_ = {first, first + lanes, first + (is_plain ? 1 : 2) * lanes,
               reinterpret_cast<std::uint8_t*>(first + layers * lanes)};
    view() = {frame, {arrays_.reached}, arrays_.costs, arrays_.marks, tariff.quantum};
}

Cost StepField::going_on(Cell cell, Turn turn, DiagonalParity parity) const {
    const CellRect frame = view().frame;
    if (!frame.contains(cell) || static_cast<std::size_t>(parity) >= parities_) {
        return Cost::blocked();
    }
    const std::size_t layer =
        static_cast<std::size_t>(turn.number - 1) * parities_ + static_cast<std::size_t>(parity);
    const Lane cost = arrays_.going_on[layer * lanes_for(frame) + frame.index_of(cell)];
    return cost == barred ? Cost::blocked()
                          : Cost::from_ticks(cost / lanes_a_quantum_ * view().quantum);
}

} // namespace rangelab::detail
