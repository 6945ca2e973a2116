#pragma once

#include "editor/session/shortcut.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace rangelab::editor {

/// Among the rows and columns that show, from 0.
struct SheetPlace {
    std::int32_t row = 0;
    std::int32_t column = 0;

    friend bool operator==(SheetPlace, SheetPlace) = default;
};

/// Both corners are part of it.
struct SheetBlock {
    SheetPlace first{};
    SheetPlace last{};

    std::int32_t height() const { return last.row - first.row + 1; }
    std::int32_t width() const { return last.column - first.column + 1; }
    bool contains(SheetPlace place) const;
    /// Row by row.
    std::vector<SheetPlace> places() const;

    friend bool operator==(SheetBlock, SheetBlock) = default;
};

/// A spreadsheet's current cell and the block around it. It never leaves the sheet.
class SheetCursor {
public:
    /// A sheet with no rows or columns counts as one cell.
    void fit(std::int32_t rows, std::int32_t columns);

    SheetPlace at() const { return at_; }
    SheetBlock block() const;
    SheetBlock whole_sheet() const { return {{}, last_}; }

    void move_to(SheetPlace place);
    /// Moves the block's free corner.
    void extend_to(SheetPlace place);
    /// The current cell stays if it is inside.
    void select(SheetBlock block);
    /// Arrows, Tab, Enter, Home, End and the page keys; any other does nothing.
    void strike(Shortcut keys, std::int32_t rows_in_sight);

    /// Where it went since the last call, which should be scrolled into sight.
    std::optional<SheetPlace> take_move() { return std::exchange(moved_to_, {}); }

private:
    SheetPlace clamped(SheetPlace place) const;
    void tab(std::int32_t step);

    SheetPlace last_{};
    SheetPlace at_{};
    SheetPlace anchor_{};
    SheetPlace corner_{};
    std::optional<std::int32_t> tabbed_from_; ///< The column to which Enter returns.
    std::optional<SheetPlace> moved_to_;
};

} // namespace rangelab::editor
