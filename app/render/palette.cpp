#include "render/palette.hpp"

#include <rangelab/base/id_words.hpp>
#include <rangelab/board/detail/terrain_look.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace rangelab::render {
namespace {

constexpr Palette dark_palette{.background = rgb(0x14171e),
                               .void_mark = rgb(0x333947),
                               .card = rgb(0x1e222c),
                               .card_border = rgb(0x343a48),
                               .text = rgb(0xe6e9f0),
                               .faint_text = rgb(0x9ba3b4)};
constexpr Palette light_palette{.background = rgb(0xf5f4f0),
                                .void_mark = rgb(0xc9c7bf),
                                .card = rgb(0xffffff),
                                .card_border = rgb(0xd9d7d0),
                                .text = rgb(0x1d222d),
                                .faint_text = rgb(0x5d6575)};

struct NamedColor {
    std::string_view stems;
    Rgba color;
};

constexpr auto team_palette = std::to_array<NamedColor>({
    {"blue player hero", rgb(0x1f56c9)},
    {"red enemy enemies monster", rgb(0xd03a2f)},
    {"green", rgb(0x0f8f6b)},
    {"yellow gold", rgb(0xc98f0a)},
    {"purple violet", rgb(0x8049c7)},
    {"orange", rgb(0xe06c16)},
    {"teal cyan", rgb(0x108fa8)},
    {"pink", rgb(0xcc4f94)},
    {"brown", rgb(0x85593a)},
    {"black", rgb(0x2b2f3a)},
});

constexpr auto edge_palette = std::to_array<NamedColor>({
    {"door gate hatch", rgb(0xd9913d)},
    {"river stream water ford", rgb(0x4fa6d6)},
    {"window glass", rgb(0xa5dcec)},
    {"fence hedge rail cover barricade", rgb(0xa9835a)},
    {"ledge cliff drop", rgb(0x8a6c55)},
});

} // namespace

const Palette& palette_of(Theme theme) {
    return theme == Theme::dark ? dark_palette : light_palette;
}

Rgba ramp(float share) {
    // Lightness falls all the way, so the order survives any loss of hue.
    static constexpr std::array stops{rgb(0xfbf09b), rgb(0xfdbf5c), rgb(0xf2804f),
                                      rgb(0xcb4a70), rgb(0x86308c), rgb(0x3b1f72)};
    const float along = std::clamp(share, 0.0F, 1.0F) * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    return mix(stops[stop], stops[stop + 1], along - static_cast<float>(stop));
}

Rgba terrain_color(const Terrain& terrain) {
    return opaque(detail::color_of(terrain));
}

Rgba edge_color(const EdgeType& type) {
    if (type.color) {
        return opaque(*type.color);
    }
    if (const NamedColor* named = base::IdWords{type.id.text()}.first_in(edge_palette)) {
        return named->color;
    }
    return type.cost.is_finite() ? rgb(0xc2a15c) : rgb(0x3c4150);
}

TeamColors::TeamColors(const Occupancy& occupancy) {
    for (const Team& team : occupancy.teams) {
        if (team.color) {
            colors_.emplace(team.id, opaque(*team.color));
        }
    }
    std::array<bool, team_palette.size()> taken{};
    std::vector<TeamId> unnamed;
    for (const TeamId& team : occupancy.team_ids()) {
        const NamedColor* named = base::IdWords{team.text()}.first_in(team_palette);
        if (named &&
            !std::exchange(taken[static_cast<std::size_t>(named - team_palette.data())], true)) {
            colors_.emplace(team, named->color);
        } else if (!colors_.contains(team)) {
            unnamed.push_back(team);
        }
    }
    std::size_t next = 0;
    for (const TeamId& team : unnamed) {
        while (next < taken.size() && taken[next]) {
            ++next;
        }
        colors_.emplace(team, team_palette[next++ % team_palette.size()].color);
    }
}

Rgba TeamColors::operator[](const TeamId& team) const {
    const auto found = colors_.find(team);
    return found == colors_.end() ? rgb(0x667085) : found->second;
}

} // namespace rangelab::render
