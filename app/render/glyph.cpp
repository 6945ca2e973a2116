#include "render/glyph.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

namespace rangelab::render {

GlyphImage image_of(const Glyph& glyph, float em) {
    if (glyph.outline.empty()) {
        return {};
    }
    constexpr float units_per_em = 2048; // stb takes whole numbers.
    const auto units = [](float ems) {
        return static_cast<stbtt_vertex_type>(std::lround(ems * units_per_em));
    };
    std::vector<stbtt_vertex> vertices;
    Box bounds{glyph.outline.front().to, glyph.outline.front().to};
    const auto include = [&](Point point) {
        bounds = {{std::min(bounds.min.x, point.x), std::min(bounds.min.y, point.y)},
                  {std::max(bounds.max.x, point.x), std::max(bounds.max.y, point.y)}};
    };
    for (const OutlineStep& step : glyph.outline) {
        stbtt_vertex& vertex = vertices.emplace_back(
            stbtt_vertex{units(step.to.x), units(step.to.y), units(step.first_control.x),
                         units(step.first_control.y), units(step.second_control.x),
                         units(step.second_control.y), STBTT_vline, 0});
        include(step.to);
        if (step.kind == OutlineStep::Kind::move) {
            vertex.type = STBTT_vmove;
        } else if (step.kind == OutlineStep::Kind::curve) {
            vertex.type = STBTT_vcubic;
            include(step.first_control);
            include(step.second_control);
        }
    }
    // A pixel's margin keeps what rounding moves inside the image.
    GlyphImage image{.left = static_cast<int>(std::floor(bounds.min.x * em)) - 1,
                     .top = static_cast<int>(std::floor(bounds.min.y * em)) - 1};
    image.width = static_cast<int>(std::ceil(bounds.max.x * em)) + 1 - image.left;
    image.height = static_cast<int>(std::ceil(bounds.max.y * em)) + 1 - image.top;
    image.coverage.resize(static_cast<std::size_t>(image.width) *
                          static_cast<std::size_t>(image.height));
    stbtt__bitmap target{image.width, image.height, image.width, image.coverage.data()};
    const float scale = em / units_per_em;
    stbtt_Rasterize(&target, 0.35F, vertices.data(), static_cast<int>(vertices.size()), scale,
                    scale, 0, 0, image.left, image.top, 0, nullptr);
    return image;
}

} // namespace rangelab::render
