#include "render/overlays/layers.hpp"

#include "render/artwork/dressing.hpp"

namespace rangelab::render {
namespace {

void fill_plain(Easel& easel, const CellTinter& tinter, Cell cell) {
    tinter.fill(cell, easel.ground_at(cell));
    if (easel.fits_motifs()) {
        easel.draw_motif(cell);
    }
}

} // namespace

void draw_artwork(Easel& easel) {
    using Plain = Dressing::Plain;
    const Board& board = easel.scenario.board;
    const Camera& camera = easel.painter.camera();
    const Backdrop& backdrop = easel.artwork->backdrop();
    const Dressing dressing{*easel.artwork, board};

    backdrop.draw_background(easel.list, camera);
    if (dressing.has_plain_beneath()) {
        const CellTinter beneath{easel.painter, board.bounds(), {}};
        beneath.for_each_sample(beneath.area(), [&](Cell cell) {
            if (dressing.at(cell).plain == Plain::beneath) {
                fill_plain(easel, beneath, cell);
            }
        });
    }
    const bool is_crowded = backdrop.is_crowded(camera, board.bounds());
    if (is_crowded) {
        backdrop.draw_whole(easel.list, camera);
    } else {
        backdrop.draw_layers(easel.list, camera, board.bounds(),
                             [&](Cell cell) { return dressing.at(cell).stack; });
    }
    easel.tinter.bring_to_front();
    easel.tinter.for_each_sample(easel.tinter.area(), [&](Cell cell) {
        // The picture of the whole does not know what was painted.
        if (const Dressing::CellLook look = dressing.at(cell);
            look.plain == Plain::above || (is_crowded && look.is_painted)) {
            fill_plain(easel, easel.tinter, cell);
        }
    });
}

} // namespace rangelab::render
