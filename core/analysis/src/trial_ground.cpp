#include "trial_ground.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/limits.hpp>

#include <set>

namespace rangelab::analysis {
namespace {

constexpr std::int32_t trial_margin = 32;          // Cells.
constexpr std::size_t least_worth_dropping = 1000; // Table entries.

std::size_t drop_unused_profiles(Scenario& scenario, const ProfileId& wanted) {
    std::set<ProfileId> used{wanted};
    for (const Unit& unit : scenario.occupancy.units) {
        used.insert(unit.profile);
    }
    std::set<ProfileId> needed;
    for (const ProfileId& id : used) {
        for (const Profile* ancestor :
             detail::lineage_of(scenario, *find_by_id(scenario.profiles, id))) {
            needed.insert(ancestor->id);
        }
    }
    return std::erase_if(scenario.profiles,
                         [&](const Profile& each) { return !needed.contains(each.id); });
}

} // namespace

TrialGround::TrialGround(const Mover& mover, CellRect area)
    : mover_{&mover}, faithful_{area.grown(trial_margin)} {
    const CellRect kept = faithful_.grown(limits::unit_size + 1);
    Scenario scenario = mover.step_rules.scenario();
    std::size_t dropped = drop_unused_profiles(scenario, mover.step_rules.profile().id) *
                          scenario.board.terrains.size();
    dropped += std::erase_if(scenario.board.edges,
                             [&](const Edge& edge) { return !kept.contains(edge.from); });
    dropped += std::erase_if(scenario.occupancy.objects,
                             [&](const Object& object) { return !kept.contains(object.at); });
    if (dropped >= least_worth_dropping) {
        lighter_ = mover.carried_to(Snapshot{std::move(scenario)});
    }
}

} // namespace rangelab::analysis
