#include "mapping/carried_map.hpp"

#include "mapping/import_record.hpp"
#include "support/text.hpp"

#include <rangelab/edits/merge.hpp>

#include <algorithm>

namespace rangelab::importers {
namespace {

/// The entries of a carried table, by the names under which the export showed them.
template <class Entry> class ShownEntries {
public:
    explicit ShownEntries(const std::vector<Entry>& table) {
        for (const Entry& entry : table) {
            by_name_.emplace(shown_name(entry.id.text()), &entry);
        }
    }

    /// The carried entry that `shown` stands for, or else `shown` itself.
    const Entry& operator[](const Entry& shown) const {
        const auto found = by_name_.find(shown.id.text());
        return found == by_name_.end() ? shown : *found->second;
    }

private:
    std::map<std::string, const Entry*> by_name_;
};

/// Adds the entries of `more` whose ids are not in `table`.
template <class Entry> void add_missing(std::vector<Entry>& table, const std::vector<Entry>& more) {
    std::set<Id<Entry>> ids;
    for (const Entry& entry : table) {
        ids.insert(entry.id);
    }
    std::ranges::copy_if(more, std::back_inserter(table),
                         [&](const Entry& entry) { return ids.insert(entry.id).second; });
}

void show_ground(const Board& shown, bool says_diagonals, Board& board) {
    const std::vector<Terrain> carried = std::exchange(board.terrains, {});
    const ShownEntries entries{carried};
    for (const Terrain& terrain : shown.terrains) {
        board.terrains.push_back(entries[terrain]);
        board.terrains.back().cost = terrain.cost;
    }
    add_missing(board.terrains, carried);
    board.tiles = shown.tiles;
    // A file of squares does not say whether units move diagonally.
    if (is_hex(board.grid) || is_hex(shown.grid) || says_diagonals) {
        board.grid = shown.grid;
    }
}

void show_units(const Scenario& shown, const Scenario& carried, Scenario& scenario) {
    const ShownEntries units{carried.occupancy.units};
    const ShownEntries profiles{carried.profiles};
    scenario.occupancy.units.clear();
    for (const Unit& seen : shown.occupancy.units) {
        Unit& unit = scenario.occupancy.units.emplace_back(units[seen]);
        unit.at = seen.at;
        unit.team = shown_name(unit.team.text()) == seen.team.text() ? unit.team : seen.team;
        unit.move = seen.move ? seen.move : unit.move;
        unit.attack = seen.attack ? seen.attack : unit.attack;
        const Profile profile = profiles[{.id = seen.profile}];
        const bool names_none = profile.id == default_profile().id &&
                                find_by_id(carried.profiles, profile.id) == nullptr;
        unit.profile = names_none ? carried.profiles.front().id : profile.id;
        if (find_by_id(scenario.profiles, unit.profile) == nullptr) {
            scenario.profiles.push_back(profile);
        }
    }
}

void show_objects(const std::vector<Object>& shown, std::vector<Object>& objects) {
    const auto cells_of = [](const std::vector<Object>& some) {
        std::set<std::pair<Cell, ObjectKind>> cells;
        for (const Object& object : some) {
            cells.emplace(object.at, object.kind);
        }
        return cells;
    };
    std::erase_if(objects, [still_shown = cells_of(shown)](const Object& object) {
        return is_shown_in_source(object) && !still_shown.contains({object.at, object.kind});
    });
    std::ranges::copy_if(shown, std::back_inserter(objects),
                         [known = cells_of(objects)](const Object& object) {
                             return !known.contains({object.at, object.kind});
                         });
}

} // namespace

void restore_carried(const io::Map& carried, const ImportPlan& plan, Import& result) {
    const Scenario& shown = result.map.scenario;
    io::Map edited = carried;
    show_ground(shown.board, plan.mapping.diagonals.has_value(), edited.scenario.board);
    for (const Profile& profile : shown.profiles) {
        if (!profile.costs.empty()) {
            add_missing(edited.scenario.profiles, {profile});
            for (const auto& [terrain, cost] : profile.costs) {
                find_by_id(edited.scenario.profiles, profile.id)->costs[terrain] = cost;
            }
        }
    }
    if (std::ranges::any_of(plan.layers,
                            [](const SourceLayer* layer) { return !layer->objects.empty(); })) {
        show_units(shown, carried.scenario, edited.scenario);
        show_objects(shown.occupancy.objects, edited.scenario.occupancy.objects);
    }

    // Heights are not shown, so to the merge they are work done here.
    io::Map exported = carried;
    exported.scenario.board.tiles = Tiles{carried.scenario.board.bounds(), TerrainIndex::none};
    io::LoadedMap restored = edits::merge(exported, carried, edited);
    restored.map.source = std::move(result.map.source);
    result.map = std::move(restored.map);
    result.guesses.clear();
    result.losses.insert(result.losses.end(), restored.warnings.begin(), restored.warnings.end());
}

} // namespace rangelab::importers
