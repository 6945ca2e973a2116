#include "kernels/window_relaxation.hpp"

#ifdef RANGELAB_USES_HIGHWAY

#include "kernels/vector_targets.hpp"

#include <rangelab/board/detail/hex.hpp>

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/window_relaxation.cpp"
#include <hwy/foreach_target.h>

#include "kernels/vector_block.hpp"

HWY_BEFORE_NAMESPACE();
namespace rangelab::detail::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
WindowOutcome relax_in_lanes(const Plane& /*plane*/, const Window& /*window*/) {
    return WindowOutcome::declined;
}
#else

using Offset = std::ptrdiff_t;

/// A byte for each cell of the largest window, with room to read a row before and after it.
struct alignas(64) Buffer {
    static constexpr Offset padding = 128;

    std::uint8_t* cells() { return bytes + padding; }

    std::uint8_t bytes[padding +
                       WindowView::words_for(Window::square({}, Window::max_radius)) * 64 +
                       padding];
};

/// Takes 16 bits for each row in the order of a `VectorBlock`, and writes them row by row.
HWY_INLINE void store_in_row_order(const std::uint8_t* bits, std::uint64_t* out) {
    constexpr hn::FixedTag<std::uint16_t, 8> rows;
    constexpr hn::FixedTag<std::uint8_t, 16> bytes;
    constexpr hn::Half<decltype(bytes)> word;
    // A load that is wider than the stores before it has to wait for them.
    const auto load = [&](const std::uint8_t* from) HWY_ATTR {
        return hn::BitCast(rows,
                           hn::Combine(bytes, hn::Load(word, from + 8), hn::Load(word, from)));
    };
    auto first = load(bits);
    auto second = load(bits + 16);
    HWY_UNROLL(4)
    for (std::size_t dealt = 1; dealt < VectorBlock::vectors; dealt *= 2) {
        const auto lower = hn::InterleaveLower(rows, first, second);
        second = hn::InterleaveUpper(rows, first, second);
        first = lower;
    }
    constexpr hn::FixedTag<std::uint64_t, 2> words;
    hn::StoreU(hn::BitCast(words, first), words, out);
    hn::StoreU(hn::BitCast(words, second), words, out + 2);
}

WindowOutcome relax_in_registers(const Plane& plane, const Window& window) {
    constexpr std::size_t side = VectorBlock::side;
    constexpr std::size_t centre = Window::register_radius - 1;
    VectorBlock block{plane.codes() + plane.layout().slot_of(window.frame.origin),
                      plane.layout().stride(), plane.tariff()};
    if (!block.is_compiled()) {
        return WindowOutcome::uncompiled;
    }
    block.set_points<centre, centre>(window.points);
    // Looking for changes would save a step or so, and lose as much to a mispredicted branch.
    const Quanta cheapest = std::min(plane.tariff().cheapest, 255);
    for (Quanta left = window.points; left > cheapest; left -= 2 * cheapest) {
        block.step();
        block.step();
    }

    constexpr Bytes d;
    alignas(64) std::uint8_t points[block_area];
    alignas(16) std::uint8_t reached[block_area / 8 + 8];
    alignas(16) std::uint8_t stops[block_area / 8 + 8];
    block.store(points);
    HWY_UNROLL(16)
    for (std::size_t i = 0; i < VectorBlock::vectors; ++i) {
        const auto is_reached = hn::Ne(block.points(i), hn::Zero(d));
        const std::size_t first = i * VectorBlock::lanes / 8;
        hn::StoreMaskBits(d, is_reached, reached + first);
        // Only the start has all the points.
        const auto is_start = hn::Eq(block.points(i), hn::Set(d, window.points));
        const auto is_stop = hn::AndNot(has(block.codes(i), code::no_stop), is_reached);
        hn::StoreMaskBits(d,
                          i == centre % VectorBlock::vectors ? hn::Or(is_stop, is_start) : is_stop,
                          stops + first);
    }
    std::uint8_t* const points_left = window.points_left;
    HWY_UNROLL(16)
    for (std::size_t y = 0; y < side; ++y) {
        std::memcpy(points_left + y * side, points + VectorBlock::place_of_row(y) * side, side);
    }
    store_in_row_order(reached, window.reached);
    store_in_row_order(stops, window.stops);

    if (block.reaches_irregular_cell()) {
        return WindowOutcome::declined;
    }
    const Quanta at_rim = std::max(points_left[centre], points_left[centre * side]);
    return at_rim > cheapest ? WindowOutcome::too_small : WindowOutcome::solved;
}

