#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"

namespace rangelab::render {

void draw_attack(Easel& easel) {
    const analysis::AttackField* attack = easel.shown(Overlay::attack, easel.readings.attack);
    if (!attack || easel.readings.search) {
        return;
    }
    const MeasuredRange* range = easel.shown(Overlay::range, easel.readings.range);
    const Rgba tint = ink::attack.faded(easel.fits_motifs() ? 0.16F : 0.4F);
    CellMask struck = easel.mask(attack->cells.bounds());
    easel.for_each_in(attack->cells, [&](Cell cell) {
        const std::optional<Reach> reach = range ? range->field.at(cell) : std::nullopt;
        if (easel.is_ground(cell) && (!reach || reach->turn > Turn{})) {
            struck.insert(cell);
            easel.shade(cell, tint);
        }
    });
    easel.rim(std::move(struck), ink::attack);
    easel.legend.push_back({LegendEntry::Kind::area, ink::attack, "Can attack"});
}

void draw_firing(Easel& easel) {
    const analysis::AttackField* firing = easel.shown(Overlay::firing, easel.readings.firing);
    if (!firing) {
        return;
    }
    CellMask struck = easel.mask(firing->cells.bounds());
    easel.for_each_in(firing->cells, [&](Cell cell) {
        if (easel.is_ground(cell)) {
            struck.insert(cell);
            easel.hatch(cell, ink::attack.faded(0.6F));
        }
    });
    easel.rim(std::move(struck), ink::attack, Lane::inner);
    easel.legend.push_back({LegendEntry::Kind::hatch, ink::attack, "Can attack from here"});
}

void draw_targets(Easel& easel) {
    const Painter& painter = easel.painter;
    const float size = std::max(painter.cell_size(), painter.scaled(12));
    for (const analysis::AttackField* field :
         {easel.shown(Overlay::attack, easel.readings.attack),
          easel.shown(Overlay::firing, easel.readings.firing)}) {
        if (!field) {
            continue;
        }
        for (const analysis::Target& target : field->targets) {
            if (painter.shows(target.at)) {
                const Pen pen{easel.list, painter.centre(target.at), size};
                easel.list.ring(pen.centre, size * 0.42F, ink::dark, size * 0.1F);
                easel.list.ring(pen.centre, size * 0.42F, ink::route, size * 0.05F);
                for (const Point arm : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                    pen.line({arm * 0.27F, arm * 0.55F}, ink::dark, 0.11F);
                    pen.line({arm * 0.295F, arm * 0.525F}, ink::route, 0.055F);
                }
            }
        }
    }
    if (const auto* positions = easel.shown(Overlay::attack, easel.readings.firing_positions)) {
        easel.for_each_in(*positions, [&](Cell cell) {
            painter.outline(cell, ink::route, easel.rim_width() * 1.5F, easel.rim_width() * 2);
        });
    }
}

} // namespace rangelab::render
