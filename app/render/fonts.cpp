#include "render/fonts.hpp"

#include "render/typeface.hpp"

#include <utf8.h>

#include <array>
#include <map>
#include <mutex>

namespace rangelab::embedded {
std::string_view inter_regular();
std::string_view inter_semibold();
std::string_view fork_awesome();
} // namespace rangelab::embedded

namespace rangelab::render {
namespace {

const Typeface& face_of(Font font) {
    static const std::array<Typeface, 3> faces{Typeface{font_file(Font::regular)},
                                               Typeface{font_file(Font::semibold)},
                                               Typeface{font_file(Font::icons)}};
    return faces[static_cast<std::size_t>(font)];
}

/// Null unless the letter is missing from the built-in font and the system has it.
const Glyph* borrowed_glyph(char32_t letter, Font font) {
    const bool is_icon = letter >= 0xE000 && letter <= 0xF8FF;
    if (letter < 0xA0 || is_icon || font == Font::icons || face_of(font).has(letter)) {
        return nullptr;
    }
    static std::mutex mutex;
    static std::map<char32_t, std::optional<Glyph>> asked;
    const std::scoped_lock lock{mutex};
    const auto [entry, is_new] = asked.try_emplace(letter);
    std::optional<Glyph>& glyph = entry->second;
    if (is_new) {
        glyph = system_glyph(letter);
    }
    return glyph ? &*glyph : nullptr;
}

/// For a line of height 1.
float advance_of(char32_t letter, Font font) {
    const Glyph* const borrowed = borrowed_glyph(letter, font);
    return (borrowed != nullptr ? borrowed->advance : face_of(font).advance(letter)) *
           face_of(font).metrics().em;
}

std::u32string letters_of(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

/// How many letters fit on one line; at least one, if there are any.
std::size_t letters_fitting(std::u32string_view letters, float width, float size, Font font) {
    std::size_t count = 0;
    for (const char32_t letter : letters) {
        width -= advance_of(letter, font) * size;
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
    return face_of(font).metrics();
}

std::optional<Glyph> glyph_of(char32_t letter, Font font) {
    if (const Glyph* borrowed = borrowed_glyph(letter, font)) {
        return *borrowed;
    }
    return face_of(font).has(letter) ? std::optional{face_of(font).glyph(letter)} : std::nullopt;
}

float text_width(std::string_view text, float size, Font font) {
    float width = 0;
    for (const char32_t letter : letters_of(text)) {
        width += advance_of(letter, font);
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
    const FontMetrics metrics = metrics_of(font);
    std::vector<OutlineStep> steps;
    Point pen{left.x, left.y + metrics.baseline * size};
    const auto place = [&](Point ems) { return pen + ems * (metrics.em * size); };
    for (const char32_t letter : letters_of(text)) {
        const Glyph* const borrowed = borrowed_glyph(letter, font);
        const Glyph glyph = borrowed != nullptr ? *borrowed : face_of(font).glyph(letter);
        for (const OutlineStep& step : glyph.outline) {
            steps.push_back(
                {step.kind, place(step.to), place(step.first_control), place(step.second_control)});
        }
        pen = place({glyph.advance, 0});
    }
    return steps;
}

} // namespace rangelab::render
