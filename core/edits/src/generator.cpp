#include <rangelab/edits/generator.hpp>

#include <rangelab/edits/regions.hpp>

#include <algorithm>
#include <deque>
#include <iterator>
#include <tuple>
#include <utility>

namespace rangelab::edits {
namespace {

constexpr std::size_t cells_a_slice = 16'384;

/// Random values at the corners of a lattice, blended between them. Integers keep it portable.
std::int64_t value_noise(Cell cell, std::int32_t spacing, std::uint32_t seed) {
    const Cell corner{cell.x / spacing, cell.y / spacing};
    const auto along_row = [&](std::int32_t y) {
        const std::int64_t left = cell_noise({corner.x, y}, seed) >> 16U;
        const std::int64_t right = cell_noise({corner.x + 1, y}, seed) >> 16U;
        return left + (right - left) * (cell.x % spacing) / spacing;
    };
    const std::int64_t top = along_row(corner.y);
    return top + (along_row(corner.y + 1) - top) * (cell.y % spacing) / spacing;
}

/// One terrain's patches: the cells where its own noise is below a level.
struct PatchLayer {
    TerrainIndex terrain;
    std::int32_t patch_size;
    std::uint32_t seed;
    std::int64_t level = 0;

    /// `offset` is from the board's top-left cell.
    std::int64_t noise_at(Cell offset) const {
        // Each layer has its lattice elsewhere, or all patches would line up.
        const Cell cell{offset.x + static_cast<std::int32_t>(seed % 61),
                        offset.y + static_cast<std::int32_t>(seed % 67)};
        return 2 * value_noise(cell, patch_size, seed) +
               value_noise(cell, (patch_size + 1) / 2, ~seed);
    }
};

/// Sets each layer's level from a sample of the cells, so that it gets its share.
std::vector<PatchLayer> patch_layers(const GeneratorRecipe& recipe, std::vector<Cell> sample) {
    const std::size_t total = sample.size();
    std::vector<PatchLayer> layers;
    for (const TerrainShare share : recipe.shares) {
        const std::size_t wanted = std::min(
            total * static_cast<std::size_t>(std::max(share.percent, 0)) / 100, sample.size());
        if (wanted == 0) {
            continue;
        }
        PatchLayer layer{share.terrain, std::max(recipe.patch_size, 1),
                         cell_noise({static_cast<std::int32_t>(share.terrain), 0}, recipe.seed)};
        std::vector<std::int64_t> values(sample.size());
        std::ranges::transform(sample, values.begin(), [&](Cell at) { return layer.noise_at(at); });
        const auto last_in = values.begin() + static_cast<std::ptrdiff_t>(wanted - 1);
        std::nth_element(values.begin(), last_in, values.end());
        layer.level = *last_in + 1;
        std::erase_if(sample, [&](Cell at) { return layer.noise_at(at) < layer.level; });
        layers.push_back(layer);
    }
    return layers;
}

/// Spreads through open ground first and blocked ground after, and whenever it comes out in the
/// open again, clears the way by which it came.
class PassCutter {
public:
    PassCutter(const Board& board, const CellSet& cells)
        : board_{board}, cells_{cells}, area_{cells.bounds()},
          grid_{is_hex(board.grid) ? board.grid : Grid::square4}, way_back_(area_.area(), unseen) {}

    base::Task<std::vector<Cell>> passes() {
        for (const Cell start : cells_) {
            if (!is_open(start) || way_back(start) != unseen) {
                continue;
            }
            base::Task<bool> first = flood(start);
            co_await first.as_share(share_seen(), share_seen());
            for (; !frontier_.empty(); frontier_.pop_front()) {
                const Cell wall = frontier_.front();
                for (std::size_t direction = 0; direction < direction_count(); ++direction) {
                    if (const std::optional<Cell> open = look(wall, direction)) {
                        clear_way_to(wall);
                        base::Task<bool> next = flood(*open);
                        co_await next.as_share(share_seen(), share_seen());
                    }
                }
            }
        }
        co_return std::move(passes_);
    }

private:
    static constexpr std::uint8_t unseen = 0xFF;
    static constexpr std::uint8_t joined = 0xFE;

    bool is_open(Cell cell) const {
        const Terrain* terrain = board_.terrain_at(cell);
        return terrain != nullptr && terrain->cost.is_finite();
    }
    std::uint8_t& way_back(Cell cell) { return way_back_[area_.index_of(cell)]; }

    std::size_t direction_count() const { return is_hex(grid_) ? 6 : 4; }
    double share_seen() const {
        return static_cast<double>(seen_) / static_cast<double>(area_.area());
    }

    base::Task<bool> flood(Cell start) {
        way_back(start) = joined;
        std::deque<Cell> open(1, start);
        for (; !open.empty(); open.pop_front()) {
            for (std::size_t direction = 0; direction < direction_count(); ++direction) {
                if (const std::optional<Cell> next = look(open.front(), direction)) {
                    way_back(*next) = joined;
                    open.push_back(*next);
                }
            }
            if (++seen_ % cells_a_slice == 0) {
                co_yield 0;
            }
        }
        co_return true;
    }

