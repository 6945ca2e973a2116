#include "render/patterns.hpp"

#include "render/palette.hpp"
#include "render/pen.hpp"

#include <rangelab/board/detail/terrain_look.hpp>

namespace rangelab::render {
namespace {

/// Tones of the ground's own colour, so that motifs stay quieter than overlays.
struct Tones {
    Rgba faint;
    Rgba mark;
    Rgba shine;
};

Tones tones_on(Rgba ground) {
    const bool very_dark = ground.red + 2 * ground.green + ground.blue < 320;
    const Rgba contrast = very_dark ? white : rgb(0x10231c);
    return {mix(ground, contrast, 0.15F), mix(ground, contrast, very_dark ? 0.2F : 0.32F),
            mix(ground, white, 0.42F)};
}

void motif_grass(const Pen& pen, Tones tones) {
    for (const Point root : {Point{-0.2F, -0.14F}, Point{0.2F, 0.27F}}) {
        pen.line({root + Point{-0.055F, -0.08F}, root, root + Point{0.055F, -0.1F}}, tones.faint,
                 0.028F);
    }
}

void motif_trees(const Pen& pen, Tones tones) {
    const auto fir = [&](Point foot, float height, Rgba color) {
        const auto at = [&](float x, float y) { return foot + Point{x, y} * height; };
        pen.shape({at(0, -1), at(0.25F, -0.52F), at(-0.25F, -0.52F)}, color);
        pen.shape({at(0, -0.78F), at(0.35F, -0.15F), at(-0.35F, -0.15F)}, color);
        pen.line({at(0, -0.2F), foot}, color, 0.05F);
    };
    fir({0.17F, 0.12F}, 0.44F, tones.faint);
    fir({-0.1F, 0.33F}, 0.56F, tones.mark);
}

void motif_reeds(const Pen& pen, Tones tones) {
    for (const Point root : {Point{-0.15F, -0.04F}, Point{0.15F, 0.28F}}) {
        pen.line({root + Point{-0.16F, 0}, root + Point{0.16F, 0}}, tones.mark, 0.03F);
        for (const float lean : {-1.0F, 0.0F, 1.0F}) {
            pen.line({root + Point{lean * 0.05F, -0.04F},
                      root + Point{lean * 0.11F, lean == 0 ? -0.22F : -0.17F}},
                     tones.mark, 0.03F);
        }
    }
}

void motif_waves(const Pen& pen, Tones tones) {
    for (const Point mid : {Point{-0.1F, -0.16F}, Point{0.1F, 0.17F}}) {
        const auto at = [&](float x, float y) { return mid + Point{x, y}; };
        pen.line({at(-0.21F, 0.01F), at(-0.14F, -0.03F), at(-0.07F, -0.03F), at(0.07F, 0.03F),
                  at(0.14F, 0.03F), at(0.21F, -0.01F)},
                 tones.shine, 0.035F);
    }
}

void motif_hills(const Pen& pen, Tones tones) {
    const auto mound = [&](Point foot, float reach, Rgba color) {
        const auto at = [&](float x, float y) { return foot + Point{x, y} * reach; };
        pen.shape({at(-1, 0), at(-0.7F, -0.45F), at(-0.4F, -0.7F), at(0, -0.8F), at(0.4F, -0.7F),
                   at(0.7F, -0.45F), at(1, 0)},
                  color);
    };
    mound({0.14F, 0.04F}, 0.22F, tones.faint);
    mound({-0.08F, 0.2F}, 0.27F, mix(tones.faint, tones.mark, 0.6F));
}

void motif_peaks(const Pen& pen, Tones tones) {
    pen.shape({{0.19F, -0.12F}, {0.39F, 0.24F}, {0, 0.24F}}, tones.faint);
    pen.shape({{-0.06F, -0.3F}, {0.25F, 0.24F}, {-0.37F, 0.24F}}, tones.mark);
    pen.shape({{-0.06F, -0.3F}, {0.03F, -0.14F}, {-0.06F, -0.08F}, {-0.15F, -0.14F}}, tones.shine);
}

void motif_dots(const Pen& pen, Tones tones) {
    for (const Point place : {Point{-0.25F, -0.16F}, Point{0.08F, -0.26F}, Point{0.26F, 0.04F},
                              Point{-0.08F, 0.06F}, Point{-0.2F, 0.27F}, Point{0.14F, 0.28F}}) {
        pen.dot(place, 0.026F, tones.mark);
    }
}

void motif_stones(const Pen& pen, Tones tones) {
    const auto stone = [&](Point mid, float reach, Rgba color) {
        const auto at = [&](float x, float y) { return mid + Point{x, y} * reach; };
        pen.shape({at(-1, 0.6F), at(-0.7F, -0.4F), at(0.2F, -0.8F), at(0.9F, -0.2F), at(1, 0.6F)},
                  color);
    };
    stone({-0.14F, 0.15F}, 0.14F, tones.mark);
    stone({0.15F, -0.14F}, 0.11F, tones.mark);
    stone({0.2F, 0.2F}, 0.07F, tones.faint);
}

void motif_bricks(const Pen& pen, Tones tones) {
    const Rgba brick = mix(tones.mark, tones.shine, 0.5F);
    pen.box({-0.32F, -0.24F}, {-0.02F, -0.11F}, brick);
    pen.box({0.02F, -0.24F}, {0.32F, -0.11F}, brick);
    pen.box({-0.15F, -0.065F}, {0.15F, 0.065F}, brick);
    pen.box({-0.32F, 0.11F}, {-0.02F, 0.24F}, brick);
    pen.box({0.02F, 0.11F}, {0.32F, 0.24F}, brick);
}

void motif_planks(const Pen& pen, Tones tones) {
    for (const float x : {-0.3F, -0.1F, 0.1F, 0.3F}) {
        pen.line({{x, -0.3F}, {x, 0.3F}}, tones.faint, 0.12F);
    }
}

void motif_dashes(const Pen& pen, Tones tones) {
    pen.line({{-0.26F, -0.13F}, {-0.1F, -0.13F}}, tones.faint, 0.035F);
    pen.line({{0.08F, 0.15F}, {0.24F, 0.15F}}, tones.faint, 0.035F);
}

void motif_tower(const Pen& pen, Tones tones) {
    pen.box({-0.23F, -0.14F}, {0.23F, 0.26F}, tones.mark);
    for (const float x : {-0.23F, -0.055F, 0.12F}) {
        pen.box({x, -0.26F}, {x + 0.11F, -0.1F}, tones.mark);
    }
    pen.box({-0.06F, 0.08F}, {0.06F, 0.26F}, tones.shine);
}

void motif_house(const Pen& pen, Tones tones) {
    pen.box({-0.2F, -0.06F}, {0.2F, 0.25F}, tones.mark);
    pen.shape({{0, -0.29F}, {0.3F, -0.02F}, {-0.3F, -0.02F}}, tones.mark);
    pen.box({-0.05F, 0.08F}, {0.05F, 0.25F}, tones.shine);
}

void motif_flames(const Pen& pen, Tones tones) {
    for (const Point mid : {Point{-0.14F, 0.12F}, Point{0.16F, -0.08F}}) {
        const auto at = [&](float x, float y) { return mid + Point{x, y}; };
        pen.shape({at(0.02F, -0.2F), at(0.1F, 0.04F), at(0.05F, 0.12F), at(-0.05F, 0.12F),
                   at(-0.1F, 0.03F)},
                  tones.shine);
    }
}

void motif_flakes(const Pen& pen, Tones tones) {
    for (const Point mid : {Point{-0.16F, -0.14F}, Point{0.17F, 0.16F}}) {
        for (const Point arm : {Point{0, 0.1F}, Point{0.087F, 0.05F}, Point{0.087F, -0.05F}}) {
            pen.line({mid - arm, mid + arm}, tones.faint, 0.028F);
        }
    }
}

void motif_crosses(const Pen& pen, Tones tones) {
    pen.line({{-0.16F, -0.16F}, {0.16F, 0.16F}}, tones.mark);
    pen.line({{0.16F, -0.16F}, {-0.16F, 0.16F}}, tones.mark);
}

/// In the order of `Pattern`, after `none`.
constexpr std::array motifs{motif_grass,  motif_trees,  motif_reeds,  motif_waves,
                            motif_hills,  motif_peaks,  motif_dots,   motif_stones,
                            motif_bricks, motif_planks, motif_dashes, motif_tower,
                            motif_house,  motif_flames, motif_flakes, motif_crosses};
constexpr auto pattern_names = names_of(std::type_identity<Pattern>{});
static_assert(motifs.size() + 1 == pattern_names.size());

} // namespace

Pattern terrain_pattern(const Terrain& terrain) {
    auto named = std::ranges::find(pattern_names, terrain.pattern);
    if (named == pattern_names.end()) {
        named = std::ranges::find(pattern_names, detail::usual_pattern(terrain));
    }
    return static_cast<Pattern>(named - pattern_names.begin());
}

void draw_pattern(DrawList& list, Pattern pattern, Point centre, float size, Rgba ground) {
    if (pattern != Pattern::none) {
        motifs[static_cast<std::size_t>(pattern) - 1]({list, centre, size}, tones_on(ground));
    }
}

void draw_terrain_swatch(DrawList& list, const Terrain& terrain, Box box) {
    const Rgba color = terrain_color(terrain);
    const float size = std::min(box.size().x, box.size().y);
    list.rounded_rectangle(box, size * 0.18F, color);
    draw_pattern(list, terrain_pattern(terrain), box.centre(), size, color);
}

} // namespace rangelab::render
