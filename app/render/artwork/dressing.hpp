#pragma once

#include "render/artwork/artwork.hpp"

namespace rangelab::render {

/// Artwork on a board as that now stands. A cell whose terrain is still the imported one keeps its
/// tiles; one that was painted gets those that its new terrain most often has.
class Dressing {
public:
    /// Where a cell needs the colour of the plain view.
    enum class Plain : std::uint8_t {
        nowhere,
        beneath, ///< It has no tile, but a backdrop or a neighbour's may cover it.
        above,   ///< Its picture is missing, or it was painted with a terrain that has none.
    };
    struct CellLook {
        Stack stack = Stack::empty;
        Plain plain = Plain::nowhere;
        bool is_painted = false;
    };

    /// Both must outlive it. O(terrains).
    Dressing(const Artwork& artwork, const Board& board);

    /// The cell may be off the board. O(1).
    CellLook at(Cell cell) const;
    bool has_plain_beneath() const { return artwork_->has_bare_cells_; }
    /// What painting with the terrain gives, for a palette; empty if it has no tiles.
    std::vector<importers::Decal> decals_of(TerrainIndex terrain) const;

private:
    /// For a terrain that the source does not have.
    static constexpr auto unknown_terrain = static_cast<TerrainIndex>(0xFFFE);

    TerrainIndex as_imported(TerrainIndex terrain) const {
        return position_of(terrain) < imported_.size() ? imported_[position_of(terrain)]
                                                       : TerrainIndex::none;
    }
    CellLook painted(Cell cell, TerrainIndex terrain) const;

    const Artwork* artwork_;
    const Board* board_;
    std::vector<TerrainIndex> imported_; ///< By position among the board's terrains.
};

} // namespace rangelab::render
