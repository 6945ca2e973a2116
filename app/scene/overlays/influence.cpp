#include "scene/overlays/layers.hpp"

namespace rangelab::scene {

void draw_influence(Stage& stage) {
    const analysis::InfluenceMap* map = stage.shown(Overlay::influence, stage.readings.influence);
    if (!map) {
        return;
    }
    std::vector<Rgba> colors;
    colors.reserve(map->teams.size());
    for (const TeamId& team : map->teams) {
        colors.push_back(stage.teams[team]);
    }
    const Rgba stripes = ink::dark.faded(0.55F);
    const CellRect area = stage.shader.area();
    for (const std::int32_t y : stage.shader.rows()) {
        map->cells.for_each_in(
            {{area.origin.x, y}, area.width, 1}, [&](Cell cell, const analysis::Influence& held) {
                if (held.contested) {
                    stage.hatch(cell, stripes);
                } else { // Ground that takes longer to reach is paler.
                    const auto turn = static_cast<float>(held.turn.number);
                    stage.shader.shade(cell, colors[held.team].faded(0.08F + 0.3F / turn));
                }
            });
    }
    if (stage.painter.cells_reach(4)) {
        for (const auto& [color, width] : {std::pair{ink::dark, 3.0F}, std::pair{white, 1.5F}}) {
            for (const analysis::Side& side : map->front) {
                stage.painter.side({side.a, side.b}, color, width * stage.rim_width());
            }
        }
    }

    using Kind = LegendEntry::Kind;
    constexpr std::size_t most_listed = 8;
    for (std::size_t team = 0; team < std::min(colors.size(), most_listed); ++team) {
        stage.legend.push_back(
            {Kind::fill, colors[team].faded(0.6F), map->teams[team].text() + " first"});
    }
    stage.legend.push_back({Kind::hatch, stripes, "Contested"});
    stage.legend.push_back({Kind::line, white, "Front line"});
}

} // namespace rangelab::scene
