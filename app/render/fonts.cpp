#include "render/fonts.hpp"

#include <stb_truetype.h>
#include <utf8.h>

#include <array>
#include <span>

namespace rangelab::embedded {
std::string_view inter_regular();
std::string_view inter_semibold();
std::string_view fork_awesome();
} // namespace rangelab::embedded

namespace rangelab::render {
namespace {

struct Face {
    stbtt_fontinfo info{};
    float unit = 0; ///< One unit of the font's design, for a line of height 1.
    FontMetrics metrics;

    explicit Face(Font font) {
        stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(font_file(font).data()), 0);
        int ascent = 0;
        int descent = 0;
        stbtt_GetFontVMetrics(&info, &ascent, &descent, nullptr);
        unit = stbtt_ScaleForPixelHeight(&info, 1);
        metrics = {unit / stbtt_ScaleForMappingEmToPixels(&info, 1),
                   static_cast<float>(ascent) * unit - 0.5F};
    }

    float advance(char32_t letter) const {
        int units = 0;
        stbtt_GetCodepointHMetrics(&info, static_cast<int>(letter), &units, nullptr);
        return static_cast<float>(units) * unit;
    }
};

const Face& face_of(Font font) {
    static const std::array<Face, 3> faces{Face{Font::regular}, Face{Font::semibold},
                                           Face{Font::icons}};
    return faces[static_cast<std::size_t>(font)];
}

std::u32string letters_of(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

/// How many letters fit on one line; at least one, if there are any.
std::size_t letters_fitting(std::u32string_view letters, float width, float size, Font font) {
    std::size_t count = 0;
    for (const char32_t letter : letters) {
        width -= face_of(font).advance(letter) * size;
        if (letter == U'\n' || (width < 0 && count > 0)) {
            break;
        }
        ++count;
    }
    return count;
}

} // namespace

std::string_view font_file(Font font) {
    if (font == Font::icons) {
        return embedded::fork_awesome();
    }
    return font == Font::semibold ? embedded::inter_semibold() : embedded::inter_regular();
}

FontMetrics metrics_of(Font font) {
    return face_of(font).metrics;
}

float text_width(std::string_view text, float size, Font font) {
    float width = 0;
    for (const char32_t letter : letters_of(text)) {
        width += face_of(font).advance(letter);
    }
    return width * size;
}

std::vector<std::string> wrap_text(std::string_view text, float width, float size, Font font) {
    std::vector<std::string> lines;
    const std::u32string letters = letters_of(text);
    for (std::u32string_view rest = letters; !rest.empty();) {
        std::size_t count = letters_fitting(rest, width, size, font);
        if (count < rest.size() && rest[count] != U'\n') {
            const std::size_t space = rest.substr(0, count + 1).rfind(U' ');
            count = space == std::u32string_view::npos ? count : space;
        }
        lines.push_back(utf8::utf32to8(rest.substr(0, count)));
        rest.remove_prefix(count);
        if (rest.starts_with(U' ') || rest.starts_with(U'\n')) {
            rest.remove_prefix(1);
        }
    }
    return lines;
}

std::string elide_text(std::string_view text, float width, float size, Font font) {
    std::u32string letters = letters_of(text);
    if (letters_fitting(letters, width, size, font) < letters.size()) {
        letters.resize(letters_fitting(letters, width - size, size, font));
        letters += U'…';
    }
    return utf8::utf32to8(letters);
}

std::vector<OutlineStep> outline_of(std::string_view text, Point left, float size, Font font) {
    const Face& face = face_of(font);
    std::vector<OutlineStep> steps;
    Point pen{left.x, left.y + face.metrics.baseline * size};
    const auto place = [&](float x, float y) { return pen + Point{x, -y} * (face.unit * size); };
    for (const char32_t letter : letters_of(text)) {
        stbtt_vertex* shape = nullptr;
        const int count = stbtt_GetCodepointShape(&face.info, static_cast<int>(letter), &shape);
        for (const stbtt_vertex& vertex : std::span{shape, static_cast<std::size_t>(count)}) {
            const Point to = place(vertex.x, vertex.y);
            const Point control = place(vertex.cx, vertex.cy);
            if (vertex.type == STBTT_vcubic) {
                steps.push_back(
                    {OutlineStep::Kind::curve, to, control, place(vertex.cx1, vertex.cy1)});
            } else if (vertex.type == STBTT_vcurve) { // A quadratic, raised to a cubic.
                steps.push_back({OutlineStep::Kind::curve, to,
                                 between(steps.back().to, control, 2.0F / 3),
                                 between(to, control, 2.0F / 3)});
            } else {
                const bool moves = vertex.type == STBTT_vmove;
                steps.push_back({moves ? OutlineStep::Kind::move : OutlineStep::Kind::line, to});
            }
        }
        stbtt_FreeShape(&face.info, shape);
        pen.x += face.advance(letter) * size;
    }
    return steps;
}

} // namespace rangelab::render
