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

    std::uint8_t
        bytes[padding + CellBits::words_for(Window::square({}, Window::max_radius)) * 64 + padding];
};

/// The flags that do not hold for the cell that a unit starts on.
constexpr CellCode lifted_at_start = code::no_stop | code::halts;

/// Writes the cells from `first` on, and gives the codes of those that are reached.
template <bool MayHalt, class Cells>
HWY_INLINE Cells write_cells(const Window& window, Offset first, Cells left, Cells codes) {
    constexpr hn::DFromV<Cells> d;
    const auto reached = hn::Ne(left, hn::Zero(d));
    hn::StoreU(left, d, window.points_left + first);
    hn::StoreMaskBits(d, reached, window.reached + first / 8);
    hn::StoreMaskBits(d, hn::AndNot(has(codes, code::no_stop), reached), window.stops + first / 8);
    if constexpr (MayHalt) {
        hn::StoreMaskBits(d, has(codes, code::halts), window.ended + first / 8);
    }
    return hn::IfThenElseZero(reached, codes);
}

/// `Window::in_registers`, on `square4`.
///
/// Seen as a chessboard, each step changes colour, so only half the cells can gain from it. Folding
/// the lower eight rows up onto the upper eight lays each cell on one of the other colour, and the
/// two layers are then sorted by colour. A step reads one layer and writes the other, and only as
/// far from the fold as a unit can have come.
template <bool MayHalt> class FoldedRelaxation {
public:
    HWY_INLINE FoldedRelaxation(const Plane& plane, const Window& window)
        : tariff_{plane.tariff()}, window_{window} {
        const std::size_t stride = plane.layout().stride();
        const CellCode* row = plane.codes() + plane.layout().slot_of(window.frame.origin);
        HWY_UNROLL(16)
        for (Rows& codes : codes_) {
            codes = load_rows(d, row, stride);
            row += rows_a_vector * stride;
        }
    }

    HWY_INLINE WindowOutcome run() {
        if (!is_compiled()) {
            return WindowOutcome::uncompiled;
        }
        codes_[last] = hn::AndNot(at_start(lifted_at_start), codes_[last]);
        fold();
        // Stopping when the points run out would lose as much to a mispredicted branch.
        HWY_UNROLL(4)
        for (std::size_t taken = 0; taken < Window::register_radius; taken += 2) {
            step(light_, dark_, taken + 1);
            step(dark_, light_, taken + 2);
            light_.points[last] = hn::Max(light_.points[last], at_start(window_.points));
        }
        if (!unfold()) {
            return WindowOutcome::declined;
        }
        const Quanta at_rim =
            std::max(window_.points_left[centre], window_.points_left[centre * side]);
        return at_rim > tariff_.cheapest ? WindowOutcome::too_small : WindowOutcome::solved;
    }

private:
    using Tag = hn::CappedTag<std::uint8_t, 32>;
    using Rows = hn::Vec<Tag>;

    static constexpr Tag d{};
    static constexpr std::size_t side = block_side;
    static constexpr std::size_t centre = Window::register_radius - 1;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag{});
    static constexpr std::size_t rows_a_vector = lanes / side;
    static constexpr std::size_t vectors = block_area / 2 / lanes; ///< In a layer.
    static constexpr std::size_t last = vectors - 1;               ///< At the fold.

    /// The cells of one colour.
    struct Layer {
        Rows points[vectors];
        Rows prices[vectors];
        Rows codes[vectors];
    };

    static HWY_INLINE Rows at_start(std::uint8_t value) {
        return hn::IfThenElseZero(hn::Eq(hn::Iota(d, 0), hn::Set(d, lanes - side + centre)),
                                  hn::Set(d, value));
    }
    /// Takes the light cells of the upper half's vector `i` from `first`, the dark from `second`.
    static HWY_INLINE Rows chequered(std::size_t i, Rows first, Rows second) {
        const Rows lane = hn::Iota(d, static_cast<std::uint8_t>(i * lanes));
        return hn::IfThenElse(has(hn::Xor(lane, hn::ShiftRight<4>(lane)), 1), second, first);
    }
    /// The rows that end with the first of `lower`, and those that start with the last of `upper`.
    static HWY_INLINE Rows rows_above(Rows upper, [[maybe_unused]] Rows lower) {
        if constexpr (rows_a_vector == 1) {
            return upper;
        } else {
            return hn::ConcatLowerUpper(d, lower, upper);
        }
    }
    static HWY_INLINE Rows rows_below(Rows upper, Rows lower) {
        return rows_a_vector == 1 ? lower : rows_above(upper, lower);
    }
    static HWY_INLINE Rows mirrored(Rows rows) { return rows_above(rows, rows); }

    HWY_INLINE bool is_compiled() const {
        Rows lowest = codes_[0];
        HWY_UNROLL(16)
        for (const Rows codes : codes_) {
            lowest = hn::Min(lowest, codes);
        }
        return hn::AllFalse(d, hn::Eq(lowest, hn::Set(d, code::uncompiled)));
    }

    HWY_INLINE void fold() {
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < vectors; ++i) {
            const Rows under = mirrored(codes_[vectors + last - i]);
            light_.codes[i] = chequered(i, codes_[i], under);
            dark_.codes[i] = chequered(i, under, codes_[i]);
            light_.prices[i] = prices_of(light_.codes[i], tariff_.straight_bytes);
            dark_.prices[i] = prices_of(dark_.codes[i], tariff_.straight_bytes);
            light_.points[i] = i == last ? at_start(window_.points) : hn::Zero(d);
            dark_.points[i] = hn::Zero(d);
        }
    }

    static HWY_INLINE Rows going_on(const Layer& layer, std::size_t i) {
        return MayHalt ? hn::IfThenZeroElse(has(layer.codes[i], code::halts), layer.points[i])
                       : layer.points[i];
    }

    /// The last step of every route of `steps` steps.
    static HWY_INLINE void step(const Layer& from, Layer& to, std::size_t steps) {
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < vectors; ++i) {
            if ((i + 1) * rows_a_vector + steps <= centre) {
                continue;
            }
            const Rows level = going_on(from, i);
            const Rows above = rows_above(i == 0 ? hn::Zero(d) : going_on(from, i - 1), level);
            const Rows below =
                rows_below(level, i == last ? mirrored(level) : going_on(from, i + 1));
            const Rows beside =
                hn::Max(hn::ShiftLeftLanes<1>(d, level), hn::ShiftRightLanes<1>(d, level));
            to.points[i] = hn::SaturatedSub(hn::Max(beside, hn::Max(above, below)), to.prices[i]);
        }
    }

    /// False if an irregular cell was reached.
    HWY_INLINE bool unfold() const {
        Rows reached_codes = hn::Zero(d);
        HWY_UNROLL(16)
        for (std::size_t vector = 0; vector < 2 * vectors; ++vector) {
            const std::size_t i = std::min(vector, vectors + last - vector);
            const Rows left = vector == i
                                  ? chequered(i, light_.points[i], dark_.points[i])
                                  : mirrored(chequered(i, dark_.points[i], light_.points[i]));
            reached_codes = hn::Or(
                reached_codes, write_cells<MayHalt>(window_, static_cast<Offset>(vector * lanes),
                                                    left, codes_[vector]));
        }
        return hn::AllFalse(d, has(reached_codes, code::irregular));
    }

    const Tariff& tariff_;
    const Window window_;
    Rows codes_[2 * vectors]; ///< Row by row.
    Layer light_;             ///< It holds the start.
    Layer dark_;
};

