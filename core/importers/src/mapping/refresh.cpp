#include <rangelab/importers/mapping.hpp>

#include "mapping/import_record.hpp"
#include "support/text.hpp"

#include <rangelab/edits/merge.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace rangelab::importers {
namespace {

/// Works out the last import from a record of release 1, which holds only costs and where things
/// stood. The ground is taken to have changed in the source, and all else here.
class BaseGuesser {
public:
    BaseGuesser(const io::ImportRecord& record, const io::Map& current, const io::Map& fresh)
        : record_{&record}, here_{&current.scenario}, there_{&fresh.scenario}, base_{fresh} {}

    io::Map run(std::vector<std::string>& warnings) {
        guess_ground();
        guess_profiles();
        guess_units();
        guess_objects();
        if (replaces_cells_) {
            warnings.emplace_back("the map does not record which cells were painted here, so those "
                                  "that differ are now the source's");
        }
        if (!doubtful_.empty()) {
            warnings.push_back("the map does not record who changed these, so they stay as they "
                               "are here: " +
                               listed(doubtful_));
        }
        if (!twins_.empty()) {
            warnings.push_back(
                "left out, since the map has a unit of its own on each one's cell: " +
                listed(twins_));
        }
        return std::move(base_);
    }

private:
    void guess_ground() {
        Board& board = base_.scenario.board;
        if (is_hex(board.grid)) {
            board.grid = here_->board.grid;
        } else if (is_hex(here_->board.grid)) {
            doubtful_.emplace_back("grid");
        }
        board.edges.clear();
        const Board& own = here_->board;
        board.terrains.clear();
        for (const auto& [id, cost] : record_->costs) {
            const Terrain* const theirs = find_by_id(there_->board.terrains, id);
            const Terrain* const mine = find_by_id(own.terrains, id);
            board.terrains.push_back(
                theirs != nullptr
                    ? *theirs
                    : Terrain{.id = id, .color = mine != nullptr ? mine->color : std::nullopt});
            board.terrains.back().cost = cost;
        }
        if (record_->costs.empty()) { // The map has had no source until now.
            board.terrains = own.terrains;
        }
        guess_tiles(board);
    }

    /// Only a terrain that the source never had shows that a cell was painted here.
    void guess_tiles(Board& board) {
        std::unordered_map<TerrainId, TerrainIndex> indices;
        for (const Terrain& terrain : board.terrains) {
            indices.emplace(terrain.id, terrain_index(indices.size()));
        }
        const auto index_of = [&](const Terrain* terrain) {
            const auto found = terrain != nullptr ? indices.find(terrain->id) : indices.end();
            return found != indices.end() ? found->second : TerrainIndex::none;
        };
        const bool source_has_heights = there_->board.tiles.has_heights();
        board.tiles = Tiles{here_->board.bounds(), TerrainIndex::none};
        for (const Cell cell : board.bounds()) {
            const Terrain* const mine = here_->board.terrain_at(cell);
            const TerrainIndex theirs = index_of(there_->board.terrain_at(cell));
            const bool is_made_here = mine != nullptr && index_of(mine) == TerrainIndex::none;
            board.tiles.set_terrain(cell, is_made_here ? theirs : index_of(mine));
            replaces_cells_ = replaces_cells_ || board.tiles.terrain(cell) != theirs;
            if (source_has_heights) {
                board.tiles.set_height(cell, here_->board.tiles.height(cell));
            }
        }
    }

    void guess_profiles() {
        std::vector<Profile>& profiles = base_.scenario.profiles;
        std::erase_if(profiles, [&](const Profile& profile) {
            return profile.id != default_profile().id &&
                   !record_->profile_costs.contains(profile.id) &&
                   find_by_id(here_->profiles, profile.id) == nullptr;
        });
        for (Profile& profile : profiles) {
            const auto recorded = record_->profile_costs.find(profile.id);
            profile.costs = recorded != record_->profile_costs.end() ? recorded->second
                                                                     : std::map<TerrainId, Cost>{};
        }
    }

    void guess_units() {
        std::map<UnitId, Unit> own;
        std::set<Cell> placed_here;
        for (const Unit& unit : here_->occupancy.units) {
            own[unit.id] = unit;
            if (!record_->units.contains(unit.id)) {
                placed_here.insert(unit.at);
            }
        }
        std::vector<Unit>& units = base_.scenario.occupancy.units;
        units.clear();
        for (Unit unit : there_->occupancy.units) {
            auto mine = own.extract(unit.id);
            if (const auto recorded = record_->units.find(unit.id);
                recorded != record_->units.end()) {
                unit.at = recorded->second;
                if (mine && (mine.mapped().team != unit.team || mine.mapped().move != unit.move ||
                             mine.mapped().profile != unit.profile)) {
                    doubtful_.push_back(unit.id.text());
                }
                units.push_back(std::move(unit));
            } else if (!mine && placed_here.contains(unit.at)) {
                // Release 1 read fewer units, so the designer placed this one by hand.
                twins_.push_back(unit.id.text());
                units.push_back(std::move(unit));
            }
        }
        for (const auto& [id, unit] : own) {
            if (record_->units.contains(id)) {
                units.push_back(unit);
            }
        }
    }

    void guess_objects() {
        std::set<Cell> recorded{record_->objects.begin(), record_->objects.end()};
        std::vector<Object>& objects = base_.scenario.occupancy.objects;
        std::erase_if(objects, [&](const Object& object) {
            return is_shown_in_source(object) && recorded.erase(object.at) == 0;
        });
        for (const Object& object : here_->occupancy.objects) {
            if (is_shown_in_source(object) && recorded.contains(object.at)) {
                objects.push_back(object);
            }
        }
    }

    const io::ImportRecord* record_;
    const Scenario* here_;
    const Scenario* there_;
    io::Map base_;
    bool replaces_cells_ = false;
    std::vector<std::string> doubtful_;
    std::vector<std::string> twins_;
};

} // namespace

io::LoadedMap refresh(const io::Map& current, const io::Map& fresh) {
    const io::ImportRecord record = current.source.value_or(io::SourceLink{}).imported;
    std::vector<std::string> warnings;
    std::optional<io::Map> base = recorded_map(record);
    if (!base) {
        base = BaseGuesser{record, current, fresh}.run(warnings);
    }
    io::LoadedMap merged = edits::merge(*base, current, fresh);
    merged.map.source = fresh.source;
    merged.warnings.insert(merged.warnings.begin(), warnings.begin(), warnings.end());

    constexpr std::size_t most_shown = 50;
    if (const std::size_t count = merged.warnings.size(); count > most_shown) {
        merged.warnings.resize(most_shown);
        merged.warnings.push_back(fmt::format("and {} more like these", count - most_shown));
    }
    return merged;
}

} // namespace rangelab::importers
