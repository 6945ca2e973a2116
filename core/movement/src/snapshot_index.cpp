#include <rangelab/movement/detail/snapshot_index.hpp>

#include "planes/feature_index.hpp"

#include <rangelab/board/error.hpp>

namespace rangelab::detail {
namespace {

template <class Entry> auto positions_by_id(const std::vector<Entry>& table) {
    std::unordered_map<decltype(Entry::id), std::uint32_t> positions(table.size());
    for (const Entry& entry : table) {
        positions.emplace(entry.id, static_cast<std::uint32_t>(positions.size()));
    }
    return positions;
}

template <class Index = std::uint32_t, class Entry>
CellMultimap<Index> positions_by_cell(const std::vector<Entry>& table) {
    std::vector<std::pair<Cell, Index>> entries;
    entries.reserve(table.size());
    for (const Entry& entry : table) {
        entries.emplace_back(entry.at, static_cast<Index>(entries.size()));
    }
    return CellMultimap<Index>{entries};
}

} // namespace

SnapshotIndex::SnapshotIndex(Scenario scenario) : scenario_{std::move(scenario)} {
    if (const std::optional<Problem> problem = find_error(scenario_)) {
        throw Error{problem->place + ": " + problem->cause};
    }
    for (const Profile& profile : scenario_.profiles) {
        profiles_.push_back(resolve_profile(scenario_, profile));
    }
    index_units();
    index_board();
    features_ = std::make_shared<const FeatureIndex>(*this);
}

void SnapshotIndex::index_units() {
    const Occupancy& occupancy = scenario_.occupancy;
    unit_positions_ = positions_by_id(occupancy.units);
    units_ = positions_by_cell(occupancy.units);
    objects_ = positions_by_cell(occupancy.objects);
    object_indices_ = positions_by_cell<ObjectIndex>(occupancy.objects);

    const auto profile_positions = positions_by_id(scenario_.profiles);
    std::unordered_map<TeamId, std::uint32_t> team_positions;
    for (const Unit& unit : occupancy.units) {
        const auto next_team = static_cast<std::uint32_t>(team_positions.size());
        identities_.push_back({profile_positions.at(unit.profile),
                               team_positions.try_emplace(unit.team, next_team).first->second,
                               static_cast<std::uint32_t>(identities_.size())});
    }
    alliances_of_team_.resize(team_positions.size());
    for (std::uint32_t alliance = 0; alliance < occupancy.alliances.size(); ++alliance) {
        for (const TeamId& member : occupancy.alliances[alliance]) {
            if (const auto team = team_positions.find(member); team != team_positions.end()) {
                alliances_of_team_[team->second].push_back(alliance);
            }
        }
    }
}

void SnapshotIndex::index_board() {
    const Board& board = scenario_.board;
    const auto type_positions = positions_by_id(board.edge_types);
    std::vector<std::pair<Cell, EdgeSide>> sides;
    for (std::uint32_t position = 0; position < board.edges.size(); ++position) {
        const Edge& edge = board.edges[position];
        const std::uint32_t type = type_positions.at(edge.type);
        sides.push_back({edge.from, {edge.to, position, type, !edge.open}});
        sides.push_back({edge.to, {edge.from, position, type, !edge.open && !edge.one_way}});
    }
    edges_ = CellMultimap<EdgeSide>{sides};

    std::vector<std::pair<Cell, LinkExit>> exits;
    for (std::uint32_t position = 0; position < board.links.size(); ++position) {
        const Link& link = board.links[position];
        exits.push_back({link.from, {link.to, LinkIndex{position}}});
        if (link.two_way) {
            exits.push_back({link.to, {link.from, LinkIndex{position}}});
        }
    }
    links_ = CellMultimap<LinkExit>{exits};
    std::vector<std::pair<Cell, Step>> by_start;
    std::vector<std::pair<Cell, Step>> by_end;
    for (const auto& [from, exit] : exits) {
        by_start.emplace_back(from, Step{from, exit.to, exit.link});
        by_end.emplace_back(exit.to, by_start.back().second);
    }
    link_exits_ = CellMultimap<Step>{by_start};
    link_entries_ = CellMultimap<Step>{by_end};
}

std::optional<std::uint32_t> SnapshotIndex::find_unit(const UnitId& id) const {
    const auto found = unit_positions_.find(id);
    return found == unit_positions_.end() ? std::nullopt : std::optional{found->second};
}

bool SnapshotIndex::are_allies(Identity a, Identity b) const {
    if (a.team == Identity::nobody || b.team == Identity::nobody) {
        return false;
    }
    return a.team == b.team ||
           std::ranges::any_of(alliances_of_team_[a.team], [&](std::uint32_t alliance) {
               return std::ranges::binary_search(alliances_of_team_[b.team], alliance);
           });
}

const EdgeSide* SnapshotIndex::edge_between(Cell from, Cell to) const {
    const std::span<const EdgeSide> sides = edges_at(from);
    const auto found = std::ranges::find(sides, to, &EdgeSide::across);
    return found == sides.end() ? nullptr : &*found;
}

Mover mover_of(const std::shared_ptr<const SnapshotIndex>& index, std::uint32_t unit) {
    const Unit& entry = index->scenario().occupancy.units[unit];
    const Identity identity = index->identity_of(unit);
    const ResolvedProfile& profile = index->profile(identity);
    const auto& attacks = entry.attacks || entry.attack ? entry.attacks : profile.attacks;
    return {.step_rules = {index, identity},
            .start = entry.at,
            .move = entry.move.value_or(profile.move),
            .spent = entry.spent,
            .attack = attacks ? span_of(*attacks) : entry.attack.value_or(profile.attack),
            .points = entry.points,
            .attacks = attacks};
}

} // namespace rangelab::detail