    /// The neighbour, if it is unseen and open. One that is unseen and blocked joins the frontier.
    std::optional<Cell> look(Cell cell, std::size_t direction) {
        const Cell next = neighbours(grid_, cell)[direction];
        if (!area_.contains(next) || way_back(next) != unseen || !cells_.contains(next)) {
            return std::nullopt;
        }
        if (is_open(next)) {
            return next;
        }
        way_back(next) = static_cast<std::uint8_t>(direction ^ 1U);
        frontier_.push_back(next);
        return std::nullopt;
    }

    void clear_way_to(Cell cell) {
        while (way_back(cell) != joined) {
            passes_.push_back(cell);
            const std::uint8_t direction = std::exchange(way_back(cell), joined);
            cell = neighbours(grid_, cell)[direction];
        }
    }

    const Board& board_;
    const CellSet& cells_;
    CellRect area_;
    Grid grid_;
    std::vector<std::uint8_t> way_back_; ///< The direction in which a blocked cell was entered.
    std::deque<Cell> frontier_;
    std::size_t seen_ = 0;
    std::vector<Cell> passes_;
};

} // namespace

TerrainIndex usual_ground(const Board& board) {
    const auto ground = std::ranges::min_element(board.terrains, {}, [](const Terrain& terrain) {
        return std::tuple{!terrain.cost.is_finite(), terrain.cost < Cost::points(1), terrain.cost};
    });
    return ground == board.terrains.end()
               ? TerrainIndex::none
               : terrain_index(static_cast<std::size_t>(ground - board.terrains.begin()));
}

GeneratorRecipe usual_recipe(const Board& board) {
    GeneratorRecipe recipe{.ground = usual_ground(board)};
    std::int32_t left = 44;
    for (std::size_t i = 0; i < board.terrains.size(); ++i) {
        // Roads and the like are drawn, not strewn.
        const Cost cost = board.terrains[i].cost;
        const std::int32_t wanted = cost <= Cost::points(2) ? 14 : 7;
        const std::int32_t percent =
            cost > board.terrains[position_of(recipe.ground)].cost && wanted <= left ? wanted : 0;
        recipe.shares.push_back({terrain_index(i), percent});
        left -= percent;
    }
    return recipe;
}

base::Task<Scenario> with_generated_terrain(Scenario scenario, CellSet cells,
                                            GeneratorRecipe recipe) {
    Board& board = scenario.board;
    const Symmetry symmetry{recipe.symmetry, board};
    const CellSet area = symmetry.spread(cells);
    const auto offset_of = [&, bounds = board.bounds()](Cell cell) {
        const Cell first = symmetry.first_image(cell);
        return Cell{first.x - bounds.origin.x, first.y - bounds.origin.y};
    };

    const std::size_t one_in = area.size() / 65'536 + 1;
    std::vector<Cell> sample;
    for (const Cell cell : area) {
        if (cell_noise(cell, 0) % one_in == 0) {
            sample.push_back(offset_of(cell));
        }
    }
    const std::vector<PatchLayer> layers = patch_layers(recipe, std::move(sample));
    constexpr double share_of_painting = 0.6;
    std::size_t painted = 0;
    for (const Cell cell : area) {
        if (painted++ % cells_a_slice == 0) {
            co_yield share_of_painting* static_cast<double>(painted) /
                static_cast<double>(area.size());
        }
        const Cell offset = offset_of(cell);
        const auto layer = std::ranges::find_if(
            layers, [&](const PatchLayer& each) { return each.noise_at(offset) < each.level; });
        board.tiles.set_terrain(cell, layer == layers.end() ? recipe.ground : layer->terrain);
    }

    const auto clear = [&](const std::vector<Cell>& spots) {
        paint_cells(board.tiles, symmetry.spread(CellSet{spots}).intersection(area), recipe.ground);
    };
    std::vector<Cell> occupied;
    for (const Unit& unit : scenario.occupancy.units) {
        std::ranges::copy(body_of(scenario, unit).cells(), std::back_inserter(occupied));
    }
    clear(occupied);
    const std::size_t ground = position_of(recipe.ground);
    bool walled_off = recipe.connected && ground < board.terrains.size() &&
                      board.terrains[ground].cost.is_finite();
    // The image of a pass can be cut short by the rim, and need a pass of its own.
    while (walled_off) {
        PassCutter cutter{board, area};
        base::Task<std::vector<Cell>> cutting = cutter.passes();
        const std::vector<Cell> passes = co_await cutting.as_share(share_of_painting, 1);
        clear(passes);
        walled_off = !passes.empty() && recipe.symmetry != SymmetryKind::none;
    }
    co_return scenario;
}

} // namespace rangelab::edits
