#include <rangelab/edits/regions.hpp>

#include <algorithm>

namespace rangelab::edits {
namespace {

void append_terrain_runs(std::vector<CellRun>& runs, const Tiles& tiles, std::int32_t row,
                         TerrainIndex terrain) {
    const CellRect bounds = tiles.bounds();
    for (Cell cell{bounds.origin.x, row}; cell.x <= bounds.last().x;) {
        for (const TerrainIndex found : tiles.terrain_run(cell)) {
            if (found == terrain) {
                append_cell(runs, cell);
            }
            ++cell.x;
        }
    }
}

/// Spreads from run to run, and reads each row of the board at most once.
class RunFlood {
public:
    RunFlood(const Board& board, Cell seed)
        : board_{board}, terrain_{board.tiles.terrain(seed)},
          rows_(static_cast<std::size_t>(board.bounds().height)) {
        claim(seed.y, seed.x, seed.x);
    }

    CellSet spread() {
        while (!frontier_.empty()) {
            const CellRun run = frontier_.back();
            frontier_.pop_back();
            for (const std::int32_t row : {run.first.y - 1, run.first.y + 1}) {
                claim(row, furthest_touched(run.first, -1, row),
                      furthest_touched(run.last(), 1, row));
            }
        }
        std::vector<CellRun> region;
        for (const Row& row : rows_) {
            for (std::size_t i = 0; i < row.runs.size(); ++i) {
                if (row.claimed[i]) {
                    region.push_back(row.runs[i]);
                }
            }
        }
        return CellSet{std::move(region)};
    }

private:
    struct Row {
        bool read = false;
        std::vector<CellRun> runs;
        std::vector<bool> claimed;
    };

    /// A hex at the end of a run may also touch the cell beyond it in the next row.
    std::int32_t furthest_touched(Cell end, std::int32_t outwards, std::int32_t row) const {
        return share_side(board_.grid, end, {end.x + outwards, row}) ? end.x + outwards : end.x;
    }

    void claim(std::int32_t y, std::int32_t left, std::int32_t right) {
        const CellRect bounds = board_.bounds();
        if (y < bounds.origin.y || y > bounds.last().y) {
            return;
        }
        Row& row = rows_[static_cast<std::size_t>(y - bounds.origin.y)];
        if (!row.read) {
            append_terrain_runs(row.runs, board_.tiles, y, terrain_);
            row.claimed.resize(row.runs.size());
            row.read = true;
        }
        const auto first = std::partition_point(row.runs.begin(), row.runs.end(),
                                                [&](CellRun run) { return run.last().x < left; });
        for (auto i = static_cast<std::size_t>(first - row.runs.begin());
             i < row.runs.size() && row.runs[i].first.x <= right; ++i) {
            if (!row.claimed[i]) {
                row.claimed[i] = true;
                frontier_.push_back(row.runs[i]);
            }
        }
    }

    const Board& board_;
    TerrainIndex terrain_;
    std::vector<Row> rows_;
    std::vector<CellRun> frontier_;
};

} // namespace

CellSet flood_region(const Board& board, Cell seed) {
    return board.bounds().contains(seed) ? RunFlood{board, seed}.spread() : CellSet{};
}

CellSet cells_of_terrain(const Tiles& tiles, TerrainIndex terrain) {
    std::vector<CellRun> runs;
    for (std::int32_t row = tiles.bounds().origin.y; row <= tiles.bounds().last().y; ++row) {
        append_terrain_runs(runs, tiles, row, terrain);
    }
    return CellSet{std::move(runs)};
}

void paint_cells(Tiles& tiles, const CellSet& cells, TerrainIndex terrain) {
    const CellSet inside = cells.within(tiles.bounds());
    const std::vector row(static_cast<std::size_t>(inside.bounds().width), terrain);
    for (const CellRun run : inside.runs()) {
        tiles.set_terrain_row(run.first, {row.data(), static_cast<std::size_t>(run.length)});
    }
}

std::uint32_t cell_noise(Cell cell, std::uint32_t seed) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    std::uint64_t bits = seed;
    for (const std::int32_t part : {0, cell.x, cell.y, 0}) {
        bits = (bits + static_cast<std::uint32_t>(part) + 1) * golden_ratio;
        bits ^= bits >> 29U;
    }
    return static_cast<std::uint32_t>(bits >> 32U);
}

CellSet scattered(const CellSet& cells, std::int32_t percent, std::uint32_t seed,
                  const Symmetry& symmetry) {
    return cells_where(cells, [&](Cell cell) {
        const std::uint32_t roll = cell_noise(symmetry.first_image(cell), seed) % 100;
        return static_cast<std::int32_t>(roll) < percent;
    });
}

void renumber_terrains(Tiles& tiles, std::span<const TerrainIndex> new_indices) {
    const CellRect bounds = tiles.bounds();
    std::vector<TerrainIndex> row(static_cast<std::size_t>(bounds.width));
    for (Cell first = bounds.origin; first.y <= bounds.last().y; ++first.y) {
        Cell cell = first;
        for (TerrainIndex& terrain : row) {
            const std::size_t old = position_of(tiles.terrain(cell));
            terrain = old < new_indices.size() ? new_indices[old] : TerrainIndex::none;
            ++cell.x;
        }
        tiles.set_terrain_row(first, row);
    }
}

} // namespace rangelab::edits
