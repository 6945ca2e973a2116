#include "editor/tables/sheet_cursor.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

/// Possibly off the sheet. With Ctrl, an arrow goes to the rim.
std::optional<SheetPlace> place_after(Shortcut keys, SheetPlace from, SheetPlace last,
                                      std::int32_t rows_in_sight) {
    const bool leaps = keys.modifiers.ctrl;
    switch (keys.key) {
    case Key::left:
        return SheetPlace{from.row, leaps ? 0 : from.column - 1};
    case Key::right:
        return SheetPlace{from.row, leaps ? last.column : from.column + 1};
    case Key::up:
        return SheetPlace{leaps ? 0 : from.row - 1, from.column};
    case Key::down:
        return SheetPlace{leaps ? last.row : from.row + 1, from.column};
    case Key::home:
        return SheetPlace{leaps ? 0 : from.row, 0};
    case Key::end:
        return SheetPlace{leaps ? last.row : from.row, last.column};
    case Key::page_up:
        return SheetPlace{from.row - rows_in_sight, from.column};
    case Key::page_down:
        return SheetPlace{from.row + rows_in_sight, from.column};
    default:
        return std::nullopt;
    }
}

} // namespace

bool SheetBlock::contains(SheetPlace place) const {
    return place.row >= first.row && place.row <= last.row && place.column >= first.column &&
           place.column <= last.column;
}

std::vector<SheetPlace> SheetBlock::places() const {
    std::vector<SheetPlace> all;
    for (std::int32_t row = first.row; row <= last.row; ++row) {
        for (std::int32_t column = first.column; column <= last.column; ++column) {
            all.push_back({row, column});
        }
    }
    return all;
}

void SheetCursor::fit(std::int32_t rows, std::int32_t columns) {
    last_ = {std::max(0, rows - 1), std::max(0, columns - 1)};
    for (SheetPlace* place : {&at_, &anchor_, &corner_}) {
        *place = clamped(*place);
    }
    moved_to_ = moved_to_ ? std::optional{clamped(*moved_to_)} : std::nullopt;
}

SheetBlock SheetCursor::block() const {
    return {{std::min(anchor_.row, corner_.row), std::min(anchor_.column, corner_.column)},
            {std::max(anchor_.row, corner_.row), std::max(anchor_.column, corner_.column)}};
}

void SheetCursor::move_to(SheetPlace place) {
    moved_to_ = at_ = anchor_ = corner_ = clamped(place);
    tabbed_from_.reset();
}

void SheetCursor::extend_to(SheetPlace place) {
    moved_to_ = corner_ = clamped(place);
    at_ = anchor_;
    tabbed_from_.reset();
}

void SheetCursor::select(SheetBlock block) {
    anchor_ = clamped(block.first);
    corner_ = clamped(block.last);
    at_ = block.contains(at_) ? at_ : anchor_;
    tabbed_from_.reset();
}

void SheetCursor::strike(Shortcut keys, std::int32_t rows_in_sight) {
    const bool shift = keys.modifiers.shift;
    if (keys.key == Key::tab) {
        tab(shift ? -1 : 1);
    } else if (keys.key == Key::enter) {
        move_to({at_.row + (shift ? -1 : 1), tabbed_from_.value_or(at_.column)});
    } else if (const auto next = place_after(keys, shift ? corner_ : at_, last_, rows_in_sight)) {
        shift ? extend_to(*next) : move_to(*next);
    }
}

SheetPlace SheetCursor::clamped(SheetPlace place) const {
    return {std::clamp(place.row, 0, last_.row), std::clamp(place.column, 0, last_.column)};
}

void SheetCursor::tab(std::int32_t step) {
    const std::int32_t width = last_.column + 1;
    const std::int32_t next =
        std::clamp(at_.row * width + at_.column + step, 0, last_.row * width + last_.column);
    const std::int32_t from = tabbed_from_.value_or(at_.column);
    const bool stays_in_row = next / width == at_.row;
    move_to({next / width, next % width});
    tabbed_from_ = stays_in_row ? std::optional{from} : std::nullopt;
}

} // namespace rangelab::editor
