#pragma once

#include <rangelab/board/detail/resolved_profile.hpp>

#include <memory>
#include <unordered_map>

namespace rangelab::detail {

/// A scenario's terrains, edge types, rules, profiles and transitions, resolved.
class Tables {
public:
    /// Reads nothing else of `source`. O(profiles × (terrains + transitions)).
    explicit Tables(std::shared_ptr<const Scenario> source);

    const Scenario& source() const { return *source_; }
    const ResolvedProfile& profile(std::uint32_t position) const { return profiles_[position]; }
    /// Null for void.
    const Terrain* terrain(TerrainIndex index) const {
        const std::vector<Terrain>& terrains = source_->board.terrains;
        return position_of(index) < terrains.size() ? &terrains[position_of(index)] : nullptr;
    }
    /// The first of the profile's transitions that fits, or null. O(its transitions).
    const Transition* transition(std::uint32_t profile, TerrainIndex from, TerrainIndex to) const;

private:
    /// A `GroundName` as a number; 0 is the empty one.
    using Name = std::uint32_t;

    std::shared_ptr<const Scenario> source_;
    std::vector<ResolvedProfile> profiles_;
    std::vector<std::vector<std::pair<Name, Name>>> transition_names_; ///< By profile.
    std::vector<std::vector<Name>> terrain_names_; ///< Those that fit each terrain, then void.
};

/// Teams by number, and who is allied with whom.
class Teams {
public:
    static constexpr std::uint32_t none = 0xFFFF'FFFF;

    explicit Teams(const std::vector<Alliance>& alliances);

    std::uint32_t find(const TeamId& team) const;
    /// Numbers the team if it is new.
    std::uint32_t add(const TeamId& team);

    bool are_allies(std::uint32_t a, std::uint32_t b) const {
        return a != none && b != none &&
               (a == b || std::ranges::any_of(alliances_[a], [&](std::uint32_t alliance) {
                    return std::ranges::binary_search(alliances_[b], alliance);
                }));
    }

private:
    std::unordered_map<TeamId, std::uint32_t> numbers_;
    std::vector<std::vector<std::uint32_t>> alliances_; ///< By team, ascending.
};

} // namespace rangelab::detail
