#include <rangelab/edits/stamp.hpp>

#include "map_walk.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>
#include <rangelab/edits/regions.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/edits/table_merge.hpp>

#include <rangelab/io/map_file.hpp>

#include <array>
#include <map>
#include <set>

namespace rangelab::edits {
namespace {

using io::Map;

/// `home` is the scenario that gives a unit its size.
template <class Thing>
void relocate(const Scenario& home, Thing& thing, const Isometry& placement) {
    if constexpr (std::is_same_v<Thing, Unit>) {
        thing.at = placement(body_of(home, thing)).at;
    } else {
        for_each_cell(thing, [&](Cell& cell) { cell = placement(cell); });
    }
}

// Two things of one kind that share a spot cannot both stay after a paste.
std::vector<Cell> spots_of(const Scenario& scenario, const Unit& unit) {
    return body_of(scenario, unit).cells();
}
std::array<std::pair<Cell, ObjectKind>, 1> spots_of(const Scenario& /*scenario*/,
                                                    const Object& object) {
    return {{{object.at, object.kind}}};
}
std::array<std::pair<Cell, Cell>, 1> spots_of(const Scenario& /*scenario*/, const Edge& edge) {
    return {std::minmax(edge.from, edge.to)};
}
std::array<std::pair<Cell, Cell>, 1> spots_of(const Scenario& /*scenario*/, const Link& link) {
    return {{{link.from, link.to}}};
}

/// Removes the things whose position in the table `doomed` marks.
template <class Thing>
void remove_marked(Map& map, std::vector<Thing>& things, const std::vector<bool>& doomed) {
    if constexpr (std::is_same_v<Thing, Unit>) {
        delete_units_where(map, [&](const Unit& unit) -> bool {
            return doomed[static_cast<std::size_t>(&unit - things.data())];
        });
    } else {
        std::vector<Thing> kept;
        for (std::size_t i = 0; i < things.size(); ++i) {
            if (!doomed[i]) {
                kept.push_back(std::move(things[i]));
            }
        }
        things = std::move(kept);
    }
}

/// The things marked as `arrived` push others off their spots, and go if they are off the board.
template <class Thing>
void settle_arrivals(Map& map, std::vector<Thing>& things, const std::vector<bool>& arrived) {
    const Scenario& scenario = map.scenario;
    std::set<typename decltype(spots_of(scenario, things.front()))::value_type> claimed;
    std::vector<bool> doomed(things.size());
    for (std::size_t i = 0; i < things.size(); ++i) {
        doomed[i] = arrived[i] && !lies_in(scenario, things[i], scenario.board.bounds());
        if (arrived[i] && !doomed[i]) {
            const auto spots = spots_of(scenario, things[i]);
            claimed.insert(spots.begin(), spots.end());
        }
    }
    const auto is_claimed = [&](const auto& spot) { return claimed.contains(spot); };
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (!arrived[i]) {
            doomed[i] = std::ranges::any_of(spots_of(scenario, things[i]), is_claimed);
        }
    }
    remove_marked(map, things, doomed);
}

/// `terrain_of` turns the source's terrain into the target's. Returns the cells written.
template <class TerrainOf>
CellSet copy_ground(const Tiles& source, const CellSet& cells, const Isometry& placement,
                    Tiles& target, TerrainOf terrain_of) {
    const CellRect bounds = target.bounds();
    for (const Cell cell : cells) {
        if (const Cell image = placement(cell); bounds.contains(image)) {
            target.set_terrain(image, terrain_of(source.terrain(cell)));
            target.set_height(image, source.height(cell));
        }
    }
    return placement(cells).within(bounds);
}

void level_ground(Tiles& tiles, const CellSet& cells, TerrainIndex fill) {
    paint_cells(tiles, cells, fill);
    const CellSet inside = cells.within(tiles.bounds());
    const std::vector<Height> level(static_cast<std::size_t>(inside.bounds().width));
    for (const CellRun run : inside.runs()) {
        tiles.set_height_row(run.first, {level.data(), static_cast<std::size_t>(run.length)});
    }
}

Stamp stamp_of(Scenario piece) {
    const Tiles& tiles = piece.board.tiles;
    CellSet cells = CellSet{tiles.bounds()}.without(cells_of_terrain(tiles, TerrainIndex::none));
    return {std::move(piece), std::move(cells)};
}

void give_fresh_ids(Occupancy& arriving, const Occupancy& resident) {
    IdSource ids{resident.units};
    std::unordered_map<UnitId, UnitId> renamed;
    for (Unit& unit : arriving.units) {
        unit.id = renamed[unit.id] = UnitId{ids.take(unit.id.text())};
    }
    for (Object& object : arriving.objects) {
        if (const auto found = renamed.find(object.reserved_for); found != renamed.end()) {
            object.reserved_for = found->second;
        } else if (find_by_id(resident.units, object.reserved_for) == nullptr) {
            object.reserved_for = {};
        }
    }
}

} // namespace

