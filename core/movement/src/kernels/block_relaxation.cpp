#include "kernels/block_relaxation.hpp"

#ifdef RANGELAB_USES_HIGHWAY

#include "kernels/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/block_relaxation.cpp"
#include <hwy/foreach_target.h>

#include "kernels/vector_block.hpp"

HWY_BEFORE_NAMESPACE();
namespace rangelab::detail::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
BlockOutcome relax_block_in_lanes(const Plane& /*plane*/, Quanta* /*points_left*/, Slot /*first*/,
                                  Quanta /*most_waiting*/) {
    return {.declined = true};
}
#else

class BlockRelaxation {
public:
    // The bytes are written before they are read.
    BlockRelaxation(const Plane& plane, Quanta* points_left, Slot first, Quanta most_waiting)
        : tariff_{plane.tariff()}, codes_{plane.codes() + first}, points_{points_left + first},
          stride_{plane.layout().stride()}, floor_{std::max(most_waiting - 255, 0)} {}

    HWY_INLINE BlockOutcome run() {
        narrow();
        VectorBlock block{codes_, static_cast<std::size_t>(stride_), tariff_};
        block.load_points(bytes_);
        while (!is_zero(block.sweep_down_and_up())) {
        }
        if (block.reaches_irregular_cell()) {
            return {.declined = true};
        }
        block.store(bytes_);
        // A step from a cell this near the floor may have been lost below it.
        const Quanta unsure = floor_ == 0 ? 0 : floor_ + tariff_.dearest;
        const bool unfinished = widen(unsure);
        return {.here = unfinished ? unsure : 0,
                .left = cross_column(0, -1),
                .right = cross_column(side - 1, side),
                .above = cross_row(0, -stride_),
                .below = cross_row((side - 1) * stride_, side * stride_)};
    }

private:
    using Offset = std::ptrdiff_t;
    using Wide = hn::CappedTag<Quanta, block_side>;
    static constexpr Wide wide{};
    static constexpr hn::Rebind<std::uint8_t, Wide> narrowed{};
    static constexpr Offset side = block_side;
    static constexpr auto lanes = static_cast<Offset>(hn::MaxLanes(wide));

    std::uint8_t* row_bytes(Offset y) {
        return bytes_ + VectorBlock::place_of_row(static_cast<std::size_t>(y)) * side;
    }

    HWY_INLINE void narrow() {
        const auto floor = hn::Set(wide, floor_);
        const Quanta* row = points_;
        HWY_UNROLL(16)
        for (Offset y = 0; y < side; ++y, row += stride_) {
            for (Offset x = 0; x < side; x += lanes) {
                const auto above_floor = hn::Sub(hn::LoadU(wide, row + x), floor);
                hn::StoreU(hn::DemoteTo(narrowed, above_floor), narrowed, row_bytes(y) + x);
            }
        }
    }

    /// Returns whether any reached cell has `few` points or fewer.
    HWY_INLINE bool widen(Quanta few) {
        const auto floor = hn::Set(wide, floor_);
        const auto none = hn::Zero(wide);
        auto lowest = hn::Set(wide, unaffordable);
        Quanta* row = points_;
        HWY_UNROLL(16)
        for (Offset y = 0; y < side; ++y, row += stride_) {
            for (Offset x = 0; x < side; x += lanes) {
                const auto bytes = hn::PromoteTo(wide, hn::LoadU(narrowed, row_bytes(y) + x));
                const auto found = hn::IfThenElseZero(hn::Gt(bytes, none), hn::Add(bytes, floor));
                const auto best = hn::Max(found, hn::LoadU(wide, row + x));
                hn::StoreU(best, wide, row + x);
                lowest = hn::IfThenElse(hn::Gt(best, none), hn::Min(lowest, best), lowest);
            }
        }
        return !hn::AllTrue(wide, hn::Gt(lowest, hn::Set(wide, few)));
    }

    /// These two take the steps over one border, and return the most points at a cell improved.
    HWY_INLINE Quanta cross_row(Offset inside, Offset outside) {
        constexpr hn::FixedTag<std::uint8_t, block_side> row;
        alignas(16) std::uint8_t prices[block_side];
        const auto classes = hn::And(hn::LoadU(row, codes_ + outside), hn::Set(row, code::price_class));
        hn::Store(hn::TableLookupBytes(hn::LoadU(row, tariff_.straight_bytes.data()), classes), row,
                  prices);
        auto best = hn::Zero(wide);
        for (Offset x = 0; x < side; x += lanes) {
            const auto price = hn::PromoteTo(wide, hn::LoadU(narrowed, prices + x));
            const auto left = hn::IfThenElseZero(hn::Lt(price, hn::Set(wide, 255)),
                                                 hn::Sub(hn::LoadU(wide, points_ + inside + x), price));
            const auto known = hn::LoadU(wide, points_ + outside + x);
            hn::StoreU(hn::Max(known, left), wide, points_ + outside + x);
            best = hn::Max(best, hn::IfThenElseZero(hn::Gt(left, known), left));
        }
        return hn::GetLane(hn::MaxOfLanes(wide, best));
    }

    HWY_INLINE Quanta cross_column(Offset inside, Offset outside) {
        Quanta best = 0;
        for (Offset row = 0; row != side * stride_; row += stride_) {
            const Quanta price = tariff_.straight[codes_[row + outside] & code::price_class];
            const Quanta left = points_[row + inside] - price;
            const Quanta known = points_[row + outside];
            points_[row + outside] = std::max(known, left);
            best = std::max(best, left & -static_cast<Quanta>(left > known));
        }
        return best;
    }

    const Tariff& tariff_;
    const CellCode* const codes_;
    Quanta* const points_;
    const Offset stride_;
    const Quanta floor_; ///< The points that a byte of 0 stands for.
    alignas(64) std::uint8_t bytes_[block_area];
};

BlockOutcome relax_block_in_lanes(const Plane& plane, Quanta* points_left, Slot first,
                                  Quanta most_waiting) {
    return BlockRelaxation{plane, points_left, first, most_waiting}.run();
}

#endif

} // namespace
} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rangelab::detail {

HWY_EXPORT(relax_block_in_lanes);

BlockOutcome relax_block(const Plane& plane, Quanta* points_left, Slot first, Quanta most_waiting) {
    return HWY_DYNAMIC_DISPATCH(relax_block_in_lanes)(plane, points_left, first, most_waiting);
}

} // namespace rangelab::detail
#endif

#else

rangelab::detail::BlockOutcome rangelab::detail::relax_block(const Plane& /*plane*/,
                                                             Quanta* /*points_left*/,
                                                             Slot /*first*/,
                                                             Quanta /*most_waiting*/) {
    return {.declined = true};
}

#endif