/// The rows lie end to end, so a neighbour is a fixed offset away and any vector width will do. The
/// end of a row does touch the start of the next, but a unit that gets there has no step left.
template <bool HasDiagonals> class WindowRelaxation {
public:
    // The buffers are written before they are read, and clearing them would double a small query.
    WindowRelaxation(const Plane& plane, const Window& window)
        : plane_{plane}, window_{window}, side_{window.frame.width}, centre_{side_ * side_ / 2},
          end_{static_cast<Offset>(WindowView::words_for(window.frame) * 64)} {}

    HWY_INLINE WindowOutcome run() {
        copy_codes();
        if (!price_steps()) {
            return WindowOutcome::uncompiled;
        }
        return write(spread()) ? WindowOutcome::solved : WindowOutcome::declined;
    }

private:
    static constexpr Bytes d{};
    static constexpr std::array<Cell, 4> diagonals{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

    static HWY_INLINE Offset lanes() { return static_cast<Offset>(hn::Lanes(d)); }

    HWY_INLINE void copy_codes() {
        constexpr Offset piece = 32;
        const Offset stride = plane_.layout().stride();
        const Offset side = side_;
        const CellCode* from = plane_.codes() + plane_.layout().slot_of(window_.frame.origin);
        std::uint8_t* to = codes_.cells();
        for (Offset row = 0; row < side; ++row, from += stride, to += side) {
            std::memcpy(to, from, piece);
            for (Offset x = piece; x < side; x += piece) {
                std::memcpy(to + x, from + x, piece);
            }
        }
        std::memset(to, code::wall, Buffer::padding);
        if constexpr (HasDiagonals) {
            std::memset(codes_.bytes, code::wall, Buffer::padding);
        }
    }

    /// Also clears the points. False if a cell is not compiled.
    HWY_INLINE bool price_steps() {
        const Tariff& tariff = plane_.tariff();
        Vector lowest_code = hn::Set(d, 0xFF);
        for (Offset i = 0; i < end_; i += lanes()) {
            const Vector codes = hn::Load(d, codes_.cells() + i);
            lowest_code = hn::Min(lowest_code, codes);
            hn::Store(prices_of(codes, tariff.straight_bytes), d, straight_.cells() + i);
            hn::Store(hn::Zero(d), d, points_[0].cells() + i);
            hn::Store(hn::Zero(d), d, points_[1].cells() + i);
            if constexpr (HasDiagonals) {
                price_diagonals(i, prices_of(codes, tariff.diagonal_bytes));
            }
        }
        for (Buffer& points : points_) {
            for (Offset i = 0; i < Buffer::padding; i += lanes()) {
                hn::Store(hn::Zero(d), d, points.bytes + i);
                hn::Store(hn::Zero(d), d, points.cells() + end_ + i);
            }
        }
        return hn::AllFalse(d, hn::Eq(lowest_code, hn::Zero(d)));
    }

    /// A hex grid is a square one on which each cell has two of its four diagonals.
    HWY_INLINE void price_diagonals(Offset i, Vector price) {
        const CellCode* codes = codes_.cells() + i;
        const Grid grid = plane_.grid();
        for (std::size_t way = 0; way < diagonals.size(); ++way) {
            const auto [dx, dy] = diagonals[way];
            auto allowed = has(hn::Load(d, codes), code::shifted);
            if (is_hex(grid)) {
                allowed = (shifts_rows(grid) ? dx : dy) > 0 ? allowed : hn::Not(allowed);
            } else {
                allowed = may_cut(hn::LoadU(d, codes + dx), hn::LoadU(d, codes + dy * side_));
            }
            hn::Store(hn::IfThenElse(allowed, price, hn::Set(d, 0xFF)), d,
                      diagonal_[way].cells() + i);
        }
    }

    HWY_INLINE auto may_cut(Vector flank, Vector other_flank) const {
        if (plane_.corners() == Corners::never) {
            return has(hn::And(flank, other_flank), code::open);
        }
        return has(plane_.corners() == Corners::one ? hn::Or(flank, other_flank)
                                                    : hn::Set(d, code::open),
                   code::open);
    }

    /// After n rounds every route of n steps has been tried, and only cells n rows away can differ.
    HWY_INLINE const std::uint8_t* spread() {
        std::uint8_t* before = points_[0].cells();
        std::uint8_t* after = points_[1].cells();
        before[centre_] = window_.points;
        const Offset side = side_;
        const Offset centre = centre_;
        const Offset growth = HasDiagonals ? side + 1 : side;
        for (Offset extent = growth; extent <= centre; extent += growth) {
            Vector changes = hn::Zero(d);
            for (Offset i = (centre - extent) & -lanes(); i <= centre + extent; i += lanes()) {
                const Vector old = hn::Load(d, before + i);
                const Vector best = hn::Max(old, best_arrival(before + i, i, side));
                hn::Store(best, d, after + i);
                changes = hn::Or(changes, hn::Xor(best, old));
            }
            std::swap(before, after);
            if (is_zero(changes)) {
                break;
            }
        }
        return before;
    }

    HWY_INLINE Vector best_arrival(const std::uint8_t* points, Offset i, Offset side) {
        const Vector across = hn::Max(hn::LoadU(d, points - 1), hn::LoadU(d, points + 1));
        const Vector along = hn::Max(hn::LoadU(d, points - side), hn::LoadU(d, points + side));
        Vector best = hn::SaturatedSub(hn::Max(across, along), hn::Load(d, straight_.cells() + i));
        if constexpr (HasDiagonals) {
            HWY_UNROLL(4)
            for (std::size_t way = 0; way < diagonals.size(); ++way) {
                const Vector from =
                    hn::LoadU(d, points + diagonals[way].y * side + diagonals[way].x);
                best =
                    hn::Max(best, hn::SaturatedSub(from, hn::Load(d, diagonal_[way].cells() + i)));
            }
        }
        return best;
    }

    /// False if an irregular cell was reached.
    HWY_INLINE bool write(const std::uint8_t* points) {
        auto* const reached_bits = reinterpret_cast<std::uint8_t*>(window_.reached);
        auto* const stop_bits = reinterpret_cast<std::uint8_t*>(window_.stops);
        std::uint8_t* const points_left = window_.points_left;
        Vector reached_codes = hn::Zero(d);
        for (Offset i = 0; i < end_; i += lanes()) {
            const Vector left = hn::Load(d, points + i);
            const Vector codes = hn::Load(d, codes_.cells() + i);
            const auto reached = hn::Ne(left, hn::Zero(d));
            reached_codes = hn::Or(reached_codes, hn::IfThenElseZero(reached, codes));
            hn::StoreU(left, d, points_left + i);
            hn::StoreMaskBits(d, reached, reached_bits + i / 8);
            hn::StoreMaskBits(d, hn::AndNot(has(codes, code::no_stop), reached), stop_bits + i / 8);
        }
        window_.stops[centre_ / 64] |= 1ULL << centre_ % 64;
        return hn::AllFalse(d, has(reached_codes, code::irregular));
    }

    const Plane& plane_;
    const Window window_;
    const Offset side_;
    const Offset centre_;
    const Offset end_;
    Buffer codes_;
    Buffer straight_; ///< The price of entering each cell.
    std::array<Buffer, HasDiagonals ? 4 : 0> diagonal_;
    std::array<Buffer, 2> points_;
};

HWY_NOINLINE WindowOutcome relax_in_memory(const Plane& plane, const Window& window) {
    return plane.grid() == Grid::square4 ? WindowRelaxation<false>{plane, window}.run()
                                         : WindowRelaxation<true>{plane, window}.run();
}

WindowOutcome relax_in_lanes(const Plane& plane, const Window& window) {
    return window.frame.width == block_side ? relax_in_registers(plane, window)
                                            : relax_in_memory(plane, window);
}

#endif

} // namespace
} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rangelab::detail {

HWY_EXPORT(relax_in_lanes);

WindowOutcome relax_window(const Plane& plane, const Window& window) {
    return HWY_DYNAMIC_DISPATCH(relax_in_lanes)(plane, window);
}

} // namespace rangelab::detail
#endif

#else

rangelab::detail::WindowOutcome rangelab::detail::relax_window(const Plane& /*plane*/,
                                                               const Window& /*window*/) {
    return WindowOutcome::declined;
}

#endif
