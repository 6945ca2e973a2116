#include "boundary.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace rangelab::c {
namespace {

template <class Make> rangelab_status made(rangelab_map* handle, const Make& make) noexcept {
    return guarded([&] {
        *given(handle, "map") = {};
        *handle = enrol(make());
    });
}

template <class Load> LoadedScenario blaming_the_file(const Load& load) {
    try {
        return load();
    } catch (const Error& error) {
        throw Failure{RANGELAB_BAD_FILE, error.what()};
    }
}

Tiles tiles_from(rangelab_rect bounds, std::span<const std::int32_t> positions,
                 std::size_t terrain_count) {
    const CellRect board{{bounds.x, bounds.y}, bounds.width, bounds.height};
    Tiles tiles{board, TerrainIndex::none};
    if (positions.size() != board.area()) {
        throw Error{"there are " + std::to_string(positions.size()) + " tiles for " +
                    std::to_string(board.area()) + " cells"};
    }
    std::vector<TerrainIndex> row;
    for (const Cell cell : board) {
        const std::int32_t position = positions[board.index_of(cell)];
        if (position < -1 || std::cmp_greater_equal(position, terrain_count)) {
            throw Error{"tiles: there is no terrain " + std::to_string(position) + ", at " +
                        to_string(cell)};
        }
        row.push_back(position < 0 ? TerrainIndex::none : static_cast<TerrainIndex>(position));
        if (cell.x == board.last().x) {
            tiles.set_terrain_row({board.origin.x, cell.y}, row);
            row.clear();
        }
    }
    return tiles;
}

} // namespace

// Inside a namespace, a definition does not take its declaration's export.
extern "C" {

RANGELAB_API rangelab_status rangelab_load_file(const char* path, const char* variant,
                                                rangelab_map* map) {
    return made(map, [&] {
        const std::string_view file = given(path, "path");
        return blaming_the_file(
            [&] { return load_map(os::path_from_utf8(file), {.variant = or_empty(variant)}); });
    });
}

RANGELAB_API rangelab_status rangelab_load_text(const char* text, size_t size, const char* name,
                                                const char* variant, rangelab_read_file read_file,
                                                void* user, rangelab_map* map) {
    return made(map, [&] {
        const std::string_view bytes{given(text, "text"), size};
        const std::string_view file = given(name, "name");
        const ReadFile read = [&](const std::string& path) -> std::optional<std::string> {
            std::size_t length = 0;
            const char* found = read_file ? read_file(user, path.c_str(), &length) : nullptr;
            return found ? std::optional{std::string{found, length}} : std::nullopt;
        };
        return blaming_the_file(
            [&] { return load_map_text(bytes, file, read, {.variant = or_empty(variant)}); });
    });
}

RANGELAB_API rangelab_status rangelab_build(const char* grid, rangelab_rect bounds,
                                            const rangelab_terrain* terrains, size_t terrain_count,
                                            const int32_t* tiles, size_t tile_count,
                                            rangelab_map* map) {
    return made(map, [&] {
        if (terrain_count > limits::terrains) {
            throw Error{"there may be at most " + std::to_string(limits::terrains) + " terrains"};
        }
        LoadedScenario built;
        Board& board = built.scenario.board;
        board.grid = detail::parse<Grid>(given(grid, "grid"));
        for (const rangelab_terrain& terrain : given(terrains, terrain_count, "terrains")) {
            board.terrains.push_back({.id = TerrainId{given(terrain.id, "a terrain's id")},
                                      .cost = cost_from(terrain.cost, "a terrain's cost")});
        }
        board.tiles = tiles_from(bounds, given(tiles, tile_count, "tiles"), terrain_count);
        return built;
    });
}

RANGELAB_API rangelab_status rangelab_destroy(rangelab_map map) {
    return guarded([&] { strike_off(map); });
}

} // extern "C"
} // namespace rangelab::c
