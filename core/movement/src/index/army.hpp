#pragma once

#include "index/overlay.hpp"
#include "index/platoon.hpp"

#include <rangelab/board/scenario.hpp>
#include <rangelab/movement/step.hpp>

#include <bit>
#include <span>
#include <vector>

namespace rangelab::detail {

/// What a unit's names stand for.
struct Role {
    std::uint32_t profile = 0;
    std::uint32_t team = 0;
    std::int32_t size = 1;
};

/// A snapshot's units, by position, id and place. It is the army that a scenario began with plus
/// overlays, so a copy is O(1) and a change O(log units).
class Army {
public:
    /// `roles` has one entry for each of the scenario's units.
    Army(std::shared_ptr<const Scenario> origin, std::vector<Role> roles);

    std::size_t size() const { return size_; }
    /// The unit as it was enlisted. A move does not copy that, so its `at` may not be its `place`.
    const Unit& entry(UnitIndex index) const {
        const Member* changed = members_.find(position_of(index));
        return changed != nullptr ? changed->unit : muster_->units[position_of(index)];
    }
    Cell place(UnitIndex index) const {
        const Cell offset =
            platoon(position_of(index) / Platoon::size).offset(position_of(index) % Platoon::size);
        return {corner_.x + offset.x, corner_.y + offset.y};
    }
    /// Its entry, at its place.
    Unit placed_unit(UnitIndex index) const;
    const Role& role(UnitIndex index) const {
        const Member* changed = members_.find(position_of(index));
        return changed != nullptr ? changed->role : muster_->roles[position_of(index)];
    }
    bool is_small(UnitIndex index) const { return largest_ == 1 || role(index).size == 1; }
    std::optional<UnitIndex> find(const UnitId& id) const;

    /// Calls `visit(UnitIndex)` once for each unit that covers any of `cells`, in no fixed order.
    /// It may visit others too, above all close to large units.
    template <class Visit> void for_each_near(CellRect cells, Visit visit) const {
        const CellRect anchors = cells.grown(largest_ - 1);
        if (muster_->buckets.empty()) {
            const CellRect offsets{offset_of(anchors.origin), anchors.width, anchors.height};
            for (std::size_t first = 0; first < size_; first += Platoon::size) {
                visit_members(first, platoon(first / Platoon::size).within(offsets, size_ - first),
                              visit);
            }
            return;
        }
        for (const Cell tile :
             CellRect::spanning(tile_of(anchors.origin), tile_of(anchors.last()))) {
            const CellRect square{{tile.x * tile_side, tile.y * tile_side}, tile_side, tile_side};
            const CellRect part = anchors.intersection(square);
            for (const Placement& placement : placed_in(bucket_of(tile))) {
                if (holds(part, placement.at)) {
                    visit(placement.unit);
                }
            }
        }
    }

    /// Whether both began as one army, so that `for_each_difference` can compare them.
    bool is_kin_of(const Army& other) const { return muster_ == other.muster_; }
    /// Calls `visit(UnitIndex)` for each position that may differ, or that only one of them has.
    /// Some may come twice.
    template <class Visit> void for_each_difference(const Army& kin, Visit visit) const {
        members_.for_each_difference(
            kin.members_, [&](std::size_t position) { visit(static_cast<UnitIndex>(position)); });
        platoons_.for_each_difference(kin.platoons_, [&](std::size_t number) {
            const std::size_t first = number * Platoon::size;
            const std::size_t count = std::max(size_, first) - first;
            visit_members(first, platoon(number).moved_in(kin.platoon(number), count), visit);
        });
    }

    void move(UnitIndex index, Cell to);
    /// False once it has grown by half; a larger army has to be built anew.
    bool has_room() const { return size_ < muster_->platoons.size() * Platoon::size; }
    /// Replaces the unit of that id, or else adds it at the end.
    void enlist(const Unit& unit, Role role);
    /// The last unit takes its position.
    void remove(UnitIndex index);

private:
    static constexpr std::int32_t tile_shift = 3;
    static constexpr std::int32_t tile_side = 1 << tile_shift;

    struct Member {
        Unit unit;
        Role role;
    };
    struct Placement {
        Cell at;
        UnitIndex unit{};
    };
    using Bucket = std::vector<Placement>;

    struct Name {
        std::uint32_t hash = 0; ///< 0 in a free slot.
        UnitIndex unit{};
    };

    /// The army as it began.
    struct Muster {
        std::shared_ptr<const Scenario> origin;
        std::span<const Unit> units;
        std::vector<Role> roles;
        std::vector<Platoon> platoons; ///< With room for more units.
        std::vector<Bucket> buckets; ///< By the hash of a tile of cells. None for a single platoon.
        std::vector<Name> names;     ///< Probed from the hash of an id.
    };

    /// `CellRect::contains` with one branch, since most units scanned lie outside at random.
    static bool holds(CellRect rect, Cell cell) {
        const auto within = [](std::int32_t offset, std::int32_t length) {
            return static_cast<unsigned>(static_cast<std::uint32_t>(offset) <
                                         static_cast<std::uint32_t>(length));
        };
        return (within(cell.x - rect.origin.x, rect.width) &
                within(cell.y - rect.origin.y, rect.height)) != 0;
    }
    template <class Visit>
    static void visit_members(std::size_t first, Platoon::Members members, Visit& visit) {
        for (; members != 0; members &= members - 1) {
            visit(static_cast<UnitIndex>(first +
                                         static_cast<std::size_t>(std::countr_zero(members))));
        }
    }
    const Platoon& platoon(std::size_t number) const {
        const Platoon* changed = platoons_.find(number);
        return changed != nullptr ? *changed : muster_->platoons[number];
    }
    Cell offset_of(Cell cell) const { return {cell.x - corner_.x, cell.y - corner_.y}; }
    static Cell tile_of(Cell cell) { return {cell.x >> tile_shift, cell.y >> tile_shift}; }
    std::size_t bucket_of(Cell tile) const {
        return std::hash<Cell>{}(tile) & (muster_->buckets.size() - 1);
    }
    const Bucket& placed_in(std::size_t bucket) const {
        const Bucket* changed = buckets_.find(bucket);
        return changed != nullptr ? *changed : muster_->buckets[bucket];
    }

    bool is_called(UnitIndex index, const UnitId& id) const {
        return position_of(index) < size_ && entry(index).id == id;
    }
    Bucket& edit_bucket(Cell cell);
    void lift(UnitIndex index);
    void set_place(UnitIndex index, Cell cell);
    void put(UnitIndex index, const Unit& unit, Role role);

    std::shared_ptr<const Muster> muster_;
    Overlay<Member> members_;
    Overlay<Platoon> platoons_;
    Overlay<Bucket> buckets_;
    /// Positions that have changed hands, by the hash of an id. Those out of date are passed over.
    Overlay<std::vector<UnitIndex>> renamed_;
    Cell corner_; ///< The board's.
    std::size_t size_;
    std::int32_t largest_ = 1; ///< No unit's size is greater.
};

} // namespace rangelab::detail
