#pragma once

#include <rangelab/board/detail/resolved_profile.hpp>

#include <atomic>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace rangelab::detail {

/// A scenario's terrains, edge types, rules, profiles and transitions. A profile is resolved when
/// it is first asked for, in O(terrains + transitions): a change that is only tried needs few of
/// them.
class Tables {
public:
    /// Reads nothing else of `source`. O(terrains + transitions).
    explicit Tables(std::shared_ptr<const Scenario> source);

    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    ~Tables();

    const Scenario& source() const { return *source_; }
    const ResolvedProfile& profile(std::uint32_t position) const {
        return resolved(position).profile;
    }
    bool is_small(std::uint32_t position) const {
        return !states_sizes_ || profile(position).size == 1;
    }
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

    struct Resolved {
        ResolvedProfile profile;
        std::vector<std::pair<Name, Name>> transition_names;
    };

    const Resolved& resolved(std::uint32_t position) const {
        const Resolved* known = profiles_[position].load(std::memory_order_acquire);
        return known != nullptr ? *known : resolve(position);
    }
    const Resolved& resolve(std::uint32_t position) const;

    std::shared_ptr<const Scenario> source_;
    mutable std::vector<std::atomic<const Resolved*>> profiles_; ///< Owned; null until needed.
    bool states_sizes_ = false;
    std::unordered_map<std::string_view, Name> names_{{"", 0}};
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
