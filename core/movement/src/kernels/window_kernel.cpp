#include "kernels/window_kernel.hpp"

#include "fields/cost_field.hpp"
#include "kernels/window_relaxation.hpp"

#include <bit>

namespace rangelab::detail {
namespace {

/// A window's result, in one allocation with room for any radius up to `MaxRadius`.
template <std::int32_t MaxRadius> class WindowField final : public CostField {
public:
    // The arrays are left for the kernel to write.
    WindowField(const Mover& mover, const Window& window, std::int64_t quantum)
        : CostField{mover}, square_{CellRect{window.centre, 1, 1}.grown(window.radius)},
          words_{Window::capacity(window.radius) / 64}, points_{window.points}, quantum_{quantum} {}

    WindowOutput output() { return {points_left_.data(), reached_.data(), stops_.data()}; }
    void allow_stop_at_start() {
        const std::size_t centre = square_.area() / 2;
        stops_[centre / 64] |= std::uint64_t{1} << centre % 64;
    }

    CellRect bounds() const override { return square_.intersection(board()); }

    std::size_t size() const override {
        std::size_t count = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            count += static_cast<std::size_t>(std::popcount(reached_[word]));
        }
        return count;
    }

    std::optional<Reach> at(Cell cell) const override {
        if (!square_.contains(cell) || points_left_[square_.index_of(cell)] == 0) {
            return std::nullopt;
        }
        return reach_at(square_.index_of(cell));
    }

    void pour_into(ReachSink& sink) const override {
        // Multiplying by this and shifting divides exactly, for positions this small.
        constexpr unsigned shift = 24;
        const auto side = static_cast<std::uint32_t>(square_.width);
        const std::uint64_t reciprocal = (1U << shift) / side + 1;
        const Cell corner = square_.origin;
        ReachBatch batch;
        std::size_t count = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            if (count + 64 > ReachBatch::capacity) {
                sink.take(batch.first(std::exchange(count, 0)));
            }
            for (std::uint64_t bits = reached_[word]; bits != 0; bits &= bits - 1) {
                const std::size_t i = word * 64 + static_cast<std::size_t>(std::countr_zero(bits));
                const std::size_t row = i * reciprocal >> shift;
                const Cell cell{corner.x + static_cast<std::int32_t>(i - row * side),
                                corner.y + static_cast<std::int32_t>(row)};
                batch.put(count++, cell, reach_at(i));
            }
        }
        sink.take(batch.first(count));
    }

private:
    static constexpr std::size_t capacity = Window::capacity(MaxRadius);

    Reach reach_at(std::size_t i) const {
        return {.cost = Cost::from_ticks((points_ - points_left_[i]) * quantum_),
                .may_stop = (stops_[i / 64] >> i % 64 & 1U) != 0};
    }

    CellRect square_;
    std::size_t words_;
    std::int64_t points_;
    std::int64_t quantum_;
    std::array<std::uint64_t, capacity / 64> reached_;
    std::array<std::uint64_t, capacity / 64> stops_;
    std::array<std::uint8_t, capacity> points_left_;
};

template <std::int32_t MaxRadius>
std::shared_ptr<const FieldStore> solve_window(const Mover& mover, Plane& plane,
                                               const Window& window) {
    auto field = std::make_shared<WindowField<MaxRadius>>(mover, window, plane.tariff().quantum);
    WindowOutcome outcome = relax_window(plane, window, field->output());
    if (outcome == WindowOutcome::uncompiled) {
        plane.prepare(plane.layout().blocks_of(CellRect{mover.start, 1, 1}.grown(window.radius)));
        outcome = relax_window(plane, window, field->output());
    }
    if (outcome != WindowOutcome::solved) {
        return nullptr;
    }
    field->allow_stop_at_start();
    return field;
}

} // namespace

std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane) {
    const Quanta budget = plane.tariff().quanta_of(mover.budget());
    const std::int32_t radius = budget / plane.tariff().cheapest;
    const CellCode at_start = plane.codes()[plane.layout().slot_of(mover.start)];
    if (budget >= 255 || radius > Window::max_radius || plane.last_step() == LastStep::any ||
        (at_start & code::irregular) != 0 || std::endian::native != std::endian::little) {
        return nullptr;
    }
    const Window window{mover.start, radius, static_cast<std::uint8_t>(budget + 1)};
    // Allocators serve small sizes fastest, and most ranges are small.
    constexpr std::int32_t small_radius = 10;
    return radius <= small_radius ? solve_window<small_radius>(mover, plane, window)
                                  : solve_window<Window::max_radius>(mover, plane, window);
}

} // namespace rangelab::detail
