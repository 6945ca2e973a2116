#pragma once

#include "editor/tuning/fitter.hpp"
#include "ui/tables/sheet_layout.hpp"

namespace rangelab::ui {

/// Makes the next item start at the box, in the window's pixels, and returns the box's size.
render::Point put_next_item(render::Box box);

/// Draws the cost table in the current window, which scrolls under its names and headings.
class SheetView {
public:
    struct Slack {
        bool shows = false;
        std::shared_ptr<const editor::Fitter::SlackTable> table{}; ///< Null until it is known.
    };

    /// Make it before the window has any item.
    SheetView(editor::Editor& editor, const editor::CostSheet& sheet, const SheetLayout& layout);

    /// What a row grows by while slack shows.
    static float slack_height();

    // In the window's pixels.
    render::Box corner() const { return {view_.min, view_.min + layout_.frozen()}; }
    /// The part of the cells that is in sight.
    render::Box body() const;
    editor::SheetPlace place_at(render::Point pixel) const;

    void scroll_to(editor::SheetPlace place) const;
    /// Returns the row or column whose name was clicked. The cursor shows only with the keyboard.
    std::optional<editor::SheetBlock> draw(const Slack& slack, bool has_keyboard) const;

private:
    render::Box box_of(editor::SheetPlace place) const;
    bool draw_heading(std::int32_t column, bool in_block) const;
    bool draw_row_name(std::int32_t row, bool in_block) const;
    void draw_cell(editor::SheetPlace place, const Slack& slack, bool in_block) const;
    void draw_cursor() const;

    editor::Editor& editor_;
    const editor::CostSheet& sheet_;
    const SheetLayout& layout_;
    render::Point origin_; ///< Of the whole, which scrolls.
    render::Box view_;
};

} // namespace rangelab::ui
