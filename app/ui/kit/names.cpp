#include "ui/kit/names.hpp"

#include "render/paragraph.hpp"
#include "ui/kit/widgets.hpp"

#include <algorithm>

namespace rangelab::ui {

std::string spaced_name(std::string_view name) {
    std::string words;
    char before = 0;
    for (const char letter : name) {
        if (before >= 'a' && before <= 'z' && letter >= 'A' && letter <= 'Z') {
            words += ' ';
        }
        words += letter == '_' ? ' ' : letter;
        before = letter;
    }
    return words;
}

void draw_name(render::DrawList& list, render::Point left, std::string_view name, float width,
               render::Rgba color) {
    if (text_width(name) <= width) {
        list.text(left, name,
                  {ImGui::GetFontSize(), color, render::Font::regular, render::Anchor::left});
        return;
    }
    const render::TextStyle style{px(12), color, render::Font::semibold, render::Anchor::left};
    const std::vector<std::string> lines =
        render::wrap_paragraph(spaced_name(name), std::max(width, 1.0F), style.size, style.font, 2);
    const float pitch = px(10);
    left.y -= lines.size() > 1 ? pitch / 2 : 0;
    for (const std::string& line : lines) {
        list.text(left, line, style);
        left.y += pitch;
    }
}

} // namespace rangelab::ui
