#include "planes/plane_cache.hpp"

#include "index/snapshot_index.hpp"

#include <algorithm>

namespace rangelab::detail {
namespace {

constexpr std::size_t max_cached_planes = 32;
constexpr std::size_t max_cached_codes = std::size_t{72} << 20U; ///< Four of the largest boards.

/// A small unit differs from its team mates only on its own cell, which no cheapest route from
/// there enters, on cells reserved for it and on links.
bool moves_like_its_team(const SnapshotIndex& index, UnitIndex position, Cell start) {
    const Army& army = index.army();
    const Fixtures& fixtures = *index.setting().fixtures;
    return army.place(position) == start &&
           (!fixtures.has_reservations() ||
            fixtures.reserved_for(army.entry(position).id).empty()) &&
           (!fixtures.has_link_for_some_only() || army.entry(position).tags.empty());
}

} // namespace

// Small units take turns at one plane, mostly as "anyone in the team". A large one walks over its
// own cells all the time, and keeps a plane to itself.
Plane* PlaneCache::plane_for(const Mover& mover) {
    const std::shared_ptr<const SnapshotIndex>& index = mover.step_rules.detail_index();
    const Identity who = mover.step_rules.detail_identity();
    std::uint32_t owner = who.unit;
    std::uint32_t viewer = who.unit;
    if (const UnitIndex unit{who.unit}; who.unit != Identity::nobody && who.size <= 1 &&
                                        index->army().is_small(unit) &&
                                        index->setting().tables->is_small(who.profile)) {
        owner = Identity::nobody;
        viewer = moves_like_its_team(*index, unit, mover.start) ? Identity::nobody : who.unit;
    }
    const auto compiled_rules = [&] {
        return StepRules{index, {who.profile, who.team, viewer, who.size}};
    };
    const Key key{std::uint64_t{who.profile} << 32U | who.team,
                  std::uint64_t{who.size} << 32U | owner};
    std::uint8_t& hint = hints_[(who.profile * 4 + who.team) % hints_.size()];
    if (hint >= entries_.size() || entries_[hint].key != key) {
        const auto found = std::ranges::find(entries_, key, &Entry::key);
        const Entry& wanted = found != entries_.end() ? *found : admit(compiled_rules(), key);
        hint = static_cast<std::uint8_t>(&wanted - entries_.data());
    }
    Entry& entry = entries_[hint];
    entry.last_use = ++uses_;
    Plane& plane = *entry.plane;
    if (plane.rules().detail_index() != index || plane.rules().detail_identity().unit != viewer) {
        plane.retarget(compiled_rules());
    }
    const bool suits = plane.tariff().is_complete && plane.layout().board().contains(mover.start) &&
                       (mover.parity == DiagonalParity::even || plane.tariff().alternates);
    return suits ? &plane : nullptr;
}

PlaneCache::Entry& PlaneCache::admit(const StepRules& rules, Key key) {
    const CellRect board = rules.detail_index()->setting().tiles.bounds();
    std::erase_if(entries_,
                  [&](const Entry& entry) { return entry.plane->layout().board() != board; });
    const std::size_t room = std::clamp<std::size_t>(max_cached_codes / Layout{board}.slot_count(),
                                                     1, max_cached_planes);
    if (entries_.size() < room) {
        return entries_.emplace_back(Entry{key, 0, std::make_unique<Plane>(rules)});
    }
    Entry& oldest = *std::ranges::min_element(entries_, {}, &Entry::last_use);
    oldest.plane->retarget(rules);
    oldest.key = key;
    return oldest;
}

} // namespace rangelab::detail
