#include "ui/tables/sheet_layout.hpp"

#include "render/paragraph.hpp"
#include "ui/kit/names.hpp"
#include "ui/kit/widgets.hpp"

#include <rangelab/base/text.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rangelab::ui {
namespace {

constexpr std::size_t heading_lines = 3;

float heading_width(const std::string& words) {
    const float size = SheetLayout::heading_size();
    const float widest = px(96);
    float width = px(28);
    base::for_each_part(words, " ", [&](std::string_view word) {
        width = std::max(width, std::ceil(render::text_width(word, size, render::Font::semibold)));
    });
    while (width < widest &&
           render::wrap_text(words, width, size, render::Font::semibold).size() > heading_lines) {
        width += px(4);
    }
    return std::min(width, widest);
}

float names_width(const editor::CostSheet& sheet, float least, float most) {
    const float margins = px(16); // With the terrain's colour.
    float width = least;
    for (auto row = sheet.rows().begin(); row != sheet.rows().end() && width < most; ++row) {
        width = std::max(width, std::min(most, text_width(editor::row_name(*row)) + margins));
    }
    return std::ceil(width);
}

} // namespace

SheetLayout::SheetLayout(const editor::CostSheet& sheet, float width, render::Point corner,
                         float row_height)
    : frozen_{corner}, row_height_{row_height},
      rows_{static_cast<std::int32_t>(sheet.rows().size())} {
    const float gutter = px(6);
    std::vector<float> widths;
    for (const ProfileId& column : sheet.columns()) {
        widths.push_back(heading_width(spaced_name(editor::column_name(column))) + gutter);
    }
    const float needed = std::accumulate(widths.begin(), widths.end(), 0.0F);
    frozen_.x = names_width(sheet, corner.x, std::max(width * 0.3F, width - needed));
    const float spare = std::floor((width - frozen_.x - needed) /
                                   std::max(1.0F, static_cast<float>(widths.size())));
    column_edges_.push_back(frozen_.x);
    for (std::size_t column = 0; column < widths.size(); ++column) {
        const float full = widths[column] + std::clamp(spare, 0.0F, px(36));
        column_edges_.push_back(column_edges_.back() + full);
        headings_.push_back(render::wrap_paragraph(
            spaced_name(editor::column_name(sheet.columns()[column])), full - gutter,
            heading_size(), render::Font::semibold, heading_lines));
    }
}

float SheetLayout::heading_size() {
    return px(12);
}

render::Point SheetLayout::size() const {
    return {column_edges_.back(), frozen_.y + row_height_ * static_cast<float>(rows_)};
}

const std::vector<std::string>& SheetLayout::heading(std::int32_t column) const {
    return headings_.at(static_cast<std::size_t>(column));
}

render::Box SheetLayout::box_of(editor::SheetPlace place) const {
    const auto column = static_cast<std::size_t>(place.column);
    const float top = frozen_.y + row_height_ * static_cast<float>(place.row);
    return {{column_edges_.at(column), top}, {column_edges_.at(column + 1), top + row_height_}};
}

editor::SheetPlace SheetLayout::place_at(render::Point point) const {
    const float row =
        std::clamp((point.y - frozen_.y) / row_height_, 0.0F, static_cast<float>(rows_ - 1));
    const auto next = std::upper_bound(column_edges_.begin() + 1, column_edges_.end() - 1, point.x);
    return {static_cast<std::int32_t>(row),
            static_cast<std::int32_t>(next - column_edges_.begin() - 1)};
}

} // namespace rangelab::ui
