#include <rangelab/analysis/oddities.hpp>

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/movement/detail/snapshot_index.hpp>

#include <fmt/core.h>

#include <unordered_set>

namespace rangelab::analysis {
namespace {

std::string odd_ground_at(const Board& board, Cell cell) {
    const Terrain* terrain = board.terrain_at(cell);
    return fmt::format("{} at {}", terrain ? detail::in_quotes(terrain->id.text()) : "void",
                       to_string(cell));
}

/// Why the unit could not have stopped where it stands; empty if it could.
std::string odd_footing(const detail::SnapshotIndex& index, std::uint32_t position,
                        const std::unordered_set<Cell>& blockers) {
    const Scenario& scenario = index.scenario();
    const Cell at = scenario.occupancy.units[position].at;
    const detail::Identity who = index.identity_of(position);
    const detail::ResolvedProfile& profile = index.profile(who);
    if (!profile.cost_of(scenario.board.tiles.terrain(at)).is_finite()) {
        return odd_ground_at(scenario.board, at) + ", which is blocked for it";
    }
    if (profile.rules.blocker != Passage::share && blockers.contains(at)) {
        return "a blocker at " + to_string(at);
    }
    const std::uint32_t first = index.units_at(at).front();
    const bool is_ally = index.are_allies(who, index.identity_of(first));
    if (first != position &&
        (is_ally ? profile.rules.ally : profile.rules.enemy) != Passage::share) {
        return fmt::format("the same cell as {}, {}",
                           detail::in_quotes(scenario.occupancy.units[first].id.text()),
                           to_string(at));
    }
    return {};
}

void add_odd_units(const detail::SnapshotIndex& index, std::vector<Problem>& found) {
    const Occupancy& occupancy = index.scenario().occupancy;
    std::unordered_set<Cell> blockers;
    for (const Object& object : occupancy.objects) {
        if (object.is_blocker()) {
            blockers.insert(object.at);
        }
    }
    for (std::uint32_t position = 0; position < occupancy.units.size(); ++position) {
        if (const std::string footing = odd_footing(index, position, blockers); !footing.empty()) {
            const std::string name = detail::in_quotes(occupancy.units[position].id.text());
            found.push_back({fmt::format("units[{}].at", position),
                             fmt::format("unit {} stands on {}", name, footing)});
        }
    }
}

void add_odd_links(const detail::SnapshotIndex& index, std::vector<Problem>& found) {
    const Board& board = index.scenario().board;
    const auto is_wall = [&](Cell cell) {
        for (std::uint32_t profile = 0; profile < index.scenario().profiles.size(); ++profile) {
            if (index.profile({.profile = profile})
                    .cost_of(board.tiles.terrain(cell))
                    .is_finite()) {
                return false;
            }
        }
        return true;
    };
    for (std::size_t position = 0; position < board.links.size(); ++position) {
        const Link& link = board.links[position];
        for (const auto& [key, cell] : {std::pair{"from", link.from}, std::pair{"to", link.to}}) {
            if (is_wall(cell)) {
                found.push_back({fmt::format("links[{}].{}", position, key),
                                 fmt::format("the link leads {} {}, which is blocked for every "
                                             "profile",
                                             key, odd_ground_at(board, cell))});
            }
        }
    }
}

void add_odd_tags(const Scenario& scenario, std::vector<Problem>& found) {
    std::unordered_set<Tag> tags;
    for (const Terrain& terrain : scenario.board.terrains) {
        tags.insert(terrain.tags.begin(), terrain.tags.end());
    }
    for (std::size_t position = 0; position < scenario.profiles.size(); ++position) {
        for (const auto& [tag, cost] : scenario.profiles[position].tag_costs) {
            if (!tags.contains(tag)) {
                found.push_back({fmt::format("profiles[{}].tag_costs", position),
                                 "no terrain has the tag " + detail::in_quotes(tag.text())});
            }
        }
    }
}

} // namespace

std::vector<Problem> find_oddities(const Snapshot& snapshot) {
    std::vector<Problem> found;
    add_odd_units(*snapshot.detail_index(), found);
    add_odd_links(*snapshot.detail_index(), found);
    add_odd_tags(snapshot.scenario(), found);
    return found;
}

} // namespace rangelab::analysis
