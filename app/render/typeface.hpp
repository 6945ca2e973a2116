#pragma once

#include "render/fonts.hpp"

#include <stb_truetype.h>

namespace rangelab::render {

/// A TrueType or OpenType file, or the first font of a collection. Lengths are in ems.
class Typeface {
public:
    /// `file` must outlive this. One that cannot be read has no letters.
    explicit Typeface(std::string_view file);

    const FontMetrics& metrics() const { return metrics_; }
    bool has(char32_t letter) const;
    /// These two give the font's own stand-in for a letter that it lacks.
    float advance(char32_t letter) const;
    Glyph glyph(char32_t letter) const;

private:
    stbtt_fontinfo info_{};
    float unit_ = 0; ///< One unit of the font's design; 0 if the file is no font.
    FontMetrics metrics_;
};

} // namespace rangelab::render
