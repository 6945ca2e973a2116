#pragma once

#include "index/overlay.hpp"

#include <rangelab/board/scenario.hpp>
#include <rangelab/movement/step.hpp>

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
    const Unit& unit(UnitIndex index) const {
        const Member* changed = members_.find(position_of(index));
        return changed != nullptr ? changed->unit : muster_->units[position_of(index)];
    }
    const Role& role(UnitIndex index) const {
        const Member* changed = members_.find(position_of(index));
        return changed != nullptr ? changed->role : muster_->roles[position_of(index)];
    }
    std::optional<UnitIndex> find(const UnitId& id) const;

    /// Calls `visit(UnitIndex)` once for each unit that covers any of `cells`, in no fixed order.
    /// If there are large units, it may visit others close by.
    template <class Visit> void for_each_near(CellRect cells, Visit visit) const {
        const CellRect anchors = cells.grown(largest_ - 1);
        const auto scan = [&](std::size_t bucket, CellRect part) {
            for (const Placement& placement : placed_in(bucket)) {
                if (holds(part, placement.at)) {
                    visit(placement.unit);
                }
            }
        };
        if (muster_->buckets.size() == 1) {
            scan(0, anchors);
            return;
        }
        for (const Cell tile :
             CellRect::spanning(tile_of(anchors.origin), tile_of(anchors.last()))) {
            const CellRect square{{tile.x * tile_side, tile.y * tile_side}, tile_side, tile_side};
            scan(bucket_of(tile), anchors.intersection(square));
        }
    }

    /// Whether both began as one army, so that `for_each_difference` can compare them.
    bool is_kin_of(const Army& other) const { return muster_ == other.muster_; }
    /// Calls `visit(UnitIndex)` for each position that may differ, or that only one of them has.
    template <class Visit> void for_each_difference(const Army& kin, Visit visit) const {
        members_.for_each_difference(
            kin.members_, [&](std::size_t position) { visit(static_cast<UnitIndex>(position)); });
    }

    void move(UnitIndex index, Cell to);
    /// False once it has doubled; a larger army has to be built anew.
    bool has_room() const { return size_ < members_.capacity(); }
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

    /// The army as it began.
    struct Muster {
        std::shared_ptr<const Scenario> origin;
        std::span<const Unit> units;
        std::vector<Role> roles;
        std::vector<Bucket> buckets;      ///< By the hash of a tile of cells.
        std::vector<std::uint32_t> names; ///< Positions plus 1, probed from the hash of an id.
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
    static Cell tile_of(Cell cell) { return {cell.x >> tile_shift, cell.y >> tile_shift}; }
    std::size_t bucket_of(Cell tile) const {
        return std::hash<Cell>{}(tile) & (muster_->buckets.size() - 1);
    }
    const Bucket& placed_in(std::size_t bucket) const {
        const Bucket* changed = buckets_.find(bucket);
        return changed != nullptr ? *changed : muster_->buckets[bucket];
    }

    bool is_called(UnitIndex index, const UnitId& id) const {
        return position_of(index) < size_ && unit(index).id == id;
    }
    Bucket& edit_bucket(Cell cell);
    void lift(UnitIndex index);
    void put(UnitIndex index, const Unit& unit, Role role);

    std::shared_ptr<const Muster> muster_;
    Overlay<Member> members_;
    Overlay<Bucket> buckets_;
    /// Positions that have changed hands, by the hash of an id. Those out of date are passed over.
    Overlay<std::vector<UnitIndex>> renamed_;
    std::size_t size_;
    std::int32_t largest_ = 1; ///< No unit's size is greater.
};

} // namespace rangelab::detail
