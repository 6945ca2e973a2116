#pragma once

#include "render/patterns.hpp"

#include <array>

namespace rangelab::render {

/// How terrains look unless the map says otherwise.
struct TerrainKind {
    std::string_view stems; ///< Of the words in its id.
    Rgba color;
    Pattern pattern;
};

/// The first match counts, so "deep" comes before "water" and "bridge" before "river".
inline constexpr auto terrain_kinds = std::to_array<TerrainKind>({
    {"bridge pier dock plank deck", rgb(0xbd9f7a), Pattern::planks},
    {"wall pillar column rampart", rgb(0x555a66), Pattern::bricks},
    {"lava magma fire", rgb(0xd9774b), Pattern::flames},
    {"swamp marsh bog fen mud mire", rgb(0x97a288), Pattern::reeds},
    {"reef shoal ford shallow", rgb(0xa3c6c4), Pattern::stones},
    {"deep ocean sea", rgb(0x6c97ab), Pattern::waves},
    {"water river lake stream pond moat coast", rgb(0x8ab0b8), Pattern::waves},
    {"peak cliff", rgb(0x77726e), Pattern::peaks},
    {"mountain volcano", rgb(0x9b958e), Pattern::peaks},
    {"jungle thicket", rgb(0x64896a), Pattern::trees},
    {"forest wood tree grove bush", rgb(0x7f9f74), Pattern::trees},
    {"hill dune slope", rgb(0xc6b688), Pattern::hills},
    {"snow ice frozen tundra glacier", rgb(0xe1e9ec), Pattern::flakes},
    {"desert sand beach", rgb(0xe6d6a2), Pattern::dots},
    {"rubble rock stone ruin debris gravel rough cave", rgb(0xaaa49a), Pattern::stones},
    {"fort castle keep tower throne gate", rgb(0xb6b0ab), Pattern::tower},
    {"village house town city hut camp base", rgb(0xd3b59b), Pattern::house},
    {"stair ladder rail ramp", rgb(0xc4b8a2), Pattern::planks},
    {"road path street trail track dirt", rgb(0xe0d3b0), Pattern::dashes},
    {"chasm pit abyss hole", rgb(0x3d3f4b), Pattern::crosses},
    {"floor room corridor hall ground pavement", rgb(0xd4d0c4), Pattern::none},
    {"plain grass field meadow flat open", rgb(0xbccb9c), Pattern::grass},
});

} // namespace rangelab::render
