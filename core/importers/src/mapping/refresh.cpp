#include <rangelab/importers/mapping.hpp>

#include "mapping/import_record.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace rangelab::importers {
namespace {

template <class Key, class Value>
std::optional<Value> entry_of(const std::map<Key, Value>& table, const Key& key) {
    const auto found = table.find(key);
    return found == table.end() ? std::nullopt : std::optional{found->second};
}

/// A three-way merge of the map here, its source as it was, and its source as it is.
class Refresher {
public:
    Refresher(const io::Map& current, const io::Map& fresh)
        : fresh_{&fresh.scenario}, now_{record_of(fresh.scenario)}, result_{current} {
        before_ = current.source ? current.source->imported : io::ImportRecord{};
        result_.map.source = fresh.source;
        has_heights_ = fresh.source &&
                       std::ranges::any_of(fresh.source->mapping.properties, [](const auto& entry) {
                           return entry.second == io::PropertyRole::height;
                       });
    }

    io::LoadedMap run() {
        merge_units();
        merge_objects();
        merge_profile_costs();
        merge_terrains();
        merge_grid();
        lay_tiles();
        io::assign_symbols(scenario().board.terrains);
        if (const std::optional<Problem> problem = find_error(scenario())) {
            throw Error{fmt::format("{}: {}", problem->place, problem->cause)};
        }
        return std::move(result_);
    }

private:
    Scenario& scenario() { return result_.map.scenario; }

    Profile& profile_like(const ProfileId& id) {
        std::vector<Profile>& profiles = scenario().profiles;
        Profile* const known = find_by_id(profiles, id);
        return known != nullptr ? *known : profiles.emplace_back(Profile{.id = id});
    }

    void merge_units() {
        std::vector<Unit>& units = scenario().occupancy.units;
        std::erase_if(units, [&](const Unit& unit) {
            return before_.units.contains(unit.id) && !now_.units.contains(unit.id);
        });
        std::set<UnitId> here;
        for (Unit& unit : units) {
            here.insert(unit.id);
            const std::optional<Cell> at = entry_of(now_.units, unit.id);
            unit.at = at && at != entry_of(before_.units, unit.id) ? *at : unit.at;
        }
        for (Unit unit : fresh_->occupancy.units) {
            if (!here.contains(unit.id) && !before_.units.contains(unit.id)) {
                const bool names_none = unit.profile == default_profile().id &&
                                        find_by_id(scenario().profiles, unit.profile) == nullptr;
                unit.profile =
                    (names_none ? scenario().profiles[0] : profile_like(unit.profile)).id;
                units.push_back(std::move(unit));
            }
        }
    }

    void merge_objects() {
        const std::set<Cell> before{before_.objects.begin(), before_.objects.end()};
        const std::set<Cell> now{now_.objects.begin(), now_.objects.end()};
        std::vector<Object>& objects = scenario().occupancy.objects;
        std::erase_if(objects, [&](const Object& object) {
            return is_shown_in_source(object) && before.contains(object.at) &&
                   !now.contains(object.at);
        });
        for (const Object& object : fresh_->occupancy.objects) {
            if (is_shown_in_source(object) && !before.contains(object.at)) {
                objects.push_back(object);
            }
        }
    }

    void merge_profile_costs() {
        for (const auto& [id, costs] : before_.profile_costs) {
            if (Profile* const profile = find_by_id(scenario().profiles, id)) {
                const std::map<TerrainId, Cost>& now = now_.profile_costs[id];
                for (const auto& [terrain, cost] : costs) {
                    if (!now.contains(terrain) && entry_of(profile->costs, terrain) == cost) {
                        profile->costs.erase(terrain);
                    }
                }
            }
        }
        for (const auto& [id, costs] : now_.profile_costs) {
            for (const auto& [terrain, cost] : costs) {
                if (entry_of(before_.profile_costs[id], terrain) != cost) {
                    profile_like(id).costs[terrain] = cost;
                }
            }
        }
    }

    void merge_terrains() {
        std::set<TerrainId> named_by_profiles;
        for (const Profile& profile : scenario().profiles) {
            for (const auto& [terrain, cost] : profile.costs) {
                named_by_profiles.insert(terrain);
            }
            if (profile.no_stop) {
                named_by_profiles.insert(profile.no_stop->begin(), profile.no_stop->end());
            }
        }
        // A terrain that has left the source goes too, unless work was done on it here.
        std::vector<Terrain>& terrains = scenario().board.terrains;
        std::erase_if(terrains, [&](const Terrain& terrain) {
            return !now_.costs.contains(terrain.id) && !named_by_profiles.contains(terrain.id) &&
                   entry_of(before_.costs, terrain.id) == terrain.cost && terrain.tags.empty() &&
                   terrain.meta.json.empty();
        });
        std::unordered_map<TerrainId, std::size_t> positions;
        for (std::size_t i = 0; i < terrains.size(); ++i) {
            positions[terrains[i].id] = i;
        }
        for (const Terrain& incoming : fresh_->board.terrains) {
            const auto [known, is_new] = positions.emplace(incoming.id, terrains.size());
            if (is_new) {
                terrains.push_back(incoming);
                terrains.back().symbol.clear();
            } else {
                merge_cost(terrains[known->second], incoming.cost);
            }
            new_indices_.push_back(terrain_index(known->second));
        }
    }

