#include "planes/cell_compiler.hpp"

#include "rules/judge.hpp"

#include <rangelab/board/detail/hex.hpp>

#include <algorithm>

namespace rangelab::detail {
namespace {

static_assert(Tiles::longest_run % block_side == 0, "a block's row must be one run");
static_assert(Fixtures::square_side == block_side && Layout::margin % block_side == 0);

/// Terrain comes from the tariff, and who bars a cell or halts a move from the judge. Anything
/// subtler is not priced here at all: the cells whose steps it might change are marked irregular.
class CellCompiler {
public:
    CellCompiler(const Judge& judge, const Tariff& tariff, const Layout& layout, CellRect cells,
                 CellCode* codes)
        : judge_{judge}, setting_{judge.index().setting()}, tariff_{tariff}, layout_{layout},
          cells_{cells}, codes_{codes} {}

    void run() {
        if (tariff_.body_size > 1) {
            write_for_large_unit();
            return;
        }
        write_terrain();
        if (tariff_.has_unclassed_terrain) {
            mark_unclassed_terrain();
        }
        if (tariff_.minds_heights && !is_level(surroundings())) {
            mark_steps([&](Cell from, Cell to) {
                return setting_.tiles.height(from) != setting_.tiles.height(to);
            });
        }
        if (!judge_.profile().transitions.empty()) {
            mark_steps([&](Cell from, Cell to) { return judge_.transition(from, to) != nullptr; });
        }
        for (const Cell cell : setting_.fixtures->in_or_beside_square(cells_.origin)) {
            if (cells_.grown(1).contains(cell)) {
                write_objects(cell);
                mark_edges_and_links(cell);
            }
        }
        judge_.index().army().for_each_near(cells_.grown(tariff_.unit_reach),
                                            [&](UnitIndex unit) { write_unit(unit); });
        if (is_hex(setting_.grid)) {
            mark_shifted_lines();
        }
    }

    void write_unit(UnitIndex unit) {
        const Encounter met = judge_.encounter(unit);
        const Body body = judge_.index().body(unit);
        const bool halts = met.zone && tariff_.zoc == ZoneOfControl::stop;
        // Any other zone counts even where an ally lifts it: that may be the very unit that asks.
        const bool changes_steps =
            (met.zone && !halts) || (met.passage != Passage::block && met.cost != Cost{});
        const CellCode lost = met.passage == Passage::block ? code::price_class : 0;
        const CellCode gained = met.passage == Passage::share ? 0 : code::no_stop;
        if (body.size == 1 && !halts && !changes_steps) {
            change(body.at, lost, gained);
            return;
        }
        for (const Cell cell : body.bounds().grown(1).intersection(cells_)) {
            const std::int32_t distance = body.distance_to(cell);
            if (distance == 0) {
                change(cell, lost, gained);
            }
            if (changes_steps && distance <= 1) {
                change(cell, 0, code::irregular);
            }
            if (halts && distance == 1 && !judge_.is_sheltered(cell)) {
                change(cell, 0, code::halts);
            }
        }
    }

private:
    CellCode& code_at(Cell cell) { return codes_[layout_.slot_of(cell)]; }
    CellRect surroundings() const { return cells_.grown(1).intersection(layout_.board()); }

    void change(Cell cell, CellCode lost, CellCode gained) {
        if (cells_.contains(cell) && code_at(cell) != code::uncompiled) {
            code_at(cell) = static_cast<CellCode>((code_at(cell) & ~lost) | gained);
        }
    }
    void mark_neighbours_irregular(Cell cell) {
        for (const Cell next : neighbours(setting_.grid, cell)) {
            change(next, 0, code::irregular);
        }
    }

    void write_for_large_unit() {
        for (const Cell cell : cells_) {
            code_at(cell) = code::irregular | (judge_.stop(cell).allowed() ? 0 : code::no_stop);
        }
    }

    void write_terrain() {
        const std::span<const CellCode> table = tariff_.terrain_codes;
        const auto width = static_cast<std::size_t>(cells_.width);
        for (Cell first = cells_.origin; first.y <= cells_.last().y; ++first.y) {
            std::ranges::transform(
                setting_.tiles.terrain_run(first).first(width), &code_at(first),
                [table](TerrainIndex terrain) {
                    return table[std::min(position_of(terrain), table.size() - 1)];
                });
        }
    }

    void mark_shifted_lines() {
        const Grid grid = setting_.grid;
        for (const Cell cell : cells_) {
            const std::int32_t line = shifts_rows(grid) ? cell.y : cell.x;
            const bool shifted = axial_drift(grid, line + 1) != axial_drift(grid, line);
            change(cell, code::shifted, shifted ? code::shifted : CellCode{});
        }
    }

    void mark_unclassed_terrain() {
        for (const Cell cell : surroundings()) {
            const CellCode terrain = tariff_.code_of(setting_.tiles.terrain(cell));
            if ((terrain & (code::open | code::price_class)) == code::open) {
                mark_neighbours_irregular(cell);
            }
        }
    }

    bool is_level(CellRect region) const {
        const Height level = setting_.tiles.height(region.origin);
        for (std::int32_t y = region.origin.y; y <= region.last().y; ++y) {
            for (std::int32_t x = region.origin.x; x <= region.last().x;) {
                std::span<const Height> run = setting_.tiles.height_run({x, y});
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

    /// Marks the cells from which some step `is_special`.
    template <class Test> void mark_steps(Test is_special) {
        for (const Cell cell : cells_) {
            if (std::ranges::any_of(neighbours(setting_.grid, cell),
                                    [&](Cell next) { return is_special(cell, next); })) {
                code_at(cell) |= code::irregular;
            }
        }
    }

    void write_objects(Cell cell) {
        const Obstruction objects = judge_.obstruction(cell);
        if (objects.bars_entry) {
            change(cell, code::price_class | code::open, code::no_stop);
        } else if (objects.changes_step) {
            mark_neighbours_irregular(cell);
        }
        change(cell, 0, objects.bars_stop ? code::no_stop : 0);
    }

    void mark_edges_and_links(Cell cell) {
        const bool has_edge =
            std::ranges::any_of(setting_.fixtures->edges_at(cell), [&](const EdgeSide& side) {
                return judge_.hindering_edge(cell, side.across) != nullptr;
            });
        if (has_edge || !setting_.fixtures->links_from(cell).empty()) {
            change(cell, 0, code::irregular);
        }
        if (has_edge && setting_.grid == Grid::square8) {
            mark_neighbours_irregular(cell); // Their diagonals have this cell as a flank.
        }
    }

    const Judge& judge_;
    const Setting& setting_;
    const Tariff& tariff_;
    const Layout& layout_;
    CellRect cells_;
    CellCode* codes_;
};

} // namespace

void compile_cells(const Judge& judge, const Tariff& tariff, const Layout& layout, CellRect cells,
                   CellCode* codes) {
    CellCompiler{judge, tariff, layout, cells, codes}.run();
}

void stamp_unit(const Judge& judge, const Tariff& tariff, const Layout& layout, UnitIndex unit,
                CellCode* codes) {
    CellCompiler{judge, tariff, layout, layout.board(), codes}.write_unit(unit);
}

} // namespace rangelab::detail
