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
    const Rgba stripes = ink::dark.faded(0.55F);
    const CellRect area = easel.tinter.area();
    for (const std::int32_t y : easel.tinter.rows()) {
        map->cells.for_each_in(
            {{area.origin.x, y}, area.width, 1}, [&](Cell cell, const analysis::Influence& held) {
                if (held.contested) {
                    easel.hatch(cell, stripes);
                } else { // Ground that takes longer to reach is paler.
                    const auto turn = static_cast<float>(held.turn.number);
                    easel.tinter.shade(cell, colors[held.team].faded(0.08F + 0.3F / turn));
                }
            });
    }
    if (easel.painter.cells_reach(4)) {
        for (const auto& [color, width] : {std::pair{ink::dark, 3.0F}, std::pair{white, 1.5F}}) {
            for (const analysis::Side& side : map->front) {
                easel.painter.side({side.a, side.b}, color, width * easel.rim_width());
            }
        }
    }

    using Kind = LegendEntry::Kind;
    constexpr std::size_t most_listed = 8;
    for (std::size_t team = 0; team < std::min(colors.size(), most_listed); ++team) {
        easel.legend.push_back(
            {Kind::fill, colors[team].faded(0.6F), map->teams[team].text() + " first"});
    }
    easel.legend.push_back({Kind::hatch, stripes, "Contested"});
    easel.legend.push_back({Kind::line, white, "Front line"});
}

} // namespace rangelab::render
