#pragma once

#include <rangelab/edits/isometry.hpp>

#include <rangelab/board/board.hpp>
#include <rangelab/board/occupancy.hpp>

#include <vector>

namespace rangelab::edits {

enum class SymmetryKind : std::uint8_t {
    none,
    left_right,
    top_bottom,
    both_mirrors,
    half_turn,
    pinwheel, ///< Quarter turns on square grids, third turns on hex ones.
};

/// The side between two cells, with a direction.
struct CellSide {
    Cell from{};
    Cell to{};

    friend bool operator==(CellSide, CellSide) = default;
};

/// Where a unit and each of its counterparts go.
struct UnitImage {
    Cell at{};
    TeamId team{};

    friend bool operator==(const UnitImage&, const UnitImage&) = default;
};

/// Where an edit is repeated, about the middle of a board.
///
/// Images are exact, so every side has the same distances. Where the board's own outline lacks the
/// symmetry, as the ragged rim of a hex board can, some cells have images off it: see `is_matched`.
/// Every list of images starts with the original, and holds each place on the board once.
class Symmetry {
public:
    Symmetry(SymmetryKind kind, Grid grid, CellRect bounds);
    Symmetry(SymmetryKind kind, const Board& board) : Symmetry{kind, board.grid, board.bounds()} {}

    /// The first leaves every cell in place.
    const std::vector<Isometry>& isometries() const { return isometries_; }

    std::vector<Cell> images(Cell cell) const;
    /// Also serves for the two ends of a link.
    std::vector<CellSide> images(CellSide side) const;
    std::vector<UnitImage> images(const Occupancy& occupancy, const UnitImage& unit,
                                  std::int32_t size = 1) const;
    /// The cells and all their images, cut to the board.
    CellSet spread(const CellSet& cells) const;
    /// The same cell for all images of one another, for choices that must fall alike on them.
    Cell first_image(Cell cell) const;
    /// Whether all of the cell's images are on the board.
    bool is_matched(Cell cell) const;

    /// Who stands in for `team` in the image at this position of `isometries`: its enemies take
    /// turns with it. If it has none, the answer is a team that does not exist yet.
    TeamId team_in_image(const Occupancy& occupancy, const TeamId& team, std::size_t image) const;

private:
    CellRect bounds_;
    std::vector<Isometry> isometries_;
};

} // namespace rangelab::edits
