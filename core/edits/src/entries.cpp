#include <rangelab/edits/entries.hpp>

#include "map_walk.hpp"
#include "succession.hpp"

#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/occupants.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/regions.hpp>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace rangelab::edits {
namespace {

using io::Map;

template <class Table, class Kind>
void rename_in_table(Map& map, Table& table, const Id<Kind>& from, const Id<Kind>& to,
                     std::string_view kind) {
    auto& entry = existing_entry(table, from, kind);
    if (to.empty()) {
        throw Error{"a name cannot be empty"};
    }
    if (to != from && find_by_id(table, to) != nullptr) {
        throw Error{"another " + std::string{kind} + " is called " + detail::in_quotes(to.text())};
    }
    const Redirect<Kind> renaming = redirect(from, to);
    entry.id = to;
    for_each_reference(map, renaming);
}

template <class Table, class Kind> void erase_entry(Table& table, const Id<Kind>& id) {
    std::erase_if(table, [&](const auto& entry) { return entry.id == id; });
}

/// Takes what has gone out of all but the expectations. Those stay and fail, so that a deletion
/// cannot turn a failing map into a passing one.
template <class Kind> void forget(Map& map, const Redirect<Kind>& removal) {
    std::vector<io::Expectation> expectations = std::exchange(map.expectations, {});
    for_each_reference(map, removal);
    map.expectations = std::move(expectations);
}

/// Teams need not be listed, so this is a table of all that exist.
std::vector<Team> every_team(const Occupancy& occupancy) {
    std::vector<Team> teams;
    for (const TeamId& id : occupancy.team_ids()) {
        teams.push_back({id});
    }
    return teams;
}

void take_inheritance(Profile& child, const Profile& parent) {
    const auto inherit = [](auto& own, const auto& inherited) {
        if (!own) {
            own = inherited;
        }
    };
    child.extends = parent.extends;
    inherit(child.move, parent.move);
    inherit(child.no_stop, parent.no_stop);
    inherit(child.size, parent.size);
    inherit(child.tags, parent.tags);
    inherit(child.meets, parent.meets);
    inherit(child.transitions, parent.transitions);
    if (!child.attack && !child.attacks) {
        child.attack = parent.attack;
        child.attacks = parent.attacks;
    }
    child.costs.insert(parent.costs.begin(), parent.costs.end());
    child.tag_costs.insert(parent.tag_costs.begin(), parent.tag_costs.end());
    child.edge_costs.insert(parent.edge_costs.begin(), parent.edge_costs.end());
    detail::for_each_rule([&](std::string_view /*key*/, auto /*rule*/, auto override) {
        inherit(child.rules.*override, parent.rules.*override);
    });
}

/// Makes the transitions that named a terrain by its old id fit what they did. With no new id, it
/// is gone. Where the old one is also a tag, the entry stays for that, beside its renamed twin.
void redirect_transitions(Scenario& scenario, const GroundName& from, const GroundName& to) {
    const std::vector<Terrain>& terrains = scenario.board.terrains;
    const auto fits_old_name = [&](const Terrain& terrain) { return fits(from, &terrain); };
    const Terrain* renamed = find_by_id(terrains, TerrainId{to.text()});
    std::vector<GroundName> heirs;
    if (std::ranges::any_of(terrains, fits_old_name)) {
        heirs.push_back(from);
    }
    if (renamed != nullptr && !fits_old_name(*renamed)) {
        heirs.push_back(to);
    }
    const auto names_for = [&](const GroundName& name) {
        return name == from ? heirs : std::vector{name};
    };
    for_each_transition_list(scenario, [&](std::vector<Transition>& list) {
        for (const Transition& old : std::exchange(list, {})) {
            for (const GroundName& left : names_for(old.from)) {
                for (const GroundName& entered : names_for(old.to)) {
                    Transition& twin = list.emplace_back(old);
                    twin.from = left;
                    twin.to = entered;
                }
            }
        }
    });
}

template <class Table, class Kind>
void rename_shareable(Map& map, Table& table, const Id<Kind>& from, const Id<Kind>& to,
                      std::string_view kind) {
    std::optional<io::RulebookLink> link = link_after(map, {io::entry_name(from), to.text()});
    rename_in_table(map, table, from, to, kind);
    map.rulebook = std::move(link);
}

template <class Kind>
std::optional<io::RulebookLink> link_after_deleting(const Map& map, const Id<Kind>& id,
                                                    const Id<Kind>& heir = {}) {
    return link_after(map, {io::entry_name(id), heir == id ? "" : heir.text(), true});
}

} // namespace

