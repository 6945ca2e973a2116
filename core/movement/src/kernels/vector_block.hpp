// Highway includes this once for each instruction set, so its guard toggles.
#if defined(RANGELAB_VECTOR_BLOCK_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef RANGELAB_VECTOR_BLOCK_HPP
#undef RANGELAB_VECTOR_BLOCK_HPP
#else
#define RANGELAB_VECTOR_BLOCK_HPP
#endif

#include "planes/layout.hpp"
#include "planes/tariff.hpp"

#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace rangelab::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;
using Vector = hn::Vec<Bytes>;

template <class Codes> HWY_INLINE auto has(Codes codes, CellCode flag) {
    return hn::TestBit(codes, hn::Set(hn::DFromV<Codes>{}, flag));
}

HWY_INLINE bool is_zero(Vector bytes) {
    return hn::AllTrue(Bytes{}, hn::Eq(bytes, hn::Zero(Bytes{})));
}

template <class Codes>
HWY_INLINE Codes prices_of(Codes codes, const PriceTable<std::uint8_t>& table) {
    constexpr hn::DFromV<Codes> d;
    return hn::TableLookupBytes(hn::LoadDup128(d, table.data()),
                                hn::And(codes, hn::Set(d, code::price_class)));
}

/// Rows of a block that are `spacing` apart, one in each 128-bit part.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_rows(Tag tag, const CellCode* first, std::size_t spacing) {
    if constexpr (hn::MaxLanes(Tag{}) == block_side) {
        return hn::LoadU(tag, first);
    } else {
        constexpr hn::Half<Tag> half;
        const CellCode* middle = first + hn::MaxLanes(half) / block_side * spacing;
        return hn::Combine(tag, load_rows(half, middle, spacing), load_rows(half, first, spacing));
    }
}

/// The points left on 16×16 cells of a `square4` plane, a byte each, held in registers.
///
/// A row is one 128-bit part of a vector, so a shift within parts gives the cells left and right.
/// The rows are dealt out to the vectors in turn, so the cells above and below are in the same
/// place in the previous and the next vector.
class VectorBlock {
public:
    static constexpr std::size_t side = block_side;
    static constexpr std::size_t lanes = hn::MaxLanes(Bytes{});
    static constexpr std::size_t vectors = block_area / lanes;

    /// Where row `y` is in the arrays that `load_points` and `store` use, counted in rows.
    static constexpr std::size_t place_of_row(std::size_t y) {
        return y % vectors * (lanes / side) + y / vectors;
    }

    /// `codes` is the top-left cell's.
    HWY_INLINE VectorBlock(const CellCode* codes, std::size_t stride, const Tariff& tariff) {
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < vectors; ++i) {
            codes_[i] = load_rows(d, codes + i * stride, vectors * stride);
            prices_[i] = prices_of(codes_[i], tariff.straight_bytes);
            points_[i] = hn::Zero(d);
        }
    }

    HWY_INLINE void load_points(const std::uint8_t* points) {
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < vectors; ++i) {
            points_[i] = hn::Load(d, points + i * lanes);
        }
    }

    /// Extends every route by at least two steps. Returns what is not 0 where the second sweep
    /// changed anything: if nowhere, the points are final.
    HWY_INLINE Vector sweep_down_and_up() {
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < vectors; ++i) {
            points_[i] = relaxed(i, below(i), above(i));
        }
        Vector changes = hn::Zero(d);
        HWY_UNROLL(16)
        for (std::size_t from_last = 0; from_last < vectors; ++from_last) {
            const std::size_t i = vectors - 1 - from_last;
            const Vector best = relaxed(i, above(i), below(i));
            changes = hn::Or(changes, hn::Xor(best, points_[i]));
            points_[i] = best;
        }
        return changes;
    }

    /// One that is irregular, or where the move halts.
    HWY_INLINE bool reaches_subtle_cell() const {
        Vector reached = hn::Zero(d);
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < vectors; ++i) {
            reached = hn::Or(
                reached,
                hn::Min(points_[i], hn::And(codes_[i], hn::Set(d, code::irregular | code::halts))));
        }
        return !is_zero(reached);
    }

    HWY_INLINE void store(std::uint8_t* points) const {
        HWY_UNROLL(16)
        for (std::size_t i = 0; i < vectors; ++i) {
            hn::Store(points_[i], d, points + i * lanes);
        }
    }

private:
    static constexpr Bytes d{};

    /// Each part takes the row from `Parts` parts further on, or zeros if there is none.
    template <std::int32_t Parts> static HWY_INLINE Vector rows_from(Vector rows) {
        if constexpr (lanes == side) {
            return hn::Zero(d);
        } else {
            constexpr hn::Repartition<std::int32_t, Bytes> words;
            const auto wanted = hn::Iota(words, 4 * Parts);
            const auto wrapped = hn::And(wanted, hn::Set(words, lanes / 4 - 1));
            const auto moved =
                hn::TableLookupLanes(hn::BitCast(words, rows), hn::IndicesFromVec(words, wrapped));
            return hn::BitCast(d, hn::IfThenElseZero(hn::Eq(wanted, wrapped), moved));
        }
    }

    HWY_INLINE Vector above(std::size_t i) const {
        return i == 0 ? rows_from<-1>(points_[vectors - 1]) : points_[i - 1];
    }
    HWY_INLINE Vector below(std::size_t i) const {
        return i == vectors - 1 ? rows_from<1>(points_[0]) : points_[i + 1];
    }

    /// `behind` comes in last, because the sweep has only just found it.
    HWY_INLINE Vector relaxed(std::size_t i, Vector ahead, Vector behind) const {
        const Vector own = points_[i];
        const Vector beside =
            hn::Max(hn::ShiftLeftLanes<1>(d, own), hn::ShiftRightLanes<1>(d, own));
        return hn::Max(own, hn::SaturatedSub(hn::Max(hn::Max(beside, ahead), behind), prices_[i]));
    }

    Vector codes_[vectors];
    Vector prices_[vectors];
    Vector points_[vectors];
};

} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
