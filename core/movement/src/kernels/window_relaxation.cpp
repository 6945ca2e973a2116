#include "kernels/window_relaxation.hpp"

#ifdef RANGELAB_USES_HIGHWAY

#include <rangelab/board/detail/hex.hpp>

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/window_relaxation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rangelab::detail::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
WindowOutcome relax_in_lanes(const Plane& /*plane*/, const Window& /*window*/,
                             const WindowOutput& /*output*/) {
    return WindowOutcome::declined;
}
#else

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;
using Vector = hn::Vec<Bytes>;
using Offset = std::ptrdiff_t;

/// A byte for each cell of the largest window, with room to read a row before and after it.
struct alignas(64) Buffer {
    static constexpr Offset padding = 128;

    std::uint8_t* cells() { return bytes + padding; }

    std::uint8_t bytes[padding + Window::capacity(Window::max_radius) + padding];
};

HWY_INLINE auto has(Vector codes, CellCode flag) {
    return hn::TestBit(codes, hn::Set(Bytes{}, flag));
}

HWY_INLINE Vector prices_of(Vector codes, const PriceTable<std::uint8_t>& table) {
    return hn::TableLookupBytes(hn::LoadDup128(Bytes{}, table.data()),
                                hn::And(codes, hn::Set(Bytes{}, code::price_class)));
}

/// The rows lie end to end, so a neighbour is a fixed offset away and any vector width will do. The
/// end of a row does touch the start of the next, but a unit that gets there has no step left.
template <bool HasDiagonals> class WindowRelaxation {
public:
    // The buffers are written before they are read, and clearing them would double a small query.
    WindowRelaxation(const Plane& plane, const Window& window)
        : plane_{plane}, window_{window}, side_{2 * Offset{window.radius} + 1},
          centre_{side_ * side_ / 2}, end_{static_cast<Offset>(Window::capacity(window.radius))} {}

    HWY_INLINE WindowOutcome run(const WindowOutput& output) {
        copy_codes();
        if (!price_steps()) {
            return WindowOutcome::uncompiled;
        }
        return write(spread(), output) ? WindowOutcome::solved : WindowOutcome::declined;
    }

private:
    static constexpr Bytes d{};
    static constexpr std::array<Cell, 4> diagonals{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

    static HWY_INLINE Offset lanes() { return static_cast<Offset>(hn::Lanes(d)); }

    HWY_INLINE void copy_codes() {
        constexpr Offset piece = 32;
        const Offset stride = plane_.layout().stride();
        const Offset side = side_;
        const CellCode* from = plane_.codes() + plane_.layout().slot_of(window_.centre) -
                               window_.radius * (stride + 1);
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
            if (hn::AllTrue(d, hn::Eq(changes, hn::Zero(d)))) {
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
    HWY_INLINE bool write(const std::uint8_t* points, const WindowOutput& output) {
        auto* const reached_bits = reinterpret_cast<std::uint8_t*>(output.reached);
        auto* const stop_bits = reinterpret_cast<std::uint8_t*>(output.stops);
        std::uint8_t* const points_left = output.points_left;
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

WindowOutcome relax_in_lanes(const Plane& plane, const Window& window, const WindowOutput& output) {
    return plane.grid() == Grid::square4 ? WindowRelaxation<false>{plane, window}.run(output)
                                         : WindowRelaxation<true>{plane, window}.run(output);
}

#endif

} // namespace
} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rangelab::detail {

HWY_EXPORT(relax_in_lanes);

WindowOutcome relax_window(const Plane& plane, const Window& window, const WindowOutput& output) {
    return HWY_DYNAMIC_DISPATCH(relax_in_lanes)(plane, window, output);
}

} // namespace rangelab::detail
#endif

#else

rangelab::detail::WindowOutcome rangelab::detail::relax_window(const Plane& /*plane*/,
                                                               const Window& /*window*/,
                                                               const WindowOutput& /*output*/) {
    return WindowOutcome::declined;
}

#endif