void rename_entry(Map& map, const TerrainId& from, const TerrainId& to) {
    const GroundName old_name{from.text()};
    rename_shareable(map, map.scenario.board.terrains, from, to, "terrain");
    redirect_transitions(map.scenario, old_name, GroundName{to.text()});
}

void rename_entry(Map& map, const EdgeTypeId& from, const EdgeTypeId& to) {
    EdgeType& type = existing_entry(map.scenario.board.edge_types, from, "edge type");
    const bool was_door = is_door(type);
    rename_shareable(map, map.scenario.board.edge_types, from, to, "edge type");
    set_openable(type, was_door);
}

void rename_entry(Map& map, const ProfileId& from, const ProfileId& to) {
    rename_shareable(map, map.scenario.profiles, from, to, "profile");
}

void rename_entry(Map& map, const TeamId& from, const TeamId& to) {
    Team* listed = find_by_id(map.scenario.occupancy.teams, from);
    std::vector<Team> teams = every_team(map.scenario.occupancy);
    rename_in_table(map, teams, from, to, "team");
    if (listed != nullptr) {
        listed->id = to;
    }
}

void rename_entry(Map& map, const UnitId& from, const UnitId& to) {
    rename_in_table(map, map.scenario.occupancy.units, from, to, "unit");
}

void rename_entry(Map& map, const io::RegionId& from, const io::RegionId& to) {
    rename_in_table(map, map.regions, from, to, "region");
}

void rename_entry(Map& map, const io::VariantId& from, const io::VariantId& to) {
    if (to.text() == io::every_variant) {
        throw Error{R"("*" stands for every variant, so it cannot name one)"};
    }
    rename_shareable(map, map.variants, from, to, "variant");
}

void set_openable(EdgeType& type, bool openable) {
    if (is_door(type) != openable) {
        type.openable.reset();
        type.openable = is_door(type) == openable ? std::nullopt : std::optional{openable};
    }
}

void repoint_expectations(Map& map, const UnitId& from, const UnitId& to) {
    const auto repoint =
        redirect(from, existing_entry(map.scenario.occupancy.units, to, "unit").id);
    for (io::Expectation& expectation : map.expectations) {
        repoint(expectation.unit);
    }
}

void repoint_expectations(Map& map, const TeamId& from, const TeamId& to) {
    std::vector<Team> teams = every_team(map.scenario.occupancy);
    const auto repoint = redirect(from, existing_entry(teams, to, "team").id);
    for (io::Expectation& expectation : map.expectations) {
        repoint(expectation.team);
    }
}

void delete_terrain(Map& map, TerrainId id, const TerrainId& replacement) {
    Board& board = map.scenario.board;
    const auto position = [&](const TerrainId& each) {
        return static_cast<std::size_t>(&existing_entry(board.terrains, each, "terrain") -
                                        board.terrains.data());
    };
    const std::size_t gone = position(id);
    if (board.terrains.size() == 1) {
        throw Error{"a map needs at least one terrain"};
    }
    std::vector<TerrainIndex> new_indices(board.terrains.size(), TerrainIndex::none);
    for (std::size_t old = 0; old < new_indices.size(); ++old) {
        if (old != gone) {
            new_indices[old] = terrain_index(old < gone ? old : old - 1);
        }
    }
    if (!replacement.empty()) {
        new_indices[gone] = new_indices[position(replacement)];
    }
    map.rulebook = link_after_deleting(map, id, replacement);
    renumber_terrains(board.tiles, new_indices);
    erase_entry(board.terrains, id);
    redirect_transitions(map.scenario, GroundName{id.text()}, {});
    forget(map, redirect(std::move(id), {}));
}

