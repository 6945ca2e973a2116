#include "index/army.hpp"

#include <bit>

namespace rangelab::detail {
namespace {

/// FNV-1a, never 0. Ids are a few letters long, and the library's hash takes longer to start.
std::uint32_t hash_of_id(const UnitId& id) {
    std::uint32_t hash = 2'166'136'261;
    for (const char letter : id.text()) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619;
    }
    return (hash ^ hash >> 15U) | 1U << 31U;
}

} // namespace

Army::Army(std::shared_ptr<const Scenario> origin, std::vector<Role> roles)
    : corner_{origin->board.bounds().origin}, size_{roles.size()} {
    constexpr std::size_t units_a_bucket = 16;
    const std::span<const Unit> units = origin->occupancy.units;
    const auto muster = std::make_shared<Muster>(Muster{
        std::move(origin), units, std::move(roles),
        std::vector<Platoon>((size_ + size_ / 2) / Platoon::size + 1),
        std::vector<Bucket>(size_ > Platoon::size ? std::bit_ceil(size_ / units_a_bucket) : 0),
        std::vector<Name>(std::bit_ceil(2 * size_ + 1))});
    muster_ = muster;
    members_ = Overlay<Member>{muster->platoons.size() * Platoon::size};
    platoons_ = Overlay<Platoon>{muster->platoons.size()};
    buckets_ = Overlay<Bucket>{muster->buckets.size()};
    renamed_ = Overlay<std::vector<UnitIndex>>{muster->buckets.size()};
    const std::size_t mask = muster->names.size() - 1;
    for (std::uint32_t position = 0; position < size_; ++position) {
        const Unit& unit = units[position];
        muster->platoons[position / Platoon::size].set_offset(position % Platoon::size,
                                                              offset_of(unit.at));
        if (!muster->buckets.empty()) {
            muster->buckets[bucket_of(tile_of(unit.at))].push_back({unit.at, UnitIndex{position}});
        }
        largest_ = std::max(largest_, muster->roles[position].size);
        const std::uint32_t hash = hash_of_id(unit.id);
        std::size_t slot = hash;
        while (muster->names[slot & mask].hash != 0) {
            ++slot;
        }
        muster->names[slot & mask] = {hash, UnitIndex{position}};
    }
}

Unit Army::placed_unit(UnitIndex index) const {
    Unit unit = entry(index);
    unit.at = place(index);
    return unit;
}

std::optional<UnitIndex> Army::find(const UnitId& id) const {
    const std::uint32_t hash = hash_of_id(id);
    const std::vector<Name>& names = muster_->names;
    const std::size_t mask = names.size() - 1;
    for (std::size_t slot = hash; names[slot & mask].hash != 0; ++slot) {
        if (const Name name = names[slot & mask]; name.hash == hash && is_called(name.unit, id)) {
            return name.unit;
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
    if (!muster_->buckets.empty()) {
        if (bucket_of(tile_of(place(index))) == bucket_of(tile_of(to))) {
            std::ranges::find(edit_bucket(to), index, &Placement::unit)->at = to;
        } else {
            lift(index);
            edit_bucket(to).push_back({to, index});
        }
    }
    set_place(index, to);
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
        put(index, placed_unit(last), role(last));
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
    if (!muster_->buckets.empty()) {
        std::erase_if(edit_bucket(place(index)),
                      [&](const Placement& placement) { return placement.unit == index; });
    }
}

void Army::set_place(UnitIndex index, Cell cell) {
    const std::size_t number = position_of(index) / Platoon::size;
    platoons_.replace(number, platoon(number))
        .set_offset(position_of(index) % Platoon::size, offset_of(cell));
}

void Army::put(UnitIndex index, const Unit& unit, Role role) {
    const auto slot_of = [&](const UnitId& id) { return hash_of_id(id) % renamed_.capacity(); };
    const std::size_t slot = slot_of(unit.id);
    std::vector<UnitIndex> renamed{index};
    if (const std::vector<UnitIndex>* earlier = renamed_.find(slot)) {
        std::ranges::copy_if(*earlier, std::back_inserter(renamed), [&](UnitIndex other) {
            return other != index && position_of(other) < size_ && slot_of(entry(other).id) == slot;
        });
    }
    renamed_.replace(slot, std::move(renamed));
    if (!muster_->buckets.empty()) {
        edit_bucket(unit.at).push_back({unit.at, index});
    }
    set_place(index, unit.at);
    members_.replace(position_of(index), unit, role);
}

} // namespace rangelab::detail
