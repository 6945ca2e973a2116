#include <rangelab/board/detail/terrain_look.hpp>

#include <rangelab/base/id_words.hpp>

#include <array>
#include <cstdint>

namespace rangelab::detail {
namespace {

struct TerrainKind {
    std::string_view stems; ///< Of the words in its id.
    std::uint32_t rgb;
    std::string_view pattern;
};

/// The first match counts, so "bridge" comes before "river".
constexpr auto terrain_kinds = std::to_array<TerrainKind>({
    {"bridge pier dock plank deck", 0xbd9f7a, "planks"},
    {"wall pillar column rampart", 0x555a66, "bricks"},
    {"lava magma fire", 0xd9774b, "flames"},
    {"swamp marsh bog fen mud mire", 0x97a288, "reeds"},
    {"reef shoal ford shallow", 0xa3c6c4, "stones"},
    {"ocean sea deepwater", 0x6c97ab, "waves"},
    {"water waterfall river lake stream pond moat coast", 0x8ab0b8, "waves"},
    {"peak cliff", 0x77726e, "peaks"},
    {"mountain volcano", 0x9b958e, "peaks"},
    {"jungle thicket", 0x64896a, "trees"},
    {"forest wood tree grove bush", 0x7f9f74, "trees"},
    {"hill dune slope", 0xc6b688, "hills"},
    {"snow ice frozen tundra glacier", 0xe1e9ec, "flakes"},
    {"desert sand beach", 0xe6d6a2, "dots"},
    {"rubble rock stone ruin debris gravel rough cave cavern", 0xaaa49a, "stones"},
    {"fort fortress castle keep tower throne gate gatehouse", 0xb6b0ab, "tower"},
    {"village house town city hut camp base", 0xd3b59b, "house"},
    {"stair staircase ladder rail railroad ramp", 0xc4b8a2, "planks"},
    {"road path street trail track dirt", 0xe0d3b0, "dashes"},
    {"chasm pit abyss hole", 0x3d3f4b, "crosses"},
    {"floor room corridor hall ground pavement", 0xd4d0c4, "none"},
    {"plain grass field meadow flat open", 0xbccb9c, "grass"},
});
constexpr TerrainKind deep_water{"deep", 0x6c97ab, "waves"};

/// "Deep" darkens water and, on its own, names it. It says nothing of a forest or of snow.
const TerrainKind* kind_of(const Terrain& terrain) {
    const base::IdWords words{terrain.id.text()};
    const TerrainKind* kind = words.first_in(terrain_kinds);
    const bool may_be_water = kind == nullptr || kind->pattern == deep_water.pattern;
    return may_be_water && words.mention(deep_water.stems) ? &deep_water : kind;
}

/// For terrain of no known kind: each as it is when open, and darkened when blocked.
constexpr auto open_tints = std::to_array<std::uint32_t>(
    {0xc9c3a5, 0xadc2a4, 0xa9bfc0, 0xc4b0bd, 0xd1b79f, 0xb3b4c9, 0xbfc790, 0xcdbfb4});
constexpr auto blocked_tints = std::to_array<std::uint32_t>(
    {0x5d5d59, 0x525d58, 0x505c63, 0x5b5662, 0x605956, 0x545767, 0x595f50, 0x5e5c5f});

std::uint32_t usual_rgb(const Terrain& terrain) {
    if (const TerrainKind* kind = kind_of(terrain)) {
        return kind->rgb;
    }
    std::uint32_t sum = 0; // The same on every platform, unlike `std::hash`.
    for (const char letter : terrain.id.text()) {
        sum = sum * 31 + static_cast<unsigned char>(letter);
    }
    return (terrain.cost.is_finite() ? open_tints : blocked_tints)[sum % open_tints.size()];
}

} // namespace

Color color_of(const Terrain& terrain) {
    if (terrain.color) {
        return *terrain.color;
    }
    const std::uint32_t rgb = usual_rgb(terrain);
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

std::string_view usual_pattern(const Terrain& terrain) {
    if (const TerrainKind* kind = kind_of(terrain)) {
        return kind->pattern;
    }
    if (!terrain.cost.is_finite()) {
        return "crosses";
    }
    return terrain.cost > Cost::points(1) ? "dots" : "none";
}

} // namespace rangelab::detail
