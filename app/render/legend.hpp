#pragma once

#include "render/palette.hpp"
#include "render/patterns.hpp"

namespace rangelab::render {

/// What one colour or mark means.
struct LegendEntry {
    enum class Kind : std::uint8_t {
        fill,
        hatch,
        area,  ///< A rim that glows inwards.
        frame, ///< A band round one cell.
        line,
        dots,
        disc,
        ramp,
        halt,
        safe,
    };

    Kind kind = Kind::fill;
    Rgba color{};
    std::string label{};
    Pattern pattern = Pattern::none; ///< On a fill.
    std::string low{};               ///< A ramp's ends.
    std::string high{};
    Rgba (*scale)(float) = ramp; ///< A ramp's colours, from 0 to 1.
};

using Legend = std::vector<LegendEntry>;

/// The size that `draw_legend` takes, in pixels, when its rows wrap at `width`.
Point measure_legend(const Legend& legend, float width, Look look);
/// Of so many rows, in pixels before `Look::scale`.
float legend_height(float rows);
void draw_legend(DrawList& list, const Legend& legend, Point top_left, float width, Look look);

/// A bordered panel, to put a legend or a note on.
void draw_card(DrawList& list, Box box, Look look);

} // namespace rangelab::render
