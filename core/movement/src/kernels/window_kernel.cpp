#include "kernels/window_kernel.hpp"

#include "fields/cost_field.hpp"

#include <bit>
#include <utility>

namespace rangelab::detail {
namespace {

/// A window's result. The arrays that it reads are in `SizedWindowField`.
class WindowField : public CostField {
public:
    CellRect bounds() const override { return view_.frame.intersection(board()); }

    std::size_t size() const override {
        std::size_t count = 0;
        for (const std::uint64_t bits :
             std::span{view_.reached, WindowView::words_for(view_.frame)}) {
            count += static_cast<std::size_t>(std::popcount(bits));
        }
        return count;
    }

    std::optional<Reach> at(Cell cell) const override {
        if (!view_.frame.contains(cell) || view_.points_left[view_.frame.index_of(cell)] == 0) {
            return std::nullopt;
        }
        const std::size_t position = view_.frame.index_of(cell);
        return Reach{.cost = view_.cost_at(position), .may_stop = view_.may_stop_at(position)};
    }

    void pour_into(ReachSink& sink) const override {
        view_.for_each([&](Cell cell, Cost cost, bool may_stop) {
            const ReachedCell reached{cell, {.cost = cost, .may_stop = may_stop}};
            sink.take({&reached, 1});
        });
    }

protected:
    explicit WindowField(const Mover& mover) : CostField{mover, LastStep::afford, &view_} {}

    WindowView& view() { return view_; }

private:
    WindowView view_;
};

/// One allocation with room for `Words` × 64 cells, which are left for the kernel to write.
template <std::size_t Words> class SizedWindowField final : public WindowField {
public:
    explicit SizedWindowField(const Mover& mover) : WindowField{mover} {}

    WindowOutcome fill(Plane& plane, CellRect frame, std::uint8_t points) {
        view() = {frame,        reached_.data(), stops_.data(),
                  left_.data(), points,          plane.tariff().quantum};
        const Window window{frame, points, left_.data(), reached_.data(), stops_.data()};
        const WindowOutcome outcome = relax_window(plane, window);
        if (outcome != WindowOutcome::uncompiled) [[likely]] {
            return outcome;
        }
        plane.prepare(plane.layout().blocks_of(window.frame));
        return relax_window(plane, window);
    }

private:
    std::array<std::uint64_t, Words> reached_;
    std::array<std::uint64_t, Words> stops_;
    std::array<std::uint8_t, Words * 64> left_;
};

template <std::size_t Words>
std::shared_ptr<const FieldStore> solve_in_square(const Mover& mover, Plane& plane,
                                                  std::int32_t radius, std::uint8_t points) {
    auto field = std::make_shared<SizedWindowField<Words>>(mover);
    const CellRect frame = Window::square(mover.start, radius);
    return field->fill(plane, frame, points) == WindowOutcome::solved ? std::move(field) : nullptr;
}

} // namespace

std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane) {
    const Quanta budget = plane.tariff().quanta_of(mover.budget());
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
        constexpr std::size_t words = WindowView::words_for(Window::in_registers({}));
        auto field = std::make_shared<SizedWindowField<words>>(mover);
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
    constexpr std::size_t most_words =
        WindowView::words_for(Window::square({}, Window::max_radius));
    return WindowView::words_for(Window::square({}, radius)) <= few_words
               ? solve_in_square<few_words>(mover, plane, radius, points)
               : solve_in_square<most_words>(mover, plane, radius, points);
}

} // namespace rangelab::detail
