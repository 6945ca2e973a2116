#pragma once

#include "render/glyph.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The fonts that are built in, with the system's for letters that they lack. A text's size is the
/// height of its line in pixels, from ascent to descent, as in Dear ImGui. Nothing is kerned.
namespace rangelab::render {

enum class Font : std::uint8_t {
    regular,  ///< Inter Regular.
    semibold, ///< Inter SemiBold.
    icons,    ///< Fork Awesome.
};

/// The whole font file, valid for the life of the program.
std::string_view font_file(Font font);

struct FontMetrics {
    float em = 0;       ///< The size as CSS states it, for a line of height 1.
    float baseline = 0; ///< Below the middle of a line of height 1.
};
FontMetrics metrics_of(Font font);

/// Empty if neither the built-in font nor the system has the letter.
std::optional<Glyph> glyph_of(char32_t letter, Font font);

/// In pixels, for one line of UTF-8.
float text_width(std::string_view text, float size, Font font);
/// Breaks at spaces and line feeds, and inside a word only if it is too wide by itself.
std::vector<std::string> wrap_text(std::string_view text, float width, float size, Font font);
/// The text, cut short with an ellipsis if it is wider than `width`.
std::string elide_text(std::string_view text, float width, float size, Font font);

/// The shapes of one line, to be filled by the non-zero rule. `left` is the middle of its left end.
std::vector<OutlineStep> outline_of(std::string_view text, Point left, float size, Font font);

} // namespace rangelab::render
