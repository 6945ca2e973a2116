#pragma once

#include <rangelab/board/cell.hpp>

#include <iterator>
#include <span>
#include <vector>

namespace rangelab {

/// Cells side by side in one row.
struct CellRun {
    Cell first{};
    std::int32_t length = 1;

    constexpr Cell last() const { return {first.x + length - 1, first.y}; }
    constexpr CellRect rect() const { return {first, length, 1}; }

    friend constexpr bool operator==(CellRun, CellRun) = default;
};

/// Any set of cells: a selection, a shape, a stroke. It is held as runs, so its memory and the time
/// to combine two follow its outline and not its area. `for (Cell cell : set)` goes row by row.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(CellRect rect);
    /// Runs and cells may come in any order, and overlap.
    explicit CellSet(std::vector<CellRun> runs);
    explicit CellSet(std::span<const Cell> cells);

    bool empty() const { return runs_.empty(); }
    std::size_t size() const { return size_; }
    CellRect bounds() const { return bounds_; }
    bool contains(Cell cell) const; ///< O(log runs).

    /// In order; no two overlap or touch.
    std::span<const CellRun> runs() const { return runs_; }
    /// Those in the rows of `rect`, uncut. O(log runs).
    std::span<const CellRun> runs_in_rows_of(CellRect rect) const;

    CellSet united(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet intersection(const CellSet& other) const;
    CellSet within(CellRect rect) const;

    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Cell;

        const CellRun* run = nullptr;
        std::int32_t offset = 0;

        Cell operator*() const { return {run->first.x + offset, run->first.y}; }
        Iterator& operator++() {
            *this = offset + 1 < run->length ? Iterator{run, offset + 1} : Iterator{run + 1};
            return *this;
        }
        friend bool operator==(const Iterator&, const Iterator&) = default;
    };
    Iterator begin() const { return {runs_.data()}; }
    Iterator end() const { return {runs_.data() + runs_.size()}; }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::vector<CellRun> runs_;
    std::size_t size_ = 0;
    CellRect bounds_;
};

/// Adds `cell` to the last run if it comes next in it, else starts a new one.
inline void append_cell(std::vector<CellRun>& runs, Cell cell) {
    if (!runs.empty() && runs.back().last() == Cell{cell.x - 1, cell.y}) {
        ++runs.back().length;
    } else {
        runs.push_back({cell});
    }
}

/// Those of `cells` (a `CellRect` or a `CellSet`) that pass `test`.
template <class Cells, class Test> CellSet cells_where(const Cells& cells, Test test) {
    std::vector<CellRun> runs;
    for (const Cell cell : cells) {
        if (test(cell)) {
            append_cell(runs, cell);
        }
    }
    return CellSet{std::move(runs)};
}

} // namespace rangelab
