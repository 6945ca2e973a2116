#include "fields/step_field.hpp"

#include "fields/reach_batch.hpp"

#include <bit>
#include <cstring>
#include <utility>

namespace rangelab::detail {
namespace {

Reach reach_in_lanes(Lane cost, Lane marks, unsigned ended_bits, std::int64_t quantum) {
    return {Cost::from_ticks((cost >> ended_bits) * quantum),
            Turn{1 + (marks >> StepField::turn_shift)}, (marks & StepTable::no_stop_mark) == 0,
            (cost & ended_bits) != 0};
}

} // namespace

StepField::StepField(const Mover& mover, const Tariff& tariff, CellRect frame, std::int32_t turns)
    : CostField{mover, tariff.last_step}, frame_{frame}, parities_{tariff.parities()},
      quantum_{tariff.quantum}, ended_bits_{tariff.may_end_move ? 1U : 0U} {
    const std::size_t lanes = lanes_for(frame);
    const std::size_t layers = 2 + static_cast<std::size_t>(turns) * parities_;
    memory_ = std::make_unique_for_overwrite<Lane[]>(layers * lanes + lanes / 16 + 4);
    Lane* const first = memory_.get();
    arrays_ = {first, first + lanes, first + 2 * lanes,
               reinterpret_cast<std::uint8_t*>(first + layers * lanes)};
}

std::size_t StepField::size() const {
    return frame_.area() - static_cast<std::size_t>(
                               std::count(arrays_.costs, arrays_.costs + frame_.area(), barred));
}

std::optional<Reach> StepField::at(Cell cell) const {
    if (!frame_.contains(cell) || arrays_.costs[frame_.index_of(cell)] == barred) {
        return std::nullopt;
    }
    const std::size_t position = frame_.index_of(cell);
    return reach_in_lanes(arrays_.costs[position], arrays_.marks[position], ended_bits_, quantum_);
}

Cost StepField::going_on(Cell cell, Turn turn, DiagonalParity parity) const {
    if (!frame_.contains(cell) || static_cast<std::size_t>(parity) >= parities_) {
        return Cost::blocked();
    }
    const std::size_t layer =
        static_cast<std::size_t>(turn.number - 1) * parities_ + static_cast<std::size_t>(parity);
    const Lane cost = arrays_.going_on[layer * lanes_for(frame_) + frame_.index_of(cell)];
    return cost == barred ? Cost::blocked() : Cost::from_ticks((cost >> ended_bits_) * quantum_);
}

void StepField::pour_into(ReachSink& sink) const {
    constexpr unsigned shift = 20; // Multiplying by a reciprocal is quicker than dividing.
    const Arrays arrays = arrays_;
    const Cell origin = frame_.origin;
    const auto width = static_cast<std::uint32_t>(frame_.width);
    const std::uint32_t scale = (1U << shift) / width + 1;
    const unsigned ended_bits = ended_bits_;
    const std::int64_t quantum = quantum_;
    ReachBatch batch;
    std::size_t count = 0;
    for (std::uint32_t first = 0; first < frame_.area(); first += 64) {
        if (count + 64 > ReachBatch::capacity) {
            sink.take(batch.first(std::exchange(count, 0)));
        }
        std::uint64_t bits = 0;
        std::memcpy(&bits, arrays.reached + first / 8, sizeof bits);
        for (; bits != 0; bits &= bits - 1) {
            const std::uint32_t position =
                first + static_cast<std::uint32_t>(std::countr_zero(bits));
            const auto row = static_cast<std::uint32_t>(std::uint64_t{position} * scale >> shift);
            batch.put(count++,
                      {origin.x + static_cast<std::int32_t>(position - row * width),
                       origin.y + static_cast<std::int32_t>(row)},
                      reach_in_lanes(arrays.costs[position], arrays.marks[position], ended_bits,
                                     quantum));
        }
    }
    sink.take(batch.first(count));
}

} // namespace rangelab::detail
