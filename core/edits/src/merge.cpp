#include <rangelab/edits/merge.hpp>

#include "map_walk.hpp"
#include "merge_tiles.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/io/symbols.hpp>

#include <set>
#include <unordered_map>

namespace rangelab::edits {
namespace {

auto by_id(std::string_view noun) {
    return [noun](const auto& entry) {
        return fmt::format("the {} {}", noun, io::to_json(entry.id).text);
    };
}

/// For entries with no identity of their own: to change one is to remove it and add another.
auto by_contents(std::string_view noun) {
    return [noun](const auto& entry) {
        return fmt::format("the {} {}", noun, io::to_json(entry).text);
    };
}

/// An import makes up symbols, and colours from the mean of the artwork, so both drift as a level
/// is painted. Those chosen here are no conflict, and the symbols alone are no change.
io::Map with_looks_settled(io::Map map, const io::Map& base, const io::Map& here) {
    const auto index = [](const io::Map& version) {
        std::unordered_map<TerrainId, const Terrain*> terrains;
        for (const Terrain& terrain : version.scenario.board.terrains) {
            terrains[terrain.id] = &terrain;
        }
        return terrains;
    };
    auto in_base = index(base);
    auto in_here = index(here);
    for (Terrain& terrain : map.scenario.board.terrains) {
        const Terrain* const own = in_here[terrain.id];
        const Terrain* const was = in_base[terrain.id];
        terrain.symbol = own != nullptr ? own->symbol : "";
        if (was != nullptr && (own == nullptr || own->color != was->color)) {
            terrain.color = was->color;
        }
    }
    return map;
}

class MapMerger {
public:
    explicit MapMerger(Versions<io::Map> maps)
        : maps_{maps}, scenarios_{maps.of(&io::Map::scenario)},
          boards_{scenarios_.of(&Scenario::board)}, map_{maps.here} {}

    io::LoadedMap run() {
        merge_notes_and_checks();
        merge_rules();
        merge_occupancy();
        merge_board_tables();
        keep_what_is_named();
        merge_ground();
        if (const std::optional<Problem> problem = find_error(map_.scenario)) {
            throw Error{fmt::format("{}: {}", problem->place, problem->cause)};
        }
        return {std::move(map_), three_way_.take_notes()};
    }

private:
    void merge_notes_and_checks() {
        map_.name = three_way_.value(maps_.of(&io::Map::name), "the name");
        map_.caption = three_way_.value(maps_.of(&io::Map::caption), "the caption");
        map_.meta = three_way_.value(maps_.of(&io::Map::meta), "the map's meta");
        map_.expectations =
            three_way_.table(maps_.of(&io::Map::expectations), by_contents("check"));
        map_.regions = three_way_.table(maps_.of(&io::Map::regions), by_id("region"));
        map_.scenes = three_way_.table(maps_.of(&io::Map::scenes), [](const io::SavedScene& scene) {
            return "the scene " + io::to_json(scene.name).text;
        });
    }

    void merge_rules() {
        Scenario& scenario = map_.scenario;
        scenario.rules = three_way_.value(scenarios_.of(&Scenario::rules), "the rules");
        scenario.profiles = three_way_.table(scenarios_.of(&Scenario::profiles), by_id("profile"));
        map_.variants = three_way_.table(maps_.of(&io::Map::variants), by_id("variant"));
        // The first that fits counts, so their order matters and they merge as one.
        scenario.transitions =
            three_way_.value(scenarios_.of(&Scenario::transitions), "the list of crossings");
        if (scenario.profiles.empty()) {
            scenario.profiles = scenarios_.here.profiles;
        }
    }

