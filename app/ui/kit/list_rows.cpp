#include "ui/kit/list_rows.hpp"

namespace rangelab::ui {
namespace {

void paint_list_row(render::DrawList& list, const ListRow& row, render::Point size,
                    bool pointed_at) {
    if (row.selected || pointed_at) {
        list.rounded_rectangle({{}, size}, px(4),
                               colors().accent.faded(row.selected ? 0.3F : 0.12F));
    }
    if (row.draw_mark) {
        row.draw_mark(list, size.y);
    }
    const float font = ImGui::GetFontSize();
    float left = px(6) + (row.draw_mark ? size.y : 0);
    const float right =
        size.x - px(16) - render::text_width(row.aside, font, render::Font::regular);
    const auto write = [&](std::string_view words, render::Rgba color) {
        if (right - left > font) {
            const std::string shown = elided(words, right - left);
            list.text({left, size.y / 2}, shown,
                      {font, color, render::Font::regular, render::Anchor::left});
            left += ImGui::CalcTextSize(shown.c_str()).x + px(10);
        }
    };
    write(row.label, row.dimmed ? colors().faint : colors().text);
    write(row.detail, colors().faint);
    list.text({size.x - px(8), size.y / 2}, row.aside,
              {font, colors().faint, render::Font::regular, render::Anchor::right});
}

} // namespace

std::optional<std::size_t> list_rows(std::size_t count,
                                     const std::function<ListRow(std::size_t)>& row_at,
                                     std::optional<std::size_t> keep_in_sight) {
    const render::Point size{std::max(1.0F, ImGui::GetContentRegionAvail().x),
                             ImGui::GetFrameHeight()};
    const float top = ImGui::GetCursorPosY();
    const auto top_of = [&](std::size_t position) {
        return top + size.y * static_cast<float>(position);
    };
    if (keep_in_sight) {
        const float lowest = top_of(*keep_in_sight + 1) - ImGui::GetWindowHeight();
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), lowest), top_of(*keep_in_sight)));
    }
    const auto first = static_cast<std::size_t>(std::max(0.0F, ImGui::GetScrollY() - top) / size.y);
    const auto in_sight = static_cast<std::size_t>(ImGui::GetWindowHeight() / size.y) + 2;
    std::optional<std::size_t> clicked;
    for (std::size_t position = first; position < std::min(count, first + in_sight); ++position) {
        const Scope scope{position};
        const ListRow row = row_at(position);
        ImGui::SetCursorPosY(top_of(position));
        clicked = ImGui::InvisibleButton("row", to_imgui(size)) ? position : clicked;
        mark(row.landmark);
        const bool pointed_at = ImGui::IsItemHovered();
        ImGui::SetCursorPosY(top_of(position));
        drawing(size, [&](render::DrawList& list) { paint_list_row(list, row, size, pointed_at); });
    }
    ImGui::SetCursorPosY(top_of(count));
    ImGui::Dummy({0, 0});
    return clicked;
}

} // namespace rangelab::ui
