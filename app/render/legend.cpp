#include "render/legend.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"

namespace rangelab::render {
namespace {

// In pixels before `Look::scale`.
constexpr float legend_text = 15;
constexpr float legend_swatch = 18;
constexpr float legend_ramp = 96;
constexpr float legend_space = 6;
constexpr float legend_entry_gap = 16;
constexpr float legend_row_gap = 7;
constexpr float legend_longest_label = 260;

std::string shown_label(const LegendEntry& entry) {
    return elide_text(entry.label, legend_longest_label, legend_text, Font::regular);
}

float label_width(std::string_view text) {
    return text_width(text, legend_text, Font::regular);
}

float entry_width(const LegendEntry& entry) {
    const float key =
        entry.kind == LegendEntry::Kind::ramp
            ? label_width(entry.low) + legend_ramp + label_width(entry.high) + 2 * legend_space
            : legend_swatch;
    return key + legend_space + label_width(shown_label(entry));
}

/// Calls `place(entry, top_left)` for each entry, and returns the size of the whole.
template <class Place>
Point flow_legend(const Legend& legend, float width, float scale, Place place) {
    Point pen;
    Point size;
    for (const LegendEntry& entry : legend) {
        const float span = entry_width(entry);
        if (pen.x > 0 && (pen.x + span) * scale > width) {
            pen = {0, pen.y + legend_swatch + legend_row_gap};
        }
        place(entry, pen * scale);
        size = {std::max(size.x, pen.x + span), pen.y + legend_swatch};
        pen.x += span + legend_entry_gap;
    }
    return size * scale;
}

void draw_key(const Pen& pen, const LegendEntry& entry) {
    const auto square = [&](float half, Rgba color) {
        pen.list.rounded_rectangle({pen.at({-half, -half}), pen.at({half, half})},
                                   pen.size * half * 0.36F, color);
    };
    // Keys stand on a neutral ground, as overlays stand on terrain.
    constexpr Rgba ground = rgb(0xb9c0b0);
    using Kind = LegendEntry::Kind;
    if (entry.kind == Kind::fill) {
        square(0.5F, over(entry.color, ground));
        draw_pattern(pen.list, entry.pattern, pen.centre, pen.size, entry.color);
    } else if (entry.kind == Kind::hatch) {
        square(0.5F, over(entry.color.faded(0.3F), ground));
        for (const Point mid : {Point{-0.21F, -0.21F}, Point{}, Point{0.21F, 0.21F}}) {
            const Point arm = Point{1, -1} * (0.44F - std::abs(mid.x));
            pen.line({mid - arm, mid + arm}, entry.color, 0.11F);
        }
    } else if (entry.kind == Kind::area) {
        square(0.5F, ink::dark);
        square(0.45F, entry.color);
        square(0.33F, mix(ground, entry.color, 0.45F));
        square(0.22F, ground);
    } else if (entry.kind == Kind::frame) {
        square(0.5F, over(entry.color, ground));
        square(0.27F, ground);
    } else if (entry.kind == Kind::safe) {
        draw_safe_sign(pen.list, pen.centre, pen.size);
    } else if (entry.kind == Kind::line) {
        pen.line({{-0.5F, 0}, {0.5F, 0}}, entry.color == ink::dark ? white : ink::dark, 0.4F);
        pen.line({{-0.44F, 0}, {0.44F, 0}}, entry.color, 0.26F);
    } else if (entry.kind == Kind::halt) {
        draw_halt_sign(pen.list, pen.centre, pen.size);
    } else if (entry.kind == Kind::dots) {
        for (const float x : {-0.35F, 0.0F, 0.35F}) {
            pen.dot({x, 0}, 0.17F, ink::dark);
            pen.dot({x, 0}, 0.12F, entry.color);
        }
    } else {
        pen.dot({}, 0.48F, white);
        pen.dot({}, 0.41F, entry.color);
    }
}

/// `left` is the middle of the entry's left end.
void draw_entry(DrawList& list, const LegendEntry& entry, Point left, Look look) {
    const Palette& palette = palette_of(look.theme);
    const auto write = [&](std::string_view text, Rgba color) {
        list.text(left, text, {legend_text * look.scale, color, Font::regular, Anchor::left});
        left.x += (label_width(text) + legend_space) * look.scale;
    };
    if (entry.kind != LegendEntry::Kind::ramp) {
        const float size = legend_swatch * look.scale;
        draw_key({list, left + Point{size / 2, 0}, size}, entry);
        left.x += size + legend_space * look.scale;
        write(shown_label(entry), palette.text);
        return;
    }
    write(shown_label(entry), palette.text);
    write(entry.low, palette.faint_text);
    constexpr int slices = 24;
    const Point slice = Point{legend_ramp / slices, 6} * look.scale;
    for (int index = 0; index < slices; ++index) {
        list.rectangle({{left.x, left.y - slice.y}, left + slice},
                       entry.scale(static_cast<float>(index) / (slices - 1)));
        left.x += slice.x;
    }
    left.x += legend_space * look.scale;
    write(entry.high, palette.faint_text);
}

} // namespace

Point measure_legend(const Legend& legend, float width, Look look) {
    return flow_legend(legend, width, look.scale, [](const LegendEntry&, Point) {});
}

float legend_height(float rows) {
    return rows * (legend_swatch + legend_row_gap) - legend_row_gap;
}

void draw_legend(DrawList& list, const Legend& legend, Point top_left, float width, Look look) {
    flow_legend(legend, width, look.scale, [&](const LegendEntry& entry, Point offset) {
        draw_entry(list, entry, top_left + offset + Point{0, legend_swatch * look.scale / 2}, look);
    });
}

void draw_card(DrawList& list, Box box, Look look) {
    const Palette& palette = palette_of(look.theme);
    const float radius = 7 * look.scale;
    const Point drop{0, 2 * look.scale};
    list.rounded_rectangle(Box{box.min + drop, box.max + drop}.grown(look.scale), radius,
                           black.faded(0.22F));
    list.rounded_rectangle(box, radius, palette.card_border);
    list.rounded_rectangle(box.grown(-look.scale), radius - look.scale, palette.card);
}

} // namespace rangelab::render
