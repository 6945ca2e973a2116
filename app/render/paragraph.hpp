#pragma once

#include "render/fonts.hpp"

namespace rangelab::render {

/// `wrap_text`, cut short with an ellipsis after `most_lines`, which is above 0.
inline std::vector<std::string> wrap_paragraph(std::string_view text, float width, float size,
                                               Font font, std::size_t most_lines) {
    std::vector<std::string> lines = wrap_text(text, width, size, font);
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.back() = elide_text(lines.back() + " …", width, size, font);
    }
    return lines;
}

} // namespace rangelab::render
