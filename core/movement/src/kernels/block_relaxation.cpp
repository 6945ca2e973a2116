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
BlockOutcome relax_block_in_lanes(const Tariff& /*tariff*/, Quanta /*most_waiting*/,
                                  const BlockPages& /*pages*/) {
    return {.declined = true};
}
#else

class BlockRelaxation {
public:
    // The bytes are written before they are read.
    BlockRelaxation(const Tariff& tariff, Quanta most_waiting, const BlockPages& pages)
        : tariff_{tariff}, pages_{pages}, points_{pages.here.points_left.data()},
          floor_{std::max(most_waiting - points_in_a_byte, 0)} {}

    HWY_INLINE BlockOutcome run() {
        narrow();
        VectorBlock block{pages_.here.codes.data(), side, tariff_};
        block.load_points(bytes_);
        while (!is_zero(block.sweep_down_and_up())) {
        }
        if (block.reaches_subtle_cell()) {
            return {.declined = true};
        }
        block.store(bytes_);
        // A step from a cell this near the floor may have been lost below it.
        const Quanta unsure = floor_ == 0 ? 0 : floor_ + tariff_.dearest;
        const bool unfinished = widen(unsure);
        return {.here = unfinished ? unsure : 0,
                .left = cross_column(0, pages_.left, side - 1),
                .right = cross_column(side - 1, pages_.right, 0),
                .above = cross_row(0, pages_.above, last_row),
                .below = cross_row(last_row, pages_.below, 0)};
    }

private:
    using Offset = std::ptrdiff_t;
    using Wide = hn::CappedTag<Quanta, block_side>;
    static constexpr Wide wide{};
    static constexpr hn::Rebind<std::uint8_t, Wide> narrowed{};
    static constexpr Offset side = block_side;
    static constexpr Offset last_row = (side - 1) * side;
    static constexpr auto lanes = static_cast<Offset>(hn::MaxLanes(wide));

    std::uint8_t* row_bytes(Offset y) {
        return bytes_ + VectorBlock::place_of_row(static_cast<std::size_t>(y)) * side;
    }

    HWY_INLINE void narrow() {
        const auto floor = hn::Set(wide, floor_);
        const Quanta* row = points_;
        HWY_UNROLL(16)
        for (Offset y = 0; y < side; ++y, row += side) {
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
        for (Offset y = 0; y < side; ++y, row += side) {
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
    HWY_INLINE Quanta cross_row(Offset inside, Page& next, Offset outside) {
        Quanta* const beyond = next.points_left.data() + outside;
        constexpr hn::FixedTag<std::uint8_t, block_side> row;
        alignas(16) std::uint8_t prices[block_side];
        const auto classes =
            hn::And(hn::LoadU(row, next.codes.data() + outside), hn::Set(row, code::price_class));
        hn::Store(hn::TableLookupBytes(hn::LoadU(row, tariff_.straight_bytes.data()), classes), row,
                  prices);
        auto best = hn::Zero(wide);
        for (Offset x = 0; x < side; x += lanes) {
            const auto price = hn::PromoteTo(wide, hn::LoadU(narrowed, prices + x));
            const auto left =
                hn::IfThenElseZero(hn::Lt(price, hn::Set(wide, 255)),
                                   hn::Sub(hn::LoadU(wide, points_ + inside + x), price));
            const auto known = hn::LoadU(wide, beyond + x);
            hn::StoreU(hn::Max(known, left), wide, beyond + x);
            best = hn::Max(best, hn::IfThenElseZero(hn::Gt(left, known), left));
        }
        return hn::GetLane(hn::MaxOfLanes(wide, best));
    }

    HWY_INLINE Quanta cross_column(Offset inside, Page& next, Offset outside) {
        const CellCode* const codes = next.codes.data() + outside;
        Quanta* const beyond = next.points_left.data() + outside;
        Quanta best = 0;
        HWY_UNROLL(16)
        for (Offset row = 0; row <= last_row; row += side) {
            const Quanta price = tariff_.straight[codes[row] & code::price_class];
            const Quanta left = points_[row + inside] - price;
            const Quanta known = beyond[row];
            beyond[row] = std::max(known, left);
            best = std::max(best, left & -static_cast<Quanta>(left > known));
        }
        return best;
    }

    const Tariff& tariff_;
    const BlockPages& pages_;
    Quanta* const points_;
    const Quanta floor_; ///< The points that a byte of 0 stands for.
    alignas(64) std::uint8_t bytes_[block_area];
};

BlockOutcome relax_block_in_lanes(const Tariff& tariff, Quanta most_waiting,
                                  const BlockPages& pages) {
    return BlockRelaxation{tariff, most_waiting, pages}.run();
}

#endif

} // namespace
} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rangelab::detail {

HWY_EXPORT(relax_block_in_lanes);

BlockOutcome relax_block(const Tariff& tariff, Quanta most_waiting, const BlockPages& pages) {
    return HWY_DYNAMIC_DISPATCH(relax_block_in_lanes)(tariff, most_waiting, pages);
}

} // namespace rangelab::detail
#endif

#else

rangelab::detail::BlockOutcome rangelab::detail::relax_block(const Tariff& /*tariff*/,
                                                             Quanta /*most_waiting*/,
                                                             const BlockPages& /*pages*/) {
    return {.declined = true};
}

#endif
