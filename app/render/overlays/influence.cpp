#include "render/overlays/layers.hpp"

namespace rangelab::render {

void draw_influence(Easel& easel) {
    const analysis::InfluenceMap* map = easel.shown(Overlay::influence, easel.readings.influence);
    if (!map) {
        return;
    }
    std::vector<Rgba> colors;
    colors.reserve(map->teams.size());
    for (const TeamId& team : map->teams) {
        colors.push_back(easel.teams[team]);
    }
    const Rgba stripes = white.faded(0.9F); // Dark ones mean "cross only".
    const float strength = easel.fits_motifs() ? 1 : 0.55F;
    constexpr float thickness = 0.1F; // It covers the whole map, so it must be quiet.
    const CellRect area = easel.tinter.area();
    for (const std::int32_t y : easel.tinter.rows()) {
        map->cells.for_each_in(
            {{area.origin.x, y}, area.width, 1}, [&](Cell cell, const analysis::Influence& held) {
                if (held.contested) {
                    easel.hatch(cell, stripes);
                } else { // Ground that takes longer to reach is paler.
                    const auto turn = static_cast<float>(held.turn.number);
                    easel.frame(cell, colors[held.team].faded(strength * (0.2F + 0.6F / turn)),
                                thickness);
                }
            });
    }
    if (easel.painter.cells_reach(4)) {
        for (const auto& [color, width] : {std::pair{white, 3.0F}, std::pair{ink::dark, 1.75F}}) {
            for (const analysis::Side& side : map->front) {
                easel.painter.side({side.a, side.b}, color, width * easel.rim_width());
            }
        }
    }

    using Kind = LegendEntry::Kind;
    constexpr std::size_t most_listed = 8;
    for (std::size_t team = 0; team < std::min(colors.size(), most_listed); ++team) {
        easel.legend.push_back({Kind::frame, colors[team], map->teams[team].text() + " first"});
    }
    easel.legend.push_back({Kind::hatch, stripes, "Contested"});
    easel.legend.push_back({Kind::line, ink::dark, "Front line"});
}

} // namespace rangelab::render
