#include "planes/plane_cache.hpp"

#include "index/snapshot_index.hpp"

#include <algorithm>

namespace rangelab::detail {
namespace {

constexpr std::size_t max_cached_planes = 32;
constexpr std::size_t max_cached_codes = std::size_t{72} << 20U; ///< Four of the largest boards.

struct Viewpoint {
    Identity who; ///< Whose rules are compiled.
    Identity key; ///< All with this key take turns at one plane.
};

/// A small unit differs from its team mates only on its own cell, which no cheapest route from
/// there enters, on cells reserved for it and on links. So most share the plane of "anyone in the
/// team". A large one walks over its own cells all the time, and keeps a plane to itself.
Viewpoint viewpoint_of(const Mover& mover) {
    const SnapshotIndex& index = *mover.step_rules.detail_index();
    const Identity who = mover.step_rules.detail_identity();
    if (who.unit == Identity::nobody) {
        return {who, who};
    }
    const Unit& unit = index.army().unit(UnitIndex{who.unit});
    if (unit.size || index.profile(who).size > 1 || who.size > 1) {
        return {who, who};
    }
    Identity anyone = who;
    anyone.unit = Identity::nobody;
    const Fixtures& fixtures = *index.setting().fixtures;
    const bool is_like_others = unit.at == mover.start && fixtures.reserved_for(unit.id).empty() &&
                                (unit.tags.empty() || !fixtures.has_link_for_some_only());
    return {is_like_others ? anyone : who, anyone};
}

} // namespace

Plane* PlaneCache::plane_for(const Mover& mover) {
    const std::shared_ptr<const SnapshotIndex>& index = mover.step_rules.detail_index();
    const auto [who, key] = viewpoint_of(mover);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    Entry& entry = found != entries_.end() ? *found : admit({index, who}, key);
    entry.last_use = ++uses_;
    Plane& plane = *entry.plane;
    if (plane.rules().detail_index() != index || plane.rules().detail_identity() != who) {
        plane.retarget({index, who});
    }
    const bool suits = plane.tariff().is_complete && plane.layout().board().contains(mover.start) &&
                       (mover.parity == DiagonalParity::even || plane.tariff().alternates);
    return suits ? &plane : nullptr;
}

PlaneCache::Entry& PlaneCache::admit(const StepRules& rules, Identity key) {
    const CellRect board = rules.detail_index()->setting().tiles.bounds();
    std::erase_if(entries_,
                  [&](const Entry& entry) { return entry.plane->layout().board() != board; });
    const std::size_t room = std::clamp<std::size_t>(max_cached_codes / Layout{board}.slot_count(),
                                                     1, max_cached_planes);
    if (entries_.size() < room) {
        return entries_.emplace_back(Entry{key, 0, std::make_unique<Plane>(rules)});
    }
    Entry& oldest = *std::ranges::min_element(entries_, {}, &Entry::last_use);
    oldest.key = key;
    return oldest;
}

} // namespace rangelab::detail
