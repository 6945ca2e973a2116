#include "merge_tiles.hpp"

#include <rangelab/base/text.hpp>

#include <unordered_map>

namespace rangelab::edits {
namespace {

/// Reads the cells of three boards so that they compare by the terrain's id.
class TileReader {
public:
    explicit TileReader(Versions<Board> boards)
        : here_{side_of(boards.here)}, there_{side_of(boards.there)}, base_{side_of(boards.base)} {}

    /// Null for void. Terrains of one id are the same object.
    const Terrain* here(Cell cell) const { return here_.at(cell); }
    const Terrain* there(Cell cell) const { return there_.at(cell); }
    const Terrain* base(Cell cell) const { return base_.at(cell); }

private:
    struct BoardSide {
        const Tiles* tiles;
        std::vector<const Terrain*> terrains{};

        const Terrain* at(Cell cell) const {
            const std::size_t position = position_of(tiles->terrain(cell));
            return position < terrains.size() ? terrains[position] : nullptr;
        }
    };

    BoardSide side_of(const Board& board) {
        BoardSide side{&board.tiles};
        for (const Terrain& terrain : board.terrains) {
            side.terrains.push_back(by_id_.try_emplace(terrain.id, &terrain).first->second);
        }
        return side;
    }

    std::unordered_map<TerrainId, const Terrain*> by_id_;
    BoardSide here_;
    BoardSide there_;
    BoardSide base_;
};

/// Cells that came to one end, for a single note about them all.
class CellsNote {
public:
    void add(Cell cell) { first_ = count_++ == 0 ? cell : first_; }
    void write(ThreeWay& three_way, std::string_view fate) const {
        if (count_ > 0) {
            three_way.note(fmt::format("{}: {}, the first at {}", fate,
                                       base::counted(count_, "cell"), to_string(first_)));
        }
    }

private:
    std::size_t count_ = 0;
    Cell first_;
};

class TileMerger {
public:
    TileMerger(Versions<Board> boards, std::vector<Terrain>& terrains)
        : reader_{boards}, tiles_{boards.of(&Board::tiles)}, terrains_{&terrains} {}

    Tiles run(CellRect bounds, ThreeWay& three_way) {
        Tiles tiles{bounds, TerrainIndex::none};
        std::vector<TerrainIndex> terrain_row;
        std::vector<Height> height_row;
        for (const Cell first : CellRect{bounds.origin, 1, bounds.height}) {
            terrain_row.clear();
            height_row.clear();
            for (const Cell cell : CellRect{first, bounds.width, 1}) {
                const Terrain* const was = reader_.base(cell);
                const Terrain* const here = reader_.here(cell);
                const Terrain* const there = reader_.there(cell);
                const bool is_on_all = was != nullptr && here != nullptr && there != nullptr;
                terrain_row.push_back(index_of(
                    pick(Versions<const Terrain*>{was, here, there}, is_on_all, cell, repainted_)));
                height_row.push_back(
                    pick(Versions<Height>{tiles_.base.height(cell), tiles_.here.height(cell),
                                          tiles_.there.height(cell)},
                         is_on_all, cell, raised_));
            }
            tiles.set_terrain_row(first, terrain_row);
            tiles.set_height_row(first, height_row);
        }
        note_cropped(bounds);
        repainted_.write(three_way, "painted both here and in the source, whose paint counts");
        raised_.write(three_way, "given a height both here and in the source, whose height counts");
        kept_.write(three_way, "kept as changed here, where one side has added or erased the tile");
        cropped_.write(three_way, "changed in the source, but cropped away here");
        return tiles;
    }

private:
    template <class T>
    T pick(Versions<T> versions, bool is_on_all, Cell cell, CellsNote& overruled) {
        if (const T* const agreed = versions.agreed()) {
            return *agreed;
        }
        (is_on_all ? overruled : kept_).add(cell);
        return is_on_all ? versions.there : versions.here;
    }

    void note_cropped(CellRect bounds) {
        const CellRect source = tiles_.there.bounds();
        for (const Cell cell : source.intersection(bounds) == source ? CellRect{} : source) {
            const Terrain* const there = reader_.there(cell);
            if (!bounds.contains(cell) && there != nullptr && there != reader_.base(cell)) {
                cropped_.add(cell);
            }
        }
    }

    TerrainIndex index_of(const Terrain* terrain) {
        if (terrain == nullptr) {
            return TerrainIndex::none;
        }
        const auto [known, is_new] = indices_.try_emplace(terrain);
        if (is_new) {
            const auto found = std::ranges::find(*terrains_, terrain->id, &Terrain::id);
            known->second = terrain_index(static_cast<std::size_t>(found - terrains_->begin()));
            if (found == terrains_->end()) {
                terrains_->push_back(*terrain);
            }
        }
        return known->second;
    }

    TileReader reader_;
    Versions<Tiles> tiles_;
    std::vector<Terrain>* terrains_;
    std::unordered_map<const Terrain*, TerrainIndex> indices_;
    CellsNote repainted_;
    CellsNote raised_;
    CellsNote kept_;
    CellsNote cropped_;
};

} // namespace

CellRect merged_bounds(Versions<Board> boards) {
    const CellRect was = boards.base.bounds();
    const CellRect here = boards.here.bounds();
    const CellRect there = boards.there.bounds();
    const auto corner = [](Cell in_base, Cell in_here, Cell in_there) {
        return Cell{in_there.x == in_base.x ? in_here.x : in_there.x,
                    in_there.y == in_base.y ? in_here.y : in_there.y};
    };
    CellRect bounds = CellRect::spanning(corner(was.origin, here.origin, there.origin),
                                         corner(was.last(), here.last(), there.last()));
    const TileReader reader{boards};
    for (const Cell cell : here.intersection(bounds) == here ? CellRect{} : here) {
        const Height height = boards.here.tiles.height(cell);
        if ((reader.here(cell) != nullptr && reader.here(cell) != reader.base(cell)) ||
            (height != Height{} && height != boards.base.tiles.height(cell))) {
            bounds = bounds.united({cell, 1, 1});
        }
    }
    return bounds;
}

Tiles merged_tiles(Versions<Board> boards, CellRect bounds, std::vector<Terrain>& terrains,
                   ThreeWay& three_way) {
    return TileMerger{boards, terrains}.run(bounds, three_way);
}

} // namespace rangelab::edits
