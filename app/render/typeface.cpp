#include "render/typeface.hpp"

#include <span>

namespace rangelab::render {

Typeface::Typeface(std::string_view file) {
    constexpr std::size_t smallest_font = 256;
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const int start = file.size() < smallest_font ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    if (start < 0 || stbtt_InitFont(&info_, bytes, start) == 0) {
        return;
    }
    int ascent = 0;
    stbtt_GetFontVMetrics(&info_, &ascent, nullptr, nullptr);
    unit_ = stbtt_ScaleForMappingEmToPixels(&info_, 1);
    const float unit_of_line = stbtt_ScaleForPixelHeight(&info_, 1);
    metrics_ = {unit_of_line / unit_, static_cast<float>(ascent) * unit_of_line - 0.5F};
}

bool Typeface::has(char32_t letter) const {
    return unit_ > 0 && stbtt_FindGlyphIndex(&info_, static_cast<int>(letter)) != 0;
}

float Typeface::advance(char32_t letter) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(&info_, static_cast<int>(letter), &units, nullptr);
    return static_cast<float>(units) * unit_;
}

Glyph Typeface::glyph(char32_t letter) const {
    Glyph glyph{advance(letter)};
    std::vector<OutlineStep>& steps = glyph.outline;
    const auto in_ems = [&](float x, float y) { return Point{x, -y} * unit_; };
    stbtt_vertex* shape = nullptr;
    const int count = stbtt_GetCodepointShape(&info_, static_cast<int>(letter), &shape);
    for (const stbtt_vertex& vertex : std::span{shape, static_cast<std::size_t>(count)}) {
        const Point to = in_ems(vertex.x, vertex.y);
        const Point control = in_ems(vertex.cx, vertex.cy);
        if (vertex.type == STBTT_vcubic) {
            steps.push_back(
                {OutlineStep::Kind::curve, to, control, in_ems(vertex.cx1, vertex.cy1)});
        } else if (vertex.type == STBTT_vcurve) { // A quadratic, raised to a cubic.
            steps.push_back({OutlineStep::Kind::curve, to,
                             between(steps.back().to, control, 2.0F / 3),
                             between(to, control, 2.0F / 3)});
        } else {
            const bool moves = vertex.type == STBTT_vmove;
            steps.push_back({moves ? OutlineStep::Kind::move : OutlineStep::Kind::line, to});
        }
    }
    stbtt_FreeShape(&info_, shape);
    return glyph;
}

} // namespace rangelab::render
