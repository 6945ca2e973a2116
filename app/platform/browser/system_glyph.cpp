#include "render/glyph.hpp"

#include <emscripten/val.h>

namespace rangelab::render {

std::optional<Glyph> system_glyph(char32_t letter) {
    using Kind = OutlineStep::Kind;
    const emscripten::val traced =
        emscripten::val::module_property("traceGlyph")(static_cast<unsigned>(letter));
    const auto sides = emscripten::convertJSArrayToNumberVector<float>(traced["boxes"]);
    Glyph glyph{traced["advance"].as<float>()};
    for (std::size_t box = 0; box + 3 < sides.size(); box += 4) {
        const Point first{sides[box], sides[box + 1]};
        const Point last{sides[box + 2], sides[box + 3]};
        glyph.outline.insert(glyph.outline.end(), {{Kind::move, first},
                                                   {Kind::line, {last.x, first.y}},
                                                   {Kind::line, last},
                                                   {Kind::line, {first.x, last.y}},
                                                   {Kind::line, first}});
    }
    return glyph;
}

} // namespace rangelab::render
