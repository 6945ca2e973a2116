#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

void draw_sanctuaries(Easel& easel) {
    const Board& board = easel.scenario.board;
    if (!easel.fits_figures() || std::ranges::none_of(board.terrains, &Terrain::no_zone)) {
        return;
    }
    const Rgba stripes = ink::zone.faded(0.6F);
    for (const Cell cell : easel.tinter.area()) {
        if (const Terrain* terrain = board.terrain_at(cell); terrain && terrain->no_zone) {
            easel.hatch(cell, stripes);
        }
    }
    easel.legend.push_back({LegendEntry::Kind::hatch, stripes, "Never in a zone"});
}

} // namespace

void draw_zone(Easel& easel) {
    const CellSet* zone = easel.shown(Overlay::zone, easel.readings.zone);
    if (!zone || zone->empty()) {
        return;
    }
    draw_sanctuaries(easel);
    CellMask cells = easel.mask(zone->bounds());
    easel.for_each_in(*zone, [&](Cell cell) {
        cells.insert(cell);
        easel.shade(cell, ink::zone.faded(easel.fits_motifs() ? 0.18F : 0.5F));
    });
    easel.rim(std::move(cells), ink::zone, Lane::inner);
    easel.legend.push_back({LegendEntry::Kind::area, ink::zone, "Zone of control"});
}

} // namespace rangelab::render