Stamp copy_stamp(const Scenario& scenario, const CellSet& cells) {
    const CellSet inside = cells.within(scenario.board.bounds());
    if (inside.empty()) {
        throw Error{"nothing is selected"};
    }
    Scenario cut = scenario;
    cut.board.tiles = tiles_within(scenario.board.tiles, inside.bounds(), TerrainIndex::none);
    level_ground(cut.board.tiles, CellSet{inside.bounds()}.without(inside), TerrainIndex::none);
    for_each_piece_table([&](auto things_of) {
        std::erase_if(things_of(cut),
                      [&](const auto& thing) { return !lies_in(scenario, thing, inside); });
    });
    return stamp_of(without_unused_entries(std::move(cut)));
}

std::string stamp_text(const Stamp& stamp) {
    return io::write_map({.scenario = stamp.piece});
}

Stamp read_stamp(std::string_view text) {
    return stamp_of(without_unused_entries(io::read_map(text, "the clipboard").map.scenario));
}

Stamp for_grid(Stamp stamp, Grid grid) {
    const Grid own = stamp.piece.board.grid;
    if (own == grid) {
        return stamp;
    }
    Map piece{.scenario = std::move(stamp.piece)};
    if (is_hex(own) && is_hex(grid) && detail::shifts_rows(own) == detail::shifts_rows(grid)) {
        const Cell origin = piece.scenario.board.bounds().origin;
        set_origin(piece, {(origin.x + 1) & 1, (origin.y + 1) & 1});
    }
    set_grid(piece.scenario, grid);
    return stamp_of(std::move(piece.scenario));
}

CellSet paste_stamp(Map& map, const Stamp& stamp, const Isometry& placement) {
    Scenario& scenario = map.scenario;
    const std::vector<TerrainIndex> terrains = add_missing_entries(scenario, stamp.piece);
    Scenario arriving = stamp.piece;
    give_fresh_ids(arriving.occupancy, scenario.occupancy);
    for_each_piece_table([&](auto things_of) {
        auto& things = things_of(scenario);
        std::vector<bool> arrived(things.size());
        for (auto& thing : things_of(arriving)) {
            relocate(stamp.piece, thing, placement);
            things.push_back(std::move(thing));
        }
        arrived.resize(things.size(), true);
        settle_arrivals(map, things, arrived);
    });
    return copy_ground(stamp.piece.board.tiles, stamp.cells, placement, scenario.board.tiles,
                       [&](TerrainIndex terrain) { return terrains[position_of(terrain)]; });
}

void paste_stamp(Map& map, const Stamp& stamp, const Isometry& placement,
                 const Symmetry& symmetry) {
    const std::vector<Isometry>& images = symmetry.isometries();
    const CellSet covered = placement(stamp.cells).within(map.scenario.board.bounds());
    const CellSet outranked = cells_where(stamp.cells, [&](Cell cell) {
        const Cell placed = placement(cell);
        return std::any_of(images.begin() + 1, images.end(), [&](const Isometry& image) {
            return image(placed) < placed && covered.contains(image(placed));
        });
    });
    const Stamp original =
        outranked.empty() ? stamp : copy_stamp(stamp.piece, stamp.cells.without(outranked));
    paste_stamp(map, original, placement);
    for (std::size_t image = 1; image < images.size(); ++image) {
        Stamp counterpart = original;
        std::vector<Unit>& units = counterpart.piece.occupancy.units;
        std::erase_if(units, [&](const Unit& unit) {
            const Body body = placement(body_of(original.piece, unit));
            return images[image](body).distance_to(body) == 0;
        });
        std::map<TeamId, TeamId> stand_ins;
        for (Unit& unit : units) {
            TeamId& stand_in = stand_ins[unit.team];
            if (stand_in.empty()) {
                stand_in = symmetry.team_in_image(map.scenario.occupancy, unit.team, image);
            }
            unit.team = stand_in;
        }
        paste_stamp(map, counterpart, placement.then(images[image]));
    }
}

void clear_cells(Map& map, const CellSet& cells, TerrainIndex fill) {
    level_ground(map.scenario.board.tiles, cells, fill);
    for_each_piece_table([&](auto things_of) {
        auto& things = things_of(map.scenario);
        std::vector<bool> doomed;
        doomed.reserve(things.size());
        for (const auto& thing : things) {
            doomed.push_back(lies_in(map.scenario, thing, cells));
        }
        remove_marked(map, things, doomed);
    });
}

CellSet move_cells(Map& map, const CellSet& cells, const Isometry& placement, TerrainIndex fill) {
    Board& board = map.scenario.board;
    const CellSet inside = cells.within(board.bounds());
    const auto carry = [&](Cell& cell) {
        if (inside.contains(cell)) {
            cell = placement(cell);
        }
    };
    for_each_cell(board.links, carry);
    for_each_mark_holder(map, [&](auto& marks) { for_each_cell(marks, carry); });
    const auto carry_all = [&](auto& things) {
        std::vector<bool> arrived;
        for (auto& thing : things) {
            arrived.push_back(lies_in(map.scenario, thing, inside));
            if (arrived.back()) {
                relocate(map.scenario, thing, placement);
            }
        }
        settle_arrivals(map, things, arrived);
    };
    carry_all(board.edges);
    carry_all(map.scenario.occupancy.objects);
    carry_all(map.scenario.occupancy.units);
    drop_what_is_off_board(map);

    const Tiles source = board.tiles;
    level_ground(board.tiles, inside, fill);
    return copy_ground(source, inside, placement, board.tiles, std::identity{});
}

} // namespace rangelab::edits
