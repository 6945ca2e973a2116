#include "kernels/step_relaxation.hpp"

#include "planes/plane.hpp"

#ifdef RANGELAB_USES_HIGHWAY

#include "kernels/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/step_relaxation.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rangelab::detail::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
StepOutcome relax_steps_in_lanes(Plane& /*plane*/, const StepWindow& /*window*/) {
    return StepOutcome::declined;
}
#else

namespace hn = hwy::HWY_NAMESPACE;

/// The rows lie end to end, so a neighbour is a fixed offset away and any vector width will do. The
/// end of a row does touch the start of the next, but a unit that gets there has no step left, or
/// else the window is found too small. Points count down, to 0 where a cell is not reached.
template <std::size_t Directions, std::size_t Parities> class StepRelaxation {
public:
    StepRelaxation(Plane& plane, const StepWindow& window)
        : plane_{plane}, window_{window}, budget_{*window.budget},
          may_end_{plane.tariff().may_end_move}, width_{window.frame.width},
          layer_{static_cast<Offset>(StepField::lanes_for(window.frame))},
          end_{(static_cast<Offset>(window.frame.area()) + lanes - 1) & -lanes},
          start_{static_cast<Offset>(window.frame.index_of(window.start))},
          spacing_{layer_ + 2 * padding},
          one_point_{
              static_cast<Lane>(plane.tariff().one_point * plane.tariff().lanes_a_quantum())},
          prices_{window.scratch + padding},
          open_prices_{may_end_ ? prices_ + 8 * spacing_ : prices_},
          points_{prices_ + 16 * spacing_}, spare_{points_ + 2 * spacing_},
          turn_costs_{spare_ + 2 * spacing_} {}

    HWY_INLINE StepOutcome run() {
        gather();
        for (Offset parity = 0; parity < parities; ++parity) {
            clear(points_ + parity * spacing_);
        }
        points_[static_cast<Offset>(window_.parity) * spacing_ + start_] = budget_.now.limit + 1;
        Span active{start_, start_};
        for (std::int32_t turn = 0; turn < budget_.turns; ++turn) {
            const StepBudget::Allowance allowance = turn == 0 ? budget_.now : budget_.later;
            spread(allowance.rounds, active);
            Lane* const costs = turn == 0 ? window_.out.costs : turn_costs_;
            record_going_on(turn, allowance.limit, costs);
            add_last_steps(allowance, costs);
            if (budget_.turns > 1) {
                record_arrivals(turn, costs);
            }
            // A last step goes one cell further, or along a link.
            active = active.grown(window_.hops.empty() ? width_ + 1 : end_, end_);
        }
        const StepOutcome outcome = write_reached();
        if (may_end_) {
            mark_endings();
        }
        return outcome;
    }

private:
    using Offset = std::ptrdiff_t;
    /// Wider vectors are slower on most windows, which have only a few of them.
    using Tag = hn::CappedTag<Lane, StepField::widest_vector>;
    using Lanes = hn::Vec<Tag>;

    /// The positions from `first` to `last` are all that may hold points.
    struct Span {
        Offset first;
        Offset last;

        Span grown(Offset margin, Offset end) const {
            return {std::max<Offset>(first - margin, 0), std::min(last + margin, end - 1)};
        }
    };

    static constexpr Tag d{};
    static constexpr auto lanes = static_cast<Offset>(hn::MaxLanes(Tag{}));
    static constexpr auto padding = static_cast<Offset>(StepWindow::padding);
    static constexpr auto parities = static_cast<Offset>(Parities);

    static HWY_INLINE Offset offset_of(std::size_t direction, Offset width) {
        return StepTable::directions[direction].y * width + StepTable::directions[direction].x;
    }
    static HWY_INLINE auto has(Lanes marks, Lane mark) {
        return hn::TestBit(marks, hn::Set(d, mark));
    }

    HWY_INLINE void clear(Lane* points) const {
        const Offset margin = (width_ + lanes) & -lanes;
        std::fill(points - margin, points + end_ + margin, Lane{});
    }

    static HWY_INLINE void copy_row(const Lane* from, Lane* to) {
        HWY_UNROLL(2)
        for (Offset x = 0; x < block_side; x += lanes) {
            hn::StoreU(hn::LoadU(d, from + x), d, to + x);
        }
    }

    /// Copies each price to where its step leads, and the marks to the field.
    HWY_INLINE void copy_pages() const {
        const Layout layout = plane_.layout();
        const CellRect frame = window_.frame;
        const Offset width = width_;
        const Offset spacing = spacing_;
        Lane* const prices = prices_;
        Lane* const marks = window_.out.marks;
        const CellRect blocks = layout.blocks_of(frame);
        const Offset skipped = frame.origin.x - layout.cells_of(blocks.origin).origin.x;
        Offset row_start = 0;
        for (Cell first = blocks.origin; first.y <= blocks.last().y; ++first.y) {
            std::array<const StepTable::Page*, StepWindow::max_width / block_side + 1> pages{};
            const auto across = static_cast<std::size_t>(blocks.width);
            for (std::size_t column = 0; column < across; ++column) {
                pages[column] = &plane_.steps().page(layout.number_of(first) + column);
            }
            const std::int32_t top = layout.cells_of(first).origin.y;
            const Offset bottom = std::min(frame.last().y - top, block_side - 1);
            for (Offset y = std::max(frame.origin.y - top, 0); y <= bottom;
                 ++y, row_start += width) {
                // Each copy runs on past the end of its part, and the next writes over that.
                Offset x = skipped;
                Offset to = row_start;
                for (std::size_t column = 0; column < across;
                     ++column, to += block_side - x, x = 0) {
                    const StepTable::Page& page = *pages[column];
                    copy_row(page.marks.data() + y * block_side + x, marks + to);
                    HWY_UNROLL(8)
                    for (std::size_t way = 0; way < Directions; ++way) {
                        copy_row(page.prices[way].data() + y * block_side + x,
                                 prices + static_cast<Offset>(way) * spacing + to +
                                     offset_of(way, width));
                    }
                }
            }
        }
    }

    HWY_INLINE void gather() {
        copy_pages();
        const Offset width = width_;
        const Offset spacing = spacing_;
        Lane* const prices = prices_;
        for (std::size_t way = 0; window_.steps_from_start != nullptr && way < Directions; ++way) {
            prices[static_cast<Offset>(way) * spacing + start_ + offset_of(way, width)] =
                window_.steps_from_start->prices[way];
        }
        // The last copy ran on, into lanes that a range which outgrows the frame can reach.
        std::fill_n(window_.out.marks + window_.frame.area(), lanes, 0);
        window_.out.marks[start_] &= static_cast<Lane>(~StepTable::no_stop_mark);
        for (Offset way = 0; may_end_ && way < static_cast<Offset>(Directions); ++way) {
            for (Offset i = way * spacing, last = i + end_; i < last; i += lanes) {
                const Lanes price = hn::Load(d, prices + i);
                hn::Store(hn::IfThenElse(has(price, 1), hn::Set(d, barred), price), d,
                          open_prices_ + i);
            }
        }
    }

    /// The most points that a step in directions `First` to `Last` brings to the cells at `points`.
    template <std::size_t First, std::size_t Last>
    static HWY_INLINE Lanes best_step(const Lane* points, const Lane* prices, Offset width,
                                      Offset spacing) {
        Lanes best = hn::Zero(d);
        HWY_UNROLL(8)
        for (std::size_t way = First; way < Last; ++way) {
            best = hn::Max(
                best, hn::SaturatedSub(hn::LoadU(d, points - offset_of(way, width)),
                                       hn::Load(d, prices + static_cast<Offset>(way) * spacing)));
        }
        return best;
    }

    /// `points` is in the layer of even parity, and the odd one follows it.
    static HWY_INLINE Lanes best_arrival(Offset parity, const Lane* points, const Lane* prices,
                                         Offset width, Offset spacing, Lane one_point) {
        if constexpr (Parities == 1) {
            return best_step<0, Directions>(points, prices, width, spacing);
        } else {
            const Lanes straight =
                best_step<0, 4>(points + parity * spacing, prices, width, spacing);
            const Lanes diagonal =
                best_step<4, 8>(points + (1 - parity) * spacing, prices, width, spacing);
            return hn::Max(straight, parity == 0 ? hn::SaturatedSub(diagonal, hn::Set(d, one_point))
                                                 : diagonal);
        }
    }

    /// Calls `visit(layer, to, price, points left)` for each link, at each parity.
    template <class Visit> HWY_INLINE void for_each_hop(Visit visit) const {
        for (const auto& [from, to, price] : window_.hops) {
            for (Offset layer = 0; layer < parities * spacing_; layer += spacing_) {
                visit(layer, static_cast<Offset>(window_.frame.index_of(to)), price,
                      points_[layer + static_cast<Offset>(window_.frame.index_of(from))] - price);
            }
        }
    }

    /// After n rounds every route of n steps has been tried.
    HWY_INLINE void spread(std::int32_t rounds, Span& active) {
        const Offset width = width_;
        const Offset spacing = spacing_;
        const Lane* const prices = open_prices_;
        const Lane one_point = one_point_;
        for (Offset parity = 0; parity < parities; ++parity) {
            clear(spare_ + parity * spacing);
        }
        for (; rounds > 0; --rounds) {
            active = active.grown(Directions == 4 ? width : width + 1, end_);
            const Lane* const before = points_;
            Lane* const after = spare_;
            Lanes changes = hn::Zero(d);
            for (Offset i = active.first & -lanes, last = active.last; i <= last; i += lanes) {
                HWY_UNROLL(2)
                for (Offset parity = 0; parity < parities; ++parity) {
                    const Lanes old = hn::Load(d, before + parity * spacing + i);
                    const Lanes best = hn::Max(old, best_arrival(parity, before + i, prices + i,
                                                                 width, spacing, one_point));
                    hn::Store(best, d, after + parity * spacing + i);
                    changes = hn::Or(changes, hn::Xor(best, old));
                }
            }
            bool hopped = false;
            for_each_hop([&](Offset layer, Offset to, Lane price, std::int32_t left) {
                if (left > after[layer + to] && (!may_end_ || price % 2 == 0)) {
                    after[layer + to] = static_cast<Lane>(left);
                    active = {std::min(active.first, to), std::max(active.last, to)};
                    hopped = true;
                }
            });
            std::swap(points_, spare_);
            if (!hopped && hn::AllTrue(d, hn::Eq(changes, hn::Zero(d)))) {
                break;
            }
        }
    }

    /// Also lifts the points, so that all start from `barred` and a step can overdraw them.
    HWY_INLINE void record_going_on(std::int32_t turn, Lane limit, Lane* costs) {
        const Lanes lift = hn::Set(d, static_cast<Lane>(barred - limit - 1));
        const Offset end = end_;
        Lane* const going_on = window_.out.going_on + turn * parities * layer_;
        for (Offset i = 0; i < end; i += lanes) {
            Lanes least = hn::Set(d, barred);
            HWY_UNROLL(2)
            for (Offset parity = 0; parity < parities; ++parity) {
                Lane* const points = points_ + parity * spacing_ + i;
                const Lanes left = hn::Load(d, points);
                const Lanes lifted =
                    hn::IfThenZeroElse(hn::Eq(left, hn::Zero(d)), hn::Add(left, lift));
                hn::Store(lifted, d, points);
                hn::StoreU(hn::Not(lifted), d, going_on + parity * layer_ + i);
                least = hn::Min(least, hn::Not(lifted));
            }
            hn::StoreU(least, d, costs + i);
        }
    }

    /// Steps that end the move or overdraw lead nowhere, so one round finds them all.
    HWY_INLINE void add_last_steps(const StepBudget::Allowance& allowance, Lane* costs) {
        if (allowance.last_step == LastStep::any) {
            add_steps(barred, costs);
            return;
        }
        if (may_end_) {
            add_steps(allowance.limit + 1, costs);
        }
        if (allowance.last_step == LastStep::first) {
            for (Offset parity = 0; parity < parities; ++parity) {
                for (Offset i = parity * spacing_, last = i + end_; i < last; i += lanes) {
                    const auto is_fresh = hn::Eq(hn::Load(d, points_ + i), hn::Set(d, barred));
                    hn::Store(hn::VecFromMask(d, is_fresh), d, points_ + i);
                }
            }
            add_steps(barred, costs);
        }
    }

    HWY_INLINE void add_steps(Lane dearest, Lane* costs) {
        for (Offset i = 0; i < end_; i += lanes) {
            Lanes best = hn::Zero(d);
            HWY_UNROLL(2)
            for (Offset parity = 0; parity < parities; ++parity) {
                best = hn::Max(best, best_arrival(parity, points_ + i, prices_ + i, width_,
                                                  spacing_, one_point_));
            }
            const Lanes cost = hn::Not(best);
            const auto is_paid = hn::Eq(hn::SaturatedSub(cost, hn::Set(d, dearest)), hn::Zero(d));
            const Lanes known = hn::LoadU(d, costs + i);
            hn::StoreU(hn::IfThenElse(is_paid, hn::Min(known, cost), known), d, costs + i);
        }
        for_each_hop([&](Offset /*layer*/, Offset to, Lane /*price*/, std::int32_t left) {
            if (barred - left <= dearest) {
                costs[to] = std::min(costs[to], static_cast<Lane>(barred - left));
            }
        });
    }

    /// The stops that this turn is the first to reach start the next one.
    HWY_INLINE void record_arrivals(std::int32_t turn, const Lane* costs) {
        const Lanes none = hn::Set(d, barred);
        const Lanes turn_mark = hn::Set(d, static_cast<Lane>(turn << LaneView::turn_shift));
        const Lanes all_points = hn::Set(d, static_cast<Lane>(budget_.later.limit + 1));
        for (Offset i = 0; i < end_; i += lanes) {
            const Lanes known = turn == 0 ? none : hn::LoadU(d, window_.out.costs + i);
            const Lanes cost = hn::LoadU(d, costs + i);
            const Lanes marks = hn::LoadU(d, window_.out.marks + i);
            const auto is_new = hn::AndNot(hn::Eq(cost, none), hn::Eq(known, none));
            hn::StoreU(hn::IfThenElse(is_new, cost, known), d, window_.out.costs + i);
            hn::StoreU(hn::Or(marks, hn::IfThenElseZero(is_new, turn_mark)), d,
                       window_.out.marks + i);
            hn::Store(hn::IfThenElseZero(hn::AndNot(has(marks, StepTable::no_stop_mark), is_new),
                                         all_points),
                      d, points_ + i);
            if constexpr (Parities == 2) {
                hn::Store(hn::Zero(d), d, points_ + spacing_ + i);
            }
        }
    }

    HWY_INLINE StepOutcome write_reached() {
        std::uint8_t* const bits = window_.out.reached;
        std::fill_n(bits + (CellBits::words_for(window_.frame) - 1) * 8, 8, 0);
        Lanes marks = hn::Zero(d);
        const StepField::Arrays out = window_.out;
        for (Offset i = 0, end = end_; i < end; i += lanes) {
            const auto reached = hn::Ne(hn::LoadU(d, out.costs + i), hn::Set(d, barred));
            hn::StoreMaskBits(d, reached, bits + static_cast<std::size_t>(i) / 8);
            marks = hn::Or(marks, hn::IfThenElseZero(reached, hn::LoadU(d, out.marks + i)));
        }
        if (!hn::AllFalse(d, has(marks, StepTable::unknown_mark))) {
            return StepOutcome::unpriced;
        }
        return !window_.hops.empty() || hn::AllFalse(d, has(marks, StepTable::link_mark))
                   ? StepOutcome::solved
                   : StepOutcome::declined;
    }

    /// Moves the lowest bit of each cost to the marks.
    HWY_INLINE void mark_endings() const {
        const StepField::Arrays out = window_.out;
        for (Offset i = 0, end = end_; i < end; i += lanes) {
            const Lanes cost = hn::LoadU(d, out.costs + i);
            const Lanes ended = hn::IfThenElseZero(has(cost, 1), hn::Set(d, LaneView::ended_mark));
            hn::StoreU(hn::Or(hn::LoadU(d, out.marks + i), ended), d, out.marks + i);
            hn::StoreU(hn::ShiftRight<1>(cost), d, out.costs + i);
        }
    }

    Plane& plane_;
    const StepWindow& window_;
    const StepBudget& budget_;
    const bool may_end_;
    const Offset width_;
    const Offset layer_; ///< The length of an array of the field.
    const Offset end_;   ///< The area, in whole vectors.
    const Offset start_;
    const Offset spacing_; ///< From one array of the scratch to the next.
    const Lane one_point_;
    Lane* const prices_;      ///< For each direction, by the cell entered.
    Lane* const open_prices_; ///< The same, with the steps that end the move barred.
    Lane* points_;            ///< For each parity.
    Lane* spare_;
    Lane* const turn_costs_; ///< Those of a later turn.
};

StepOutcome relax_steps_in_lanes(Plane& plane, const StepWindow& window) {
    if (plane.tariff().alternates) {
        return StepRelaxation<8, 2>{plane, window}.run();
    }
    return plane.grid() == Grid::square4 ? StepRelaxation<4, 1>{plane, window}.run()
                                         : StepRelaxation<8, 1>{plane, window}.run();
}

#endif

} // namespace
} // namespace rangelab::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rangelab::detail {

HWY_EXPORT(relax_steps_in_lanes);

StepOutcome relax_steps(Plane& plane, const StepWindow& window) {
    return HWY_DYNAMIC_DISPATCH(relax_steps_in_lanes)(plane, window);
}

} // namespace rangelab::detail
#endif

#else

rangelab::detail::StepOutcome rangelab::detail::relax_steps(Plane& /*plane*/,
                                                            const StepWindow& /*window*/) {
    return StepOutcome::declined;
}

#endif
