#include "kernels/window_kernel.hpp"

#include "fields/cost_field.hpp"
#include "kernels/window_relaxation.hpp"

#include <bit>
#include <utility>

namespace rangelab::detail {
namespace {

/// A window's result. The arrays that it reads are in `SizedWindowField`.
class WindowField : public CostField {
public:
    explicit WindowField(const Mover& mover) : CostField{mover, &view_} {}

    CellRect bounds() const override { return view_.frame.intersection(board()); }

    std::size_t size() const override {
        std::size_t count = 0;
        for (const std::uint64_t bits : std::span{view_.reached, view_.words}) {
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
    void set_view(const WindowView& view) { view_ = view; }

private:
    WindowView view_;
};

/// One allocation with room for `Words` × 64 cells.
template <std::size_t Words> class SizedWindowField final : public WindowField {
public:
    /// Points `window` at the arrays, which are left for the kernel to write.
    SizedWindowField(const Mover& mover, Window& window, std::int64_t quantum)
        : WindowField{mover} {
        window.points_left = points_left_.data();
        window.reached = reached_.data();
        window.stops = stops_.data();
        const std::size_t words = Window::words_for(window.frame);
        const auto width = static_cast<std::uint32_t>(window.frame.width);
        set_view({window.frame, words, window.reached, window.stops, window.points_left,
                  window.points, quantum, (1U << WindowView::row_shift) / width + 1});
    }

private:
    std::array<std::uint64_t, Words> reached_;
    std::array<std::uint64_t, Words> stops_;
    std::array<std::uint8_t, Words * 64> points_left_;
};

template <std::size_t Words>
WindowOutcome try_window(const Mover& mover, Plane& plane, Window window,
                         std::shared_ptr<const FieldStore>& result) {
    auto field = std::make_shared<SizedWindowField<Words>>(mover, window, plane.tariff().quantum);
    WindowOutcome outcome = relax_window(plane, window);
    if (outcome == WindowOutcome::uncompiled) {
        plane.prepare(plane.layout().blocks_of(window.frame));
        outcome = relax_window(plane, window);
    }
    if (outcome == WindowOutcome::solved) {
        result = std::move(field);
    }
    return outcome;
}

} // namespace

std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane) {
    std::shared_ptr<const FieldStore> result;
    const Quanta budget = plane.tariff().quanta_of(mover.budget());
    const std::int32_t radius = budget / plane.tariff().cheapest;
    const CellCode at_start = plane.codes()[plane.layout().slot_of(mover.start)];
    if (budget >= 255 || radius > Window::max_radius || plane.last_step() == LastStep::any ||
        (at_start & code::irregular) != 0 || std::endian::native != std::endian::little) {
        return result;
    }
    const auto points = static_cast<std::uint8_t>(budget + 1);
    if (plane.grid() == Grid::square4 && radius <= Window::register_radius) {
        constexpr std::size_t words = Window::words_for(Window::in_registers({}));
        const Window window{Window::in_registers(mover.start), radius, points};
        if (try_window<words>(mover, plane, window, result) != WindowOutcome::too_small) {
            return result;
        }
    }
    // Allocators serve small sizes fastest, and most ranges are small.
    constexpr std::size_t few_words = 8;
    constexpr std::size_t most_words = Window::words_for(Window::square({}, Window::max_radius));
    const Window window{Window::square(mover.start, radius), radius, points};
    if (Window::words_for(window.frame) <= few_words) {
        try_window<few_words>(mover, plane, window, result);
    } else {
        try_window<most_words>(mover, plane, window, result);
    }
    return result;
}

} // namespace rangelab::detail
