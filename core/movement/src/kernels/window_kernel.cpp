#include "kernels/window_kernel.hpp"

#include "fields/small_field.hpp"

#include <array>
#include <utility>

namespace rangelab::detail {
namespace {

/// One allocation with room for `Words` × 64 cells, which are left for the kernel to write.
template <std::size_t Words> class WindowField final : public SmallField<WindowView> {
public:
    explicit WindowField(const Mover& mover) : SmallField{mover, LastStep::afford} {}

    WindowOutcome fill(Plane& plane, CellRect frame, std::uint8_t points) {
        std::uint8_t* const ended =
            plane.tariff().zoc == ZoneOfControl::stop ? ended_.data() : nullptr;
        view() = {frame,  {reached_.data()},     {stops_.data()}, {ended}, left_.data(),
                  points, plane.tariff().quantum};
        const Window window{frame, points, left_.data(), reached_.data(), stops_.data(), ended};
        const WindowOutcome outcome = relax_window(plane, window);
        if (outcome != WindowOutcome::uncompiled) [[likely]] {
            return outcome;
        }
        plane.prepare(plane.layout().blocks_of(window.frame));
        return relax_window(plane, window);
    }

private:
    std::array<std::uint8_t, Words * 8> reached_;
    std::array<std::uint8_t, Words * 8> stops_;
    std::array<std::uint8_t, Words * 8> ended_;
    std::array<std::uint8_t, Words * 64> left_;
};

template <std::size_t Words>
std::shared_ptr<const FieldStore> solve_in_square(const Mover& mover, Plane& plane,
                                                  std::int32_t radius, std::uint8_t points) {
    auto field = std::make_shared<WindowField<Words>>(mover);
    const CellRect frame = Window::square(mover.start, radius);
    return field->fill(plane, frame, points) == WindowOutcome::solved ? std::move(field) : nullptr;
}

} // namespace

std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane, Quanta budget) {
    const Quanta cheapest = plane.tariff().cheapest;
    const auto buys_more_than = [&](std::int64_t steps) {
        return budget >= (steps + 1) * cheapest;
    };
    const CellCode at_start = plane.codes()[plane.layout().slot_of(mover.start)];
    if ((at_start & code::irregular) != 0) {
        return nullptr;
    }
    const auto points = static_cast<std::uint8_t>(budget + 1);
    if (plane.grid() == Grid::square4 && !buys_more_than(Window::register_radius)) {
        constexpr std::size_t words = CellBits::words_for(Window::in_registers({}));
        auto field = std::make_shared<WindowField<words>>(mover);
        const WindowOutcome outcome = field->fill(plane, Window::in_registers(mover.start), points);
        if (outcome == WindowOutcome::solved) {
            return field;
        }
        if (outcome == WindowOutcome::declined) {
            return nullptr;
        }
    }
    const std::int32_t radius = budget / cheapest;
    // Allocators serve small sizes fastest, and most ranges are small.
    constexpr std::size_t few_words = 8;
    constexpr std::size_t most_words = CellBits::words_for(Window::square({}, Window::max_radius));
    return CellBits::words_for(Window::square({}, radius)) <= few_words
               ? solve_in_square<few_words>(mover, plane, radius, points)
               : solve_in_square<most_words>(mover, plane, radius, points);
}

} // namespace rangelab::detail
