#include <rangelab/edits/reshape.hpp>

#include "map_walk.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/occupants.hpp>
#include <rangelab/edits/regions.hpp>

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/hex.hpp>

#include <fmt/format.h>

#include <unordered_set>

namespace rangelab::edits {
namespace {

using io::Map;

std::int32_t aligned_start(std::int32_t start, std::int32_t growth, Alignment alignment) {
    switch (alignment) {
    case Alignment::start:
        break;
    case Alignment::middle:
        return start - growth / 2;
    case Alignment::end:
        return start - growth;
    }
    return start;
}

/// Copies `area` of `source` to `target`, where its top-left cell lands on `corner`.
void copy_tile_block(const Tiles& source, CellRect area, Tiles& target, Cell corner) {
    for (std::int32_t y = 0; y < area.height; ++y) {
        for (std::int32_t x = 0; x < area.width;) {
            const Cell from{area.origin.x + x, area.origin.y + y};
            const Cell to{corner.x + x, corner.y + y};
            const std::size_t length =
                std::min(source.terrain_run(from).size(), static_cast<std::size_t>(area.width - x));
            target.set_terrain_row(to, source.terrain_run(from).first(length));
            target.set_height_row(to, source.height_run(from).first(length));
            x += static_cast<std::int32_t>(length);
        }
    }
}

template <class Thing> void drop_outside(std::vector<Thing>& things, CellRect bounds) {
    std::erase_if(things, [&](const Thing& thing) { return !lies_in(thing, bounds); });
}

/// A region stays even if it is left empty, so that its expectations fail and do not vanish.
void drop_outside(std::vector<io::NamedRegion>& regions, CellRect bounds) {
    for (io::NamedRegion& region : regions) {
        region.cells = region.cells.within(bounds);
    }
}

void drop_outside(io::UnitPositions& positions, CellRect bounds) {
    std::erase_if(positions, [&](const auto& entry) { return !bounds.contains(entry.second); });
}

void drop_outside(std::optional<Cell>& cell, CellRect bounds) {
    cell = lies_in(cell, bounds) ? cell : std::nullopt;
}

std::size_t tiles_outside(const Tiles& tiles, CellRect bounds) {
    const CellSet outside = CellSet{tiles.bounds()}.without(CellSet{bounds});
    return outside.empty() ? 0
                           : outside.without(cells_of_terrain(tiles, TerrainIndex::none)).size();
}

std::string lost_units(const Occupancy& before, const Occupancy& after) {
    std::unordered_set<std::string_view> kept;
    for (const Unit& unit : after.units) {
        kept.insert(unit.id.text());
    }
    std::vector<std::string_view> names;
    for (const Unit& unit : before.units) {
        if (!kept.contains(unit.id.text())) {
            names.push_back(unit.id.text());
        }
    }
    const std::size_t count = names.size();
    constexpr std::size_t most_named = 4;
    names.resize(std::min(count, most_named));
    return fmt::format("{} ({}{})", base::counted(count, "unit"), fmt::join(names, ", "),
                       count > most_named ? ", ..." : "");
}

std::size_t note_count(const Map& map) {
    std::size_t count = 0;
    for (const io::SavedScene& scene : map.scenes) {
        count += scene.notes.size();
    }
    return count;
}

std::size_t region_cell_count(const Map& map) {
    std::size_t count = 0;
    for (const io::NamedRegion& region : map.regions) {
        count += region.cells.size();
    }
    return count;
}

} // namespace

CellRect resized_bounds(CellRect bounds, std::int32_t width, std::int32_t height,
                        ResizeAnchor anchor) {
    return {{aligned_start(bounds.origin.x, width - bounds.width, anchor.across),
             aligned_start(bounds.origin.y, height - bounds.height, anchor.down)},
            width,
            height};
}

Tiles tiles_within(const Tiles& source, CellRect bounds, TerrainIndex fill) {
    Tiles tiles{bounds, fill};
    const CellRect shared = bounds.intersection(source.bounds());
    copy_tile_block(source, shared, tiles, shared.origin);
    return tiles;
}

void set_bounds(Map& map, CellRect bounds, TerrainIndex fill) {
    Tiles& tiles = map.scenario.board.tiles;
    if (bounds != tiles.bounds()) {
        tiles = tiles_within(tiles, bounds, fill);
        drop_what_is_off_board(map);
    }
}

Grid with_other_parity(Grid grid) {
    if (!is_hex(grid)) {
        return grid;
    }
    if (detail::shifts_rows(grid)) {
        return grid == Grid::hex_odd_r ? Grid::hex_even_r : Grid::hex_odd_r;
    }
    return grid == Grid::hex_odd_q ? Grid::hex_even_q : Grid::hex_odd_q;
}

void set_origin(Map& map, Cell origin) {
    Board& board = map.scenario.board;
    const CellRect old = board.bounds();
    if (origin == old.origin) {
        return;
    }
    Tiles tiles{{origin, old.width, old.height}, terrain_index(0)};
    copy_tile_block(board.tiles, old, tiles, origin);
    board.tiles = std::move(tiles);
    const std::int32_t lines =
        detail::shifts_rows(board.grid) ? origin.y - old.origin.y : origin.x - old.origin.x;
    if (is_hex(board.grid) && lines % 2 != 0) {
        board.grid = with_other_parity(board.grid);
    }
    const auto shift = [&](Cell& cell) {
        cell = {cell.x - old.origin.x + origin.x, cell.y - old.origin.y + origin.y};
    };
    for_each_cell(map, shift);
    for (io::SavedScene& scene : map.scenes) {
        if (scene.frame) {
            shift(scene.frame->origin);
        }
    }
}

std::size_t set_grid(Scenario& scenario, Grid grid) {
    scenario.board.grid = grid;
    keep_bodies_on_board(scenario);
    return std::erase_if(scenario.board.edges,
                         [&](const Edge& edge) { return !share_side(grid, edge.from, edge.to); });
}

void drop_what_is_off_board(Map& map) {
    const CellRect bounds = map.scenario.board.bounds();
    delete_units_where(map, [&](const Unit& unit) { return !lies_in(map.scenario, unit, bounds); });
    for_each_piece_table([&](auto table_of) { drop_outside(table_of(map.scenario), bounds); });
    for_each_mark_holder(map, [&](auto& marks) { drop_outside(marks, bounds); });
    for (io::SavedScene& scene : map.scenes) {
        if (scene.frame && scene.frame->intersection(bounds).empty()) {
            scene.frame.reset();
        }
    }
}

std::vector<std::string> losses_between(const Map& before, const Map& after) {
    std::vector<std::string> losses;
    const auto compare = [&](std::size_t had, std::size_t has, std::string_view noun) {
        if (had > has) {
            losses.push_back(base::counted(had - has, noun));
        }
    };
    const Scenario& was = before.scenario;
    const Scenario& is = after.scenario;
    compare(tiles_outside(was.board.tiles, is.board.bounds()), 0, "cell");
    if (was.occupancy.units.size() > is.occupancy.units.size()) {
        losses.push_back(lost_units(was.occupancy, is.occupancy));
    }
    compare(was.occupancy.objects.size(), is.occupancy.objects.size(), "object");
    compare(was.board.edges.size(), is.board.edges.size(), "edge");
    compare(was.board.links.size(), is.board.links.size(), "link");
    compare(before.expectations.size(), after.expectations.size(), "check");
    compare(region_cell_count(before), region_cell_count(after), "region cell");
    compare(note_count(before), note_count(after), "note");
    return losses;
}

} // namespace rangelab::edits
