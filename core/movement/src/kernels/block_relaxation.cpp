#include "kernels/block_relaxation.hpp"

#ifdef RANGELAB_USES_HIGHWAY

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/block_relaxation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rangelab::detail::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
std::optional<Quanta> sweep_in_lanes(const Plane& /*plane*/, Quanta* /*points_left*/,
                                     Slot /*first*/, Quanta /*floor*/) {
    return std::nullopt;
}
#else

namespace hn = hwy::HWY_NAMESPACE;

/// A block in bytes, one vector a row. A sweep carries points the whole way down or up, and one
/// cell sideways.
class BlockRelaxation {
public:
    // The rows are written before they are read.
    BlockRelaxation(const Plane& plane, Quanta* points_left, Slot first, Quanta floor)
        : tariff_{plane.tariff()}, codes_{plane.codes() + first}, wide_{points_left + first},
          stride_{plane.layout().stride()}, floor_{floor} {}

    HWY_INLINE std::optional<Quanta> run() {
        narrow();
        do {
            sweep_down();
        } while (sweep_up());
        return reaches_irregular_cell() ? std::nullopt : std::optional{widen()};
    }

private:
    using RowTag = hn::FixedTag<std::uint8_t, block_side>;
    using WideTag = hn::CappedTag<Quanta, block_side>;
    using Row = hn::Vec<RowTag>;
    static constexpr RowTag d{};
    static constexpr WideTag wide{};
    static constexpr hn::Rebind<std::uint8_t, WideTag> narrowed{};
    static constexpr std::size_t side = block_side;

    HWY_INLINE void narrow() {
        const Row table = hn::LoadU(d, tariff_.straight_bytes.data());
        const auto floor = hn::Set(wide, floor_);
        for (std::size_t y = 0; y < side; ++y) {
            const Row classes =
                hn::And(hn::LoadU(d, codes_ + y * stride_), hn::Set(d, code::price_class));
            hn::Store(hn::TableLookupBytes(table, classes), d, prices_[y]);
            for (std::size_t x = 0; x < side; x += hn::Lanes(wide)) {
                const auto above_floor = hn::Sub(hn::LoadU(wide, wide_ + y * stride_ + x), floor);
                hn::StoreU(hn::DemoteTo(narrowed, above_floor), narrowed, &points_[y][x]);
            }
        }
    }

    /// Row `y` after steps from its own cells and from `other`, the row above or below.
    HWY_INLINE Row relaxed(std::size_t y, Row own, Row other) const {
        const Row price = hn::Load(d, prices_[y]);
        const Row beside = hn::Max(hn::ShiftLeftLanes<1>(d, own), hn::ShiftRightLanes<1>(d, own));
        // `other` comes last because the sweep waits for it.
        return hn::Max(hn::Max(own, hn::SaturatedSub(beside, price)),
                       hn::SaturatedSub(other, price));
    }

    HWY_INLINE void sweep_down() {
        Row previous = hn::Zero(d);
        HWY_UNROLL(16)
        for (std::size_t y = 0; y < side; ++y) {
            previous = relaxed(y, hn::Load(d, points_[y]), previous);
            hn::Store(previous, d, points_[y]);
        }
    }

    /// Whether anything changed. If not, the sweep down before it has left nothing to do either.
    HWY_INLINE bool sweep_up() {
        Row previous = hn::Zero(d);
        Row changes = hn::Zero(d);
        HWY_UNROLL(16)
        for (std::size_t from_last = 0; from_last < side; ++from_last) {
            const std::size_t y = side - 1 - from_last;
            const Row own = hn::Load(d, points_[y]);
            previous = relaxed(y, own, previous);
            hn::Store(previous, d, points_[y]);
            changes = hn::Or(changes, hn::Xor(previous, own));
        }
        return !hn::AllTrue(d, hn::Eq(changes, hn::Zero(d)));
    }

    HWY_INLINE bool reaches_irregular_cell() const {
        Row reached_codes = hn::Zero(d);
        for (std::size_t y = 0; y < side; ++y) {
            const auto missed = hn::Eq(hn::Load(d, points_[y]), hn::Zero(d));
            reached_codes = hn::Or(reached_codes,
                                   hn::IfThenZeroElse(missed, hn::LoadU(d, codes_ + y * stride_)));
        }
        return !hn::AllFalse(d, hn::TestBit(reached_codes, hn::Set(d, code::irregular)));
    }

    HWY_INLINE Quanta widen() {
        const auto floor = hn::Set(wide, floor_);
        const auto none = hn::Zero(wide);
        auto lowest = hn::Set(wide, unaffordable);
        for (std::size_t y = 0; y < side; ++y) {
            for (std::size_t x = 0; x < side; x += hn::Lanes(wide)) {
                Quanta* const cells = wide_ + y * stride_ + x;
                const auto above_floor = hn::PromoteTo(wide, hn::LoadU(narrowed, &points_[y][x]));
                const auto found =
                    hn::IfThenZeroElse(hn::Eq(above_floor, none), hn::Add(above_floor, floor));
                const auto best = hn::Max(found, hn::LoadU(wide, cells));
                hn::StoreU(best, wide, cells);
                lowest = hn::IfThenElse(hn::Eq(best, none), lowest, hn::Min(lowest, best));
            }
        }
        return hn::GetLane(hn::MinOfLanes(wide, lowest));
    }

    const Tariff& tariff_;
    const CellCode* const codes_;
    Quanta* const wide_;
    const std::size_t stride_;
    const Quanta floor_;
    alignas(64) std::uint8_t points_[side][side];
    alignas(64) std::uint8_t prices_[side][side];
};

std::optional<Quanta> sweep_in_lanes(const Plane& plane, Quanta* points_left, Slot first,
                                     Quanta floor) {
    return BlockRelaxation{plane, points_left, first, floor}.run();
}

#endif

} // namespace
} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rangelab::detail {

HWY_EXPORT(sweep_in_lanes);

std::optional<Quanta> relax_block(const Plane& plane, Quanta* points_left, Slot first,
                                  Quanta floor) {
    return HWY_DYNAMIC_DISPATCH(sweep_in_lanes)(plane, points_left, first, floor);
}

} // namespace rangelab::detail
#endif

#else

std::optional<rangelab::detail::Quanta> rangelab::detail::relax_block(const Plane& /*plane*/,
                                                                      Quanta* /*points_left*/,
                                                                      Slot /*first*/,
                                                                      Quanta /*floor*/) {
    return std::nullopt;
}

#endif
