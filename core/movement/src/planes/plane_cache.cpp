#include "planes/plane_cache.hpp"

#include "planes/feature_index.hpp"

#include <algorithm>

namespace rangelab::detail {
namespace {

constexpr std::size_t max_cached_planes = 32;
constexpr std::size_t max_cached_codes = std::size_t{72} << 20U; ///< Four of the largest boards.

/// A unit differs from its team mates only on its own cell, which a search from there never
/// enters, and on cells reserved for it. So most units share the plane of "anyone in the team".
Identity viewpoint_of(const Mover& mover) {
    const SnapshotIndex& index = *mover.step_rules.detail_index();
    Identity who = mover.step_rules.detail_identity();
    if (who.unit != Identity::nobody &&
        index.scenario().occupancy.units[who.unit].at == mover.start &&
        index.features().reserved_for(who.unit).empty()) {
        who.unit = Identity::nobody;
    }
    return who;
}

} // namespace

bool suits_planes(const Mover& mover) {
    const SnapshotIndex& index = *mover.step_rules.detail_index();
    const Board& board = index.scenario().board;
    const Rules& rules = index.profile(mover.step_rules.detail_identity()).rules;
    return board.bounds().contains(mover.start) && mover.parity == DiagonalParity::even &&
           (board.grid != Grid::square8 || !rules.diagonal.alternates());
}

Plane& PlaneCache::plane_for(const Mover& mover) {
    const std::shared_ptr<const SnapshotIndex>& index = mover.step_rules.detail_index();
    const Identity who = viewpoint_of(mover);
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.profile == who.profile && entry.team == who.team;
    });
    Entry& entry = found != entries_.end() ? *found : admit({index, who});
    entry.last_use = ++uses_;
    const StepRules& compiled = entry.plane->rules();
    if (compiled.detail_index() != index || compiled.detail_identity().unit != who.unit) {
        entry.plane->retarget({index, who});
    }
    return *entry.plane;
}

PlaneCache::Entry& PlaneCache::admit(const StepRules& rules) {
    const CellRect board = rules.scenario().board.bounds();
    std::erase_if(entries_,
                  [&](const Entry& entry) { return entry.plane->layout().board() != board; });
    const std::size_t room = std::clamp<std::size_t>(max_cached_codes / Layout{board}.slot_count(),
                                                     1, max_cached_planes);
    const Identity who = rules.detail_identity();
    if (entries_.size() < room) {
        return entries_.emplace_back(
            Entry{who.profile, who.team, 0, std::make_unique<Plane>(rules)});
    }
    Entry& oldest = *std::ranges::min_element(entries_, {}, &Entry::last_use);
    oldest.plane->retarget(rules);
    oldest.profile = who.profile;
    oldest.team = who.team;
    return oldest;
}

} // namespace rangelab::detail
