#pragma once

#include "render/geometry.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace rangelab::render {

/// One step along the outlines of some glyphs.
struct OutlineStep {
    enum class Kind : std::uint8_t { move, line, curve };

    Kind kind = Kind::move;
    Point to{};
    Point first_control{}; ///< Curves are cubic.
    Point second_control{};
};

/// One letter's shape in ems, from the left end of its baseline, with y growing down.
struct Glyph {
    float advance = 0;
    std::vector<OutlineStep> outline{}; ///< To be filled by the non-zero rule.
};

/// A letter from the fonts of the system, if it has one. It may be slow, and is called once for a
/// letter, from one thread at a time. The browser's host defines its own.
std::optional<Glyph> system_glyph(char32_t letter);

struct GlyphImage {
    int left = 0; ///< Pixels from the left end of the baseline.
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage{}; ///< Row by row.
};
/// `em` is in pixels.
GlyphImage image_of(const Glyph& glyph, float em);

} // namespace rangelab::render
