#pragma once

#include "editor/tables/cost_sheet.hpp"
#include "render/geometry.hpp"

namespace rangelab::ui {

/// Where the parts of the cost table go, in pixels from the top left of the unscrolled whole. A
/// column is as narrow as its heading allows when that is wrapped between words.
class SheetLayout {
public:
    /// `corner` is the least room for what stands above the names. O(rows + columns).
    SheetLayout(const editor::CostSheet& sheet, float width, render::Point corner,
                float row_height);

    static float heading_size();

    /// The width of the names, and the height of the headings.
    render::Point frozen() const { return frozen_; }
    render::Point size() const;
    float row_height() const { return row_height_; }
    const std::vector<std::string>& heading(std::int32_t column) const;

    render::Box box_of(editor::SheetPlace place) const;
    /// The nearest. The sheet must not be empty.
    editor::SheetPlace place_at(render::Point point) const;

private:
    render::Point frozen_;
    float row_height_;
    std::int32_t rows_;
    std::vector<float> column_edges_; ///< One more than there are columns.
    std::vector<std::vector<std::string>> headings_;
};

} // namespace rangelab::ui