/// The rows lie end to end, so a neighbour is a fixed offset away and any vector width will do. The
/// end of a row does touch the start of the next, but a unit that gets there has no step left.
template <bool HasDiagonals, bool MayHalt> class WindowRelaxation {
public:
    // The buffers are written before they are read, and clearing them would double a small query.
    WindowRelaxation(const Plane& plane, const Window& window)
        : plane_{plane}, window_{window}, side_{window.frame.width}, centre_{side_ * side_ / 2},
          end_{static_cast<Offset>(CellBits::words_for(window.frame) * 64)} {}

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
        CellCode& start = codes_.cells()[centre_];
        if (start != code::uncompiled) {
            // No route comes back, so any price will do that keeps the code from being 0.
            start = static_cast<CellCode>((start & ~lifted_at_start) | code::price_class);
        }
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
    /// Gives the points of the moves that go on, and leaves the last round to `write`.
    HWY_INLINE const std::uint8_t* spread() {
        std::uint8_t* before = points_[0].cells();
        std::uint8_t* after = points_[1].cells();
        before[centre_] = window_.points;
        const Offset side = side_;
        const Offset centre = centre_;
        const Offset growth = HasDiagonals ? side + 1 : side;
        for (Offset extent = growth; extent + growth <= centre; extent += growth) {
            Vector changes = hn::Zero(d);
            for (Offset i = (centre - extent) & -lanes(); i <= centre + extent; i += lanes()) {
                const Vector old = hn::Load(d, before + i);
                Vector best = hn::Max(old, best_arrival(before + i, i, side));
                if constexpr (MayHalt) {
                    best =
                        hn::IfThenZeroElse(has(hn::Load(d, codes_.cells() + i), code::halts), best);
                }
                hn::Store(best, d, after + i);
                changes = hn::Or(changes, hn::Xor(best, old));
            }
            std::swap(before, after);
            if (is_zero(changes)) {
                needs_last_round_ = MayHalt;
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
        const Window window = window_;
        const bool needs_last_round = needs_last_round_;
        const Offset side = side_;
        Vector reached_codes = hn::Zero(d);
        for (Offset i = 0, end = end_; i < end; i += lanes()) {
            Vector left = hn::Load(d, points + i);
            if (needs_last_round) {
                left = hn::Max(left, best_arrival(points + i, i, side));
            }
            reached_codes =
                hn::Or(reached_codes,
                       write_cells<MayHalt>(window, i, left, hn::Load(d, codes_.cells() + i)));
        }
        return hn::AllFalse(d, has(reached_codes, code::irregular));
    }

    const Plane& plane_;
    const Window window_;
    const Offset side_;
    const Offset centre_;
    const Offset end_;
    bool needs_last_round_ = true;
    Buffer codes_;
    Buffer straight_; ///< The price of entering each cell.
    std::array<Buffer, HasDiagonals ? 4 : 0> diagonal_;
    std::array<Buffer, 2> points_;
};

template <bool MayHalt>
HWY_NOINLINE WindowOutcome relax_in_registers(const Plane& plane, const Window& window) {
    return FoldedRelaxation<MayHalt>{plane, window}.run();
}

template <bool MayHalt>
HWY_NOINLINE WindowOutcome relax_in_memory(const Plane& plane, const Window& window) {
    return plane.grid() == Grid::square4 ? WindowRelaxation<false, MayHalt>{plane, window}.run()
                                         : WindowRelaxation<true, MayHalt>{plane, window}.run();
}

WindowOutcome relax_in_lanes(const Plane& plane, const Window& window) {
    const bool may_halt = window.ended != nullptr;
    if (window.frame.width == block_side) {
        return may_halt ? relax_in_registers<true>(plane, window)
                        : relax_in_registers<false>(plane, window);
    }
    return may_halt ? relax_in_memory<true>(plane, window) : relax_in_memory<false>(plane, window);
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