    void merge_cost(Terrain& terrain, Cost incoming) {
        const std::optional<Cost> before = entry_of(before_.costs, terrain.id);
        if (before == incoming) {
            return;
        }
        if (before && terrain.cost != *before && terrain.cost != incoming) {
            result_.warnings.push_back(fmt::format(
                "the cost of {} was changed both here, to {}, and in the source, to {}; the "
                "source's counts",
                detail::in_quotes(terrain.id.text()), to_string(terrain.cost),
                to_string(incoming)));
        }
        terrain.cost = incoming;
    }

    void merge_grid() {
        Board& board = scenario().board;
        // Whether units move diagonally is decided here; no source says.
        if (is_hex(board.grid) || is_hex(fresh_->board.grid)) {
            board.grid = fresh_->board.grid;
        }
        const std::size_t dropped = std::erase_if(board.edges, [&](const Edge& edge) {
            return !share_side(board.grid, edge.from, edge.to);
        });
        if (dropped > 0) {
            result_.warnings.push_back(fmt::format("left out for not fitting the {} grid: {}",
                                                   detail::spell(board.grid),
                                                   base::counted(dropped, "edge")));
        }
    }

    CellRect bounds_to_hold_everything() {
        CellRect bounds = fresh_->board.bounds();
        const auto hold = [&](Cell cell) { bounds = bounds.united({cell, 1, 1}); };
        const auto hold_ends = [&](const auto& between) {
            hold(between.from);
            hold(between.to);
        };
        std::ranges::for_each(scenario().occupancy.units, hold, &Unit::at);
        std::ranges::for_each(scenario().occupancy.objects, hold, &Object::at);
        std::ranges::for_each(scenario().board.edges, hold_ends);
        std::ranges::for_each(scenario().board.links, hold_ends);
        if (bounds != fresh_->board.bounds()) {
            result_.warnings.emplace_back("some units, objects, edges or links now lie beyond the "
                                          "source's tiles; the board has void added to hold them");
        }
        return bounds;
    }

    void lay_tiles() {
        const CellRect bounds = bounds_to_hold_everything();
        const Tiles& incoming = fresh_->board.tiles;
        const Tiles& heights = has_heights_ ? incoming : scenario().board.tiles;
        Tiles tiles{bounds, TerrainIndex::none};
        std::vector<TerrainIndex> terrain_row;
        std::vector<Height> height_row;
        for (const Cell first : CellRect{bounds.origin, 1, bounds.height}) {
            terrain_row.clear();
            height_row.clear();
            for (const Cell cell : CellRect{first, bounds.width, 1}) {
                const std::size_t position = position_of(incoming.terrain(cell));
                terrain_row.push_back(position < new_indices_.size() ? new_indices_[position]
                                                                     : TerrainIndex::none);
                height_row.push_back(heights.height(cell));
            }
            tiles.set_terrain_row(first, terrain_row);
            tiles.set_height_row(first, height_row);
        }
        scenario().board.tiles = std::move(tiles);
    }

    const Scenario* fresh_;
    io::ImportRecord before_;
    io::ImportRecord now_;
    io::LoadedMap result_;
    bool has_heights_ = false;
    std::vector<TerrainIndex> new_indices_; ///< By position in the fresh map's terrains.
};

} // namespace

io::ImportRecord record_of(const Scenario& scenario) {
    io::ImportRecord record;
    for (const Terrain& terrain : scenario.board.terrains) {
        record.costs[terrain.id] = terrain.cost;
    }
    for (const Profile& profile : scenario.profiles) {
        if (!profile.costs.empty()) {
            record.profile_costs[profile.id] = profile.costs;
        }
    }
    for (const Unit& unit : scenario.occupancy.units) {
        record.units[unit.id] = unit.at;
    }
    std::set<Cell> cells;
    for (const Object& object : scenario.occupancy.objects) {
        if (is_shown_in_source(object)) {
            cells.insert(object.at);
        }
    }
    record.objects = {cells.begin(), cells.end()};
    return record;
}

io::LoadedMap refresh(const io::Map& current, const io::Map& fresh) {
    return Refresher{current, fresh}.run();
}

} // namespace rangelab::importers
