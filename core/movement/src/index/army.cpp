#include "index/army.hpp"

#include <bit>

namespace rangelab::detail {

Army::Army(std::shared_ptr<const Scenario> origin, std::vector<Role> roles)
    : members_{std::max<std::size_t>(2 * roles.size(), 64)}, size_{roles.size()} {
    constexpr std::size_t units_a_bucket = 16;
    const std::span<const Unit> units = origin->occupancy.units;
    const auto muster =
        std::make_shared<Muster>(Muster{std::move(origin), units, std::move(roles),
                                        std::vector<Bucket>(std::bit_ceil(size_ / units_a_bucket)),
                                        std::vector<std::uint32_t>(std::bit_ceil(4 * size_ + 1))});
    muster_ = muster;
    buckets_ = Overlay<Bucket>{muster->buckets.size()};
    renamed_ = Overlay<std::vector<UnitIndex>>{muster->buckets.size()};
    const std::size_t mask = muster->names.size() - 1;
    for (std::uint32_t position = 0; position < size_; ++position) {
        const Unit& unit = units[position];
        muster->buckets[bucket_of(tile_of(unit.at))].push_back({unit.at, UnitIndex{position}});
        largest_ = std::max(largest_, muster->roles[position].size);
        std::size_t slot = std::hash<UnitId>{}(unit.id);
        while (muster->names[slot & mask] != 0) {
            ++slot;
        }
        muster->names[slot & mask] = position + 1;
    }
}

std::optional<UnitIndex> Army::find(const UnitId& id) const {
    const std::size_t hash = std::hash<UnitId>{}(id);
    const std::vector<std::uint32_t>& names = muster_->names;
    for (std::size_t slot = hash; names[slot & (names.size() - 1)] != 0; ++slot) {
        if (const UnitIndex index{names[slot & (names.size() - 1)] - 1}; is_called(index, id)) {
            return index;
        }
    }
    if (const std::vector<UnitIndex>* renamed = renamed_.find(hash % renamed_.capacity())) {
        for (const UnitIndex index : *renamed) {
            if (is_called(index, id)) {
                return index;
            }
        }
    }
    return std::nullopt;
}

void Army::move(UnitIndex index, Cell to) {
    const Cell from = unit(index).at;
    if (bucket_of(tile_of(from)) == bucket_of(tile_of(to))) {
        for (Placement& placement : edit_bucket(to)) {
            placement.at = placement.unit == index ? to : placement.at;
        }
    } else {
        lift(index);
        edit_bucket(to).push_back({to, index});
    }
    members_.replace(position_of(index), unit(index), role(index)).unit.at = to;
}

void Army::enlist(const Unit& unit, Role role) {
    const std::optional<UnitIndex> known = find(unit.id);
    if (known) {
        lift(*known);
    }
    put(known ? *known : static_cast<UnitIndex>(size_++), unit, role);
    largest_ = std::max(largest_, role.size);
}

void Army::remove(UnitIndex index) {
    const auto last = static_cast<UnitIndex>(size_ - 1);
    lift(last);
    if (index != last) {
        lift(index);
        put(index, unit(last), role(last));
    }
    members_.replace(--size_); // So that it shows as a difference.
}

Army::Bucket& Army::edit_bucket(Cell cell) {
    const std::size_t bucket = bucket_of(tile_of(cell));
    const Bucket& old = placed_in(bucket);
    Bucket copy;
    copy.reserve(old.size() + 1);
    copy.assign(old.begin(), old.end());
    return buckets_.replace(bucket, std::move(copy));
}

void Army::lift(UnitIndex index) {
    std::erase_if(edit_bucket(unit(index).at),
                  [&](const Placement& placement) { return placement.unit == index; });
}

void Army::put(UnitIndex index, const Unit& unit, Role role) {
    const auto slot_of = [&](const UnitId& id) {
        return std::hash<UnitId>{}(id) % renamed_.capacity();
    };
    const std::size_t slot = slot_of(unit.id);
    std::vector<UnitIndex> renamed{index};
    if (const std::vector<UnitIndex>* earlier = renamed_.find(slot)) {
        std::ranges::copy_if(*earlier, std::back_inserter(renamed), [&](UnitIndex other) {
            return other != index && position_of(other) < size_ &&
                   slot_of(this->unit(other).id) == slot;
        });
    }
    renamed_.replace(slot, std::move(renamed));
    edit_bucket(unit.at).push_back({unit.at, index});
    members_.replace(position_of(index), unit, role);
}

} // namespace rangelab::detail
