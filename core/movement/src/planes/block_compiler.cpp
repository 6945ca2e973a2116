#include "planes/block_compiler.hpp"

#include "entry_rules.hpp"
#include "planes/feature_index.hpp"

#include <rangelab/board/detail/hex.hpp>

#include <algorithm>

namespace rangelab::detail {
namespace {

/// Terrain comes from the tariff and occupants from `StepRules`. Anything subtler is not priced
/// here at all: the cells whose steps it might change are marked irregular.
class BlockCompiler {
public:
    BlockCompiler(const StepRules& rules, const Tariff& tariff, const Layout& layout, Cell block,
                  CellCode* codes)
        : rules_{rules}, index_{*rules.detail_index()}, board_{index_.scenario().board},
          profile_{index_.profile(rules.detail_identity())}, tariff_{tariff}, layout_{layout},
          block_{block}, cells_{layout.cells_of(block).intersection(layout.board())},
          codes_{codes} {}

    void run() {
        const Slot first = layout_.first_slot_of(block_);
        for (Slot row = 0; row < block_side; ++row) {
            std::fill_n(&codes_[first + row * layout_.stride()], block_side, code::wall);
        }
        if (cells_.empty()) {
            return;
        }
        write_terrain();
        if (is_hex(board_.grid)) {
            mark_shifted_lines();
        }
        if (tariff_.has_unclassed_terrain) {
            mark_unclassed_terrain();
        }
        if (minds_heights(profile_.rules) && !is_level(surroundings())) {
            mark_slopes();
        }
        for (const Cell cell : index_.features().near_block(block_)) {
            write_occupants(cell);
            mark_zone(cell);
            mark_edges_and_links(cell);
        }
    }

private:
    CellCode& code_at(Cell cell) { return codes_[layout_.slot_of(cell)]; }
    CellRect surroundings() const { return cells_.grown(1).intersection(layout_.board()); }

    void mark_irregular(Cell cell) {
        if (cells_.contains(cell)) {
            code_at(cell) |= code::irregular;
        }
    }
    void mark_neighbours_irregular(Cell cell) {
        for (const Cell next : neighbours(board_.grid, cell)) {
            mark_irregular(next);
        }
    }

    void write_terrain() {
        const ChunkedLayer<TerrainIndex>& layer = board_.tiles.detail_layers().terrain;
        static_assert(ChunkedLayer<TerrainIndex>::chunk_side % block_side == 0,
                      "a block's row must be one run of a chunk");
        const std::span<const CellCode> table = tariff_.terrain_codes;
        const auto width = static_cast<std::size_t>(cells_.width);
        for (Cell first = cells_.origin; first.y <= cells_.last().y; ++first.y) {
            std::ranges::transform(
                layer.run_from(first).first(width), &code_at(first), [table](TerrainIndex terrain) {
                    return table[std::min(position_of(terrain), table.size() - 1)];
                });
        }
    }

    void mark_shifted_lines() {
        const Grid grid = board_.grid;
        for (const Cell cell : cells_) {
            const std::int32_t line = shifts_rows(grid) ? cell.y : cell.x;
            const bool shifted = axial_drift(grid, line + 1) != axial_drift(grid, line);
            code_at(cell) |= shifted ? code::shifted : CellCode{};
        }
    }

    void mark_unclassed_terrain() {
        for (const Cell cell : surroundings()) {
            const CellCode terrain = tariff_.code_of(board_.tiles.terrain(cell));
            if ((terrain & (code::open | code::price_class)) == code::open) {
                mark_neighbours_irregular(cell);
            }
        }
    }

    bool is_level(CellRect region) const {
        const ChunkedLayer<Height>& layer = board_.tiles.detail_layers().height;
        const Height level = layer.at(region.origin);
        for (std::int32_t y = region.origin.y; y <= region.last().y; ++y) {
            for (std::int32_t x = region.origin.x; x <= region.last().x;) {
                std::span<const Height> run = layer.run_from({x, y});
                run = run.first(
                    std::min(run.size(), static_cast<std::size_t>(region.last().x - x + 1)));
                if (std::ranges::any_of(run, [&](Height height) { return height != level; })) {
                    return false;
                }
                x += static_cast<std::int32_t>(run.size());
            }
        }
        return true;
    }

    void mark_slopes() {
        for (const Cell cell : cells_) {
            const Height level = board_.tiles.height(cell);
            if (std::ranges::any_of(neighbours(board_.grid, cell), [&](Cell next) {
                    return board_.tiles.height(next) != level;
                })) {
                mark_irregular(cell);
            }
        }
    }

    void write_occupants(Cell cell) {
        const EntryVerdict entry = judge_entry(rules_, cell);
        const bool surcharged = entry.allowed && entry.surcharge != Cost{};
        if (surcharged) {
            mark_neighbours_irregular(cell);
        }
        if (!cells_.contains(cell)) {
            return;
        }
        const bool may_stop = entry.allowed && rules_.judge_stop(cell) == Refusal::none;
        const CellCode price = entry.allowed && !surcharged ? code::price_class : 0;
        code_at(cell) = static_cast<CellCode>(
            (code_at(cell) & (price | code::irregular | code::shifted)) |
            (may_stop ? 0 : code::no_stop) | (entry.open_flank ? code::open : 0));
    }

    void mark_zone(Cell cell) {
        const auto controls = [&](std::uint32_t unit) {
            return index_.scenario().occupancy.units[unit].zoc &&
                   !index_.are_allies(rules_.detail_identity(), index_.identity_of(unit));
        };
        // Even where an ally lifts the zone: that ally may be the very unit that asks.
        if (profile_.rules.zoc != ZoneOfControl::none &&
            std::ranges::any_of(index_.units_at(cell), controls)) {
            mark_neighbours_irregular(cell);
        }
    }

    void mark_edges_and_links(Cell cell) {
        const bool has_edge = std::ranges::any_of(index_.edges_at(cell), [&](EdgeSide side) {
            return side.applies && profile_.edge_costs[side.type] != Cost{};
        });
        if (has_edge || !index_.links_from(cell).empty()) {
            mark_irregular(cell);
        }
        if (has_edge && board_.grid == Grid::square8) {
            mark_neighbours_irregular(cell); // Their diagonals have this cell as a flank.
        }
    }

    const StepRules& rules_;
    const SnapshotIndex& index_;
    const Board& board_;
    const ResolvedProfile& profile_;
    const Tariff& tariff_;
    const Layout& layout_;
    Cell block_;
    CellRect cells_; ///< The part of the block that is on the board.
    CellCode* codes_;
};

} // namespace

void compile_block(const StepRules& rules, const Tariff& tariff, const Layout& layout, Cell block,
                   CellCode* codes) {
    BlockCompiler{rules, tariff, layout, block, codes}.run();
}

bool minds_heights(const Rules& rules) {
    return rules.climb.is_limited() || rules.drop.is_limited() || rules.climb_cost != Cost{};
}

} // namespace rangelab::detail
