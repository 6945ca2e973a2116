#pragma once

#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

struct ListRow {
    std::string landmark{};
    std::string label{};
    std::string detail{}; ///< Faint, after the label.
    std::string aside{};  ///< Faint, at the right end.
    bool selected = false;
    bool dimmed = false;
    /// Fills a square at the left, if given.
    std::function<void(render::DrawList&, float side)> draw_mark{};
};

/// Rows that fill the current scrolling window, of which only those in sight are asked for. Returns
/// the position of one that was clicked. `keep_in_sight` scrolls as little as it must.
std::optional<std::size_t> list_rows(std::size_t count,
                                     const std::function<ListRow(std::size_t)>& row_at,
                                     std::optional<std::size_t> keep_in_sight = std::nullopt);

} // namespace rangelab::ui
