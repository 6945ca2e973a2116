#include "scene/overlays/layers.hpp"

#include "scene/marks.hpp"
#include "scene/pen.hpp"

namespace rangelab::scene {

void draw_attack(Stage& stage) {
    const analysis::AttackField* attack = stage.shown(Overlay::attack, stage.readings.attack);
    if (!attack || stage.readings.search) {
        return;
    }
    const MeasuredRange* range = stage.shown(Overlay::range, stage.readings.range);
    const Rgba tint = ink::attack.faded(0.42F);
    CellMask struck = stage.mask();
    stage.for_each_in(attack->cells, [&](Cell cell) {
        const std::optional<Reach> reach = range ? range->field.at(cell) : std::nullopt;
        if (stage.is_ground(cell) && (!reach || reach->turn > Turn{})) {
            struck.insert(cell);
            stage.shader.shade(cell, tint);
        }
    });
    stage.painter.outline(struck, rgb(0xb5281a), stage.rim_width() * 0.75F);
    stage.legend.push_back({LegendEntry::Kind::fill, ink::attack.faded(0.6F), "Can attack"});
}

void draw_firing(Stage& stage) {
    const analysis::AttackField* firing = stage.shown(Overlay::firing, stage.readings.firing);
    if (!firing) {
        return;
    }
    CellMask struck = stage.mask();
    stage.for_each_in(firing->cells, [&](Cell cell) {
        if (stage.is_ground(cell)) {
            struck.insert(cell);
            stage.hatch(cell, ink::attack.faded(0.8F));
        }
    });
    stage.painter.outline(struck, ink::attack, stage.rim_width());
    stage.legend.push_back({LegendEntry::Kind::hatch, ink::attack, "Can attack from here"});
}

void draw_targets(Stage& stage) {
    const Painter& painter = stage.painter;
    const float size = std::max(painter.cell_size(), painter.scaled(12));
    for (const analysis::AttackField* field :
         {stage.shown(Overlay::attack, stage.readings.attack),
          stage.shown(Overlay::firing, stage.readings.firing)}) {
        if (!field) {
            continue;
        }
        for (const analysis::Target& target : field->targets) {
            if (painter.shows(target.at)) {
                const Pen pen{stage.list, painter.centre(target.at), size};
                stage.list.ring(pen.centre, size * 0.42F, ink::dark, size * 0.1F);
                stage.list.ring(pen.centre, size * 0.42F, ink::route, size * 0.05F);
                for (const Point arm : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                    pen.line({arm * 0.27F, arm * 0.55F}, ink::dark, 0.11F);
                    pen.line({arm * 0.295F, arm * 0.525F}, ink::route, 0.055F);
                }
            }
        }
    }
    if (const auto* positions = stage.shown(Overlay::attack, stage.readings.firing_positions)) {
        stage.for_each_in(*positions, [&](Cell cell) {
            painter.outline(cell, ink::route, stage.rim_width() * 1.5F, stage.rim_width() * 2);
        });
    }
}

} // namespace rangelab::scene