    void merge_occupancy() {
        const Versions<Occupancy> versions = scenarios_.of(&Scenario::occupancy);
        Occupancy& occupancy = map_.scenario.occupancy;
        occupancy.teams = three_way_.table(versions.of(&Occupancy::teams), by_id("team"));
        occupancy.alliances =
            three_way_.table(versions.of(&Occupancy::alliances), by_contents("alliance"));
        occupancy.units = three_way_.table(versions.of(&Occupancy::units), by_id("unit"));
        occupancy.objects =
            three_way_.table(versions.of(&Occupancy::objects), [](const Object& object) {
                return fmt::format("the {} at {}", detail::spell(object.kind),
                                   to_string(object.at));
            });

        std::set<UnitId> holders{UnitId{}};
        for (const Unit& unit : occupancy.units) {
            holders.insert(unit.id);
        }
        const std::size_t orphans = std::erase_if(occupancy.objects, [&](const Object& object) {
            return !holders.contains(object.reserved_for);
        });
        if (orphans > 0) {
            three_way_.note("gone with their units: " + base::counted(orphans, "reservation"));
        }
    }

    void merge_board_tables() {
        Board& board = map_.scenario.board;
        board.terrains = three_way_.table(boards_.of(&Board::terrains), by_id("terrain"));
        board.edge_types = three_way_.table(boards_.of(&Board::edge_types), by_id("edge type"));
        board.edges = three_way_.table(boards_.of(&Board::edges), [](const Edge& edge) {
            return fmt::format("the edge between {} and {}",
                               to_string(std::min(edge.from, edge.to)),
                               to_string(std::max(edge.from, edge.to)));
        });
        board.links = three_way_.table(boards_.of(&Board::links), [](const Link& link) {
            return fmt::format("the link from {} to {}", to_string(link.from), to_string(link.to));
        });
        const Grid grid = three_way_.value(boards_.of(&Board::grid), "the grid");
        if (const std::size_t dropped = set_grid(map_.scenario, grid)) {
            three_way_.note(fmt::format("left out for not fitting the grid {}: {}",
                                        detail::in_quotes(plain_name(grid)),
                                        base::counted(dropped, "edge")));
        }
    }

    /// Puts back the removed entries that the map still names. Returns whether there were any.
    template <class Entry>
    bool revive(std::vector<Entry>& table, Versions<std::vector<Entry>> versions) {
        std::set<Id<Entry>> missing;
        for_each_reference(map_, Redirect<Entry>{[&](const Id<Entry>& id) {
                               missing.insert(id);
                               return id;
                           }});
        for (const Entry& entry : table) {
            missing.erase(entry.id);
        }
        const std::size_t count = table.size();
        for (const std::vector<Entry>* version : {&versions.here, &versions.there}) {
            for (const Entry& entry : *version) {
                if (missing.erase(entry.id) > 0) {
                    table.push_back(entry);
                }
            }
        }
        return table.size() > count;
    }

    void keep_what_is_named() {
        Scenario& scenario = map_.scenario;
        while (revive(scenario.profiles, scenarios_.of(&Scenario::profiles))) {
            // One that is back may extend another that is gone.
        }
        revive(scenario.board.terrains, boards_.of(&Board::terrains));
        revive(scenario.board.edge_types, boards_.of(&Board::edge_types));
    }

    void merge_ground() {
        Scenario& scenario = map_.scenario;
        CellRect bounds = merged_bounds(boards_);
        for_each_cell(scenario, [&](Cell cell) { bounds = bounds.united({cell, 1, 1}); });
        for (const Unit& unit : scenario.occupancy.units) {
            bounds = bounds.united(body_of(scenario, unit).bounds());
        }
        const CellRect source = boards_.there.bounds();
        if (bounds.intersection(source) != bounds && source != boards_.base.bounds()) {
            three_way_.note("some of the work done here now lies beyond the source's tiles; the "
                            "board has void added to hold it");
        }
        scenario.board.tiles = merged_tiles(boards_, bounds, scenario.board.terrains, three_way_);
        io::assign_symbols(scenario.board.terrains);
    }

    Versions<io::Map> maps_;
    Versions<Scenario> scenarios_;
    Versions<Board> boards_;
    io::Map map_;
    ThreeWay three_way_;
};

} // namespace

io::LoadedMap merge(const io::Map& base, const io::Map& here, const io::Map& there) {
    return MapMerger{
        {with_looks_settled(base, base, here), here, with_looks_settled(there, base, here)}}
        .run();
}

} // namespace rangelab::edits
