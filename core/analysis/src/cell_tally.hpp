#pragma once

#include <rangelab/board/cell_set.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace rangelab::analysis {

/// Many sets of cells, each with an owner, and how many of them hold each cell.
///
/// A set is a bit mask for each square patch of the board that it touches. A patch keeps its counts
/// as one such mask for each binary digit, so adding a set to 256 counts takes a few instructions.
class CellTally {
public:
    using Owner = std::uint32_t;
    static constexpr std::int32_t patch_side = 16;
    /// Some cells of a rectangle 32 wide, a bit each. It holds a patch grown by an ordinary attack.
    using Rows = std::array<std::uint32_t, 20>;

    CellTally() = default;
    /// `owners` is how many sets to make room for.
    CellTally(CellRect board, std::size_t owners);

    /// Adds cells to the owner's set: bit x of `rows[y]` is the cell that far from `corner`, and
    /// those off the board are left out. All of one owner's calls come together.
    void add(Owner owner, Cell corner, const Rows& rows);
    /// The same for cells that are on the board.
    void add(Owner owner, const CellSet& cells);
    /// Works out the counts. Call it once, after the last `add`.
    void finish();

    /// A rectangle that holds every cell counted.
    CellRect bounds() const { return bounds_; }
    std::size_t peak() const { return peak_; }
    std::size_t count(Cell cell) const;
    /// In rising order.
    std::vector<Owner> owners(Cell cell) const;
    /// Calls `visit(cell, count)` for each cell of `region` that some set holds, row by row.
    void for_each_in(CellRect region, const std::function<void(Cell, std::size_t)>& visit) const;

private:
    using Mask = std::array<std::uint16_t, patch_side>;
    static constexpr std::uint32_t none = 0xFFFF'FFFF;

    /// One owner's cells in one patch.
    struct Stamp {
        Mask cells{};
        Owner owner = 0;
        std::uint32_t previous = none; ///< In the same patch.
    };
    struct Patch {
        Cell place; ///< A column and a row of patches.
        std::uint32_t last_stamp = none;
        Owner last_owner = none;
        std::uint32_t stamp_count = 0;
        std::uint32_t first_digit = 0; ///< In `digits_`.
    };

    Rows clipped(Cell corner, Rows rows) const;
    void add_patch(Cell place);
    Mask& stamp_for(Owner owner, Cell place);
    void count_stamps(Patch& patch);
    const Patch* patch_at(Cell place) const;
    /// The lowest first.
    std::span<const Mask> digits_of(const Patch& patch) const;
    /// From the board's corner.
    Cell offset_of(Cell cell) const { return {cell.x - board_.origin.x, cell.y - board_.origin.y}; }

    CellRect board_;
    CellRect places_;
    std::vector<std::uint32_t> directory_; ///< Positions in `patches_`, by place.
    std::vector<Patch> patches_;
    std::vector<Stamp> stamps_; ///< Blank ones are made a batch at a time.
    std::uint32_t stamp_count_ = 0;
    std::vector<Mask> digits_;
    CellRect bounds_;
    std::size_t peak_ = 0;
};

} // namespace rangelab::analysis
