#pragma once

#include "render/draw_list.hpp"

#include <rangelab/board/board.hpp>

#include <array>

namespace rangelab::render {

/// The motif that tells a terrain apart without its colour.
enum class Pattern : std::uint8_t {
    none,
    grass,
    trees,
    reeds,
    waves,
    hills,
    peaks,
    dots,
    stones,
    bricks,
    planks,
    dashes,
    tower,
    house,
    flames,
    flakes,
    crosses,
};

/// The values of `Terrain::pattern`, in the order of the enum.
constexpr auto names_of(std::type_identity<Pattern> /*type*/) {
    return std::to_array<std::string_view>({"none", "grass", "trees", "reeds", "waves", "hills",
                                            "peaks", "dots", "stones", "bricks", "planks", "dashes",
                                            "tower", "house", "flames", "flakes", "crosses"});
}

/// The terrain's own pattern or, if it names none that is known, one that suits its id and cost.
Pattern terrain_pattern(const Terrain& terrain);

/// The motif alone, for a cell `size` pixels wide whose colour is `ground`.
void draw_pattern(DrawList& list, Pattern pattern, Point centre, float size, Rgba ground);
/// A rounded square sample of the terrain, for palettes and legends.
void draw_terrain_swatch(DrawList& list, const Terrain& terrain, Box box);

} // namespace rangelab::render