void delete_edge_type(Map& map, EdgeTypeId id) {
    Board& board = map.scenario.board;
    existing_entry(board.edge_types, id, "edge type");
    map.rulebook = link_after_deleting(map, id);
    erase_entry(board.edge_types, id);
    std::erase_if(board.edges, [&](const Edge& edge) { return edge.type == id; });
    forget(map, redirect(std::move(id), {}));
}

void delete_profile(Map& map, ProfileId id, ProfileId replacement) {
    std::vector<Profile>& profiles = map.scenario.profiles;
    const Profile gone = existing_entry(profiles, id, "profile");
    if (profiles.size() == 1) {
        throw Error{"a map needs at least one profile"};
    }
    if (replacement.empty() || replacement == id) {
        replacement = gone.extends.value_or(profiles[profiles.front().id == id ? 1 : 0].id);
    }
    existing_entry(profiles, replacement, "profile");
    map.rulebook = link_after_deleting(map, id, replacement);
    erase_entry(profiles, id);
    for (Profile& profile : profiles) {
        if (profile.extends == id) {
            take_inheritance(profile, gone);
        }
    }
    for (io::SavedScene& scene : map.scenes) {
        scene.costs.erase(id);
        if (auto* baseline = rival_in<io::SavedBaseline>(scene)) {
            baseline->costs.erase(id);
            baseline->moves.erase(id);
        }
    }
    for (io::Variant& variant : map.variants) {
        variant.costs.erase(id);
        variant.moves.erase(id);
    }
    forget(map, redirect(std::move(id), replacement));
    keep_bodies_on_board(map.scenario);
}

void delete_variant(Map& map, io::VariantId id) {
    existing_entry(map.variants, id, "variant");
    map.rulebook = link_after_deleting(map, id);
    erase_entry(map.variants, id);
    forget(map, redirect(std::move(id), {}));
}

void delete_team(Map& map, TeamId id, const TeamId& replacement) {
    Occupancy& occupancy = map.scenario.occupancy;
    std::vector<Team> teams = every_team(occupancy);
    existing_entry(teams, id, "team");
    const TeamId heir = replacement == id ? TeamId{} : replacement;
    delete_units_where(map, [&](const Unit& unit) { return unit.team == id && heir.empty(); });
    for (Unit& unit : occupancy.units) {
        unit.team = unit.team == id ? heir : unit.team;
    }
    erase_entry(occupancy.teams, id);
    std::erase_if(occupancy.alliances, [&](const Alliance& alliance) {
        return alliance.size() <= 2 && std::ranges::count(alliance, id) > 0;
    });
    forget(map, redirect(std::move(id), {}));
}

void delete_units(Map& map, std::span<const UnitId> ids) {
    if (ids.empty()) {
        return;
    }
    const std::unordered_set<UnitId> gone{ids.begin(), ids.end()};
    Occupancy& occupancy = map.scenario.occupancy;
    std::erase_if(occupancy.units, [&](const Unit& unit) { return gone.contains(unit.id); });
    std::erase_if(occupancy.objects, [&](const Object& object) {
        return object.kind == ObjectKind::reservation && gone.contains(object.reserved_for);
    });
    forget(map,
           Redirect<Unit>{[&](const UnitId& id) { return gone.contains(id) ? UnitId{} : id; }});
}

void delete_units_where(Map& map, const std::function<bool(const Unit&)>& goes) {
    std::vector<UnitId> ids;
    for (const Unit& unit : map.scenario.occupancy.units) {
        if (goes(unit)) {
            ids.push_back(unit.id);
        }
    }
    delete_units(map, ids);
}

} // namespace rangelab::edits
